/** The 3D cube's meshes: cubies in their home places, each carrying its stickers. */

import {
  Box3,
  ExtrudeGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  type Ray,
  Shape,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { type Face, placeOf, type Size, stickersOf } from "../../model/faces";
import { cubieOf, FRAMES } from "./layout";

export class Cubies {
  readonly group = new Group();
  /** In sticker order. */
  readonly stickers: Mesh<ExtrudeGeometry, MeshLambertMaterial>[];

  private readonly cubies = new Map<string, { home: Vector3; mesh: Mesh }>();
  private readonly body = new RoundedBoxGeometry(1, 1, 1, 3, 0.07);
  private readonly plastic = new MeshPhongMaterial({ color: 0x121318, shininess: 40 });

  constructor(private readonly size: Size) {
    const plate = new ExtrudeGeometry(roundedSquare(0.41, 0.12), {
      depth: 0.005,
      bevelEnabled: false,
      curveSegments: 5,
    });
    this.stickers = stickersOf(size).map((sticker) => {
      const out = new Vector3(...FRAMES[placeOf(sticker, size).face].out);
      const mesh = new Mesh(plate, new MeshLambertMaterial());
      // Upright as on the net, for the sake of any letter on it.
      mesh.up.set(...FRAMES[placeOf(sticker, size).face].down).negate();
      mesh.lookAt(out);
      mesh.position.copy(out).multiplyScalar(0.5);
      this.cubieCarrying(sticker).add(mesh);
      return mesh;
    });
  }

  /** Holds a face, the slice behind it or both `angle` radians clockwise from home, and every other cubie at home. */
  twist(face: Face, angle: number, isSlice = false, isWide = false): void {
    const axis = new Vector3(...FRAMES[face].out);
    for (const { home, mesh } of this.cubies.values()) {
      // Seen from outside, clockwise is negative about the outward axis.
      const turns = home.dot(axis) === 0 ? isSlice || isWide : home.dot(axis) > 0 && !isSlice;
      mesh.quaternion.setFromAxisAngle(axis, turns ? -angle : 0);
      mesh.position.copy(home).applyQuaternion(mesh.quaternion);
    }
  }

  /** The sticker nearest to where a ray, in world space, meets the cube at rest. */
  stickerHitBy(ray: Ray): number | undefined {
    const cube = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(3, 3, 3));
    const local = ray.clone().applyMatrix4(this.group.matrixWorld.clone().invert());
    const hit = local.intersectBox(cube, new Vector3());
    if (!hit) return undefined;
    const distances = this.stickers.map(({ position }, sticker) =>
      hit.distanceTo(
        new Vector3(...cubieOf(sticker, this.size)).addScaledVector(position, 3 / this.size),
      ),
    );
    return distances.indexOf(Math.min(...distances));
  }

  private cubieCarrying(sticker: number): Mesh {
    const place = cubieOf(sticker, this.size);
    const known = this.cubies.get(place.join());
    if (known) return known.mesh;
    const mesh = new Mesh(this.body, this.plastic);
    mesh.position.set(...place);
    mesh.scale.setScalar(3 / this.size);
    this.cubies.set(place.join(), { home: mesh.position.clone(), mesh });
    this.group.add(mesh);
    return mesh;
  }
}

function roundedSquare(half: number, radius: number): Shape {
  const shape = new Shape();
  const reach = (half - radius) * Math.SQRT2;
  for (const corner of [0, 1, 2, 3]) {
    const from = (corner * Math.PI) / 2;
    const diagonal = from + Math.PI / 4;
    const [x, y] = [reach * Math.cos(diagonal), reach * Math.sin(diagonal)];
    shape.absarc(x, y, radius, from, from + Math.PI / 2);
  }
  return shape;
}
