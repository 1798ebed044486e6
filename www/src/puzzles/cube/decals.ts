/** What is drawn on top of the 3D cube: letters on stickers, and the arrows of a turn. */

import {
  CanvasTexture,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  Vector3,
} from "three";
import type { Face, Size } from "../../model/faces";
import { ARROW_PATHS, ARROW_STROKES, type ArrowShape } from "../arrows";
import { FRAMES } from "./layout";

/** Just clear of the stickers, which are 1.5 from the centre. */
const ABOVE_STICKERS = 1.53;

/** `paint` draws in a 100 × 100 box. */
function painted(pixels: number, paint: (pen: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = canvas.getContext("2d");
  pen?.scale(pixels / 100, pixels / 100);
  if (pen) paint(pen);
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false, side: DoubleSide });
}

export class Labels {
  private readonly plane = new PlaneGeometry(0.8, 0.8).translate(0, 0, 0.02);
  private readonly materials = new Map<string, MeshBasicMaterial>();

  /** Replaces what is written on `sticker`. */
  write(sticker: Mesh, text: string | undefined, ink: string): void {
    sticker.clear();
    if (!text) return;
    const material =
      this.materials.get(text + ink) ??
      painted(96, (pen) => {
        Object.assign(pen, { font: "700 64px sans-serif", textAlign: "center", fillStyle: ink });
        pen.fillText(text, 50, 73, 90);
      });
    this.materials.set(text + ink, material);
    sticker.add(new Mesh(this.plane, material));
  }
}

/** A curved arrow on the face and a straight one along each side, so some show from any angle. A slice has no face. */
export class TurnArrows {
  readonly group = new Group();
  private readonly sides = new Group();
  /** The second layer of a wide turn. */
  private readonly middle: Group;
  private readonly onFace = { quarter: arrow("quarter"), half: arrow("half") };

  constructor(private readonly size: Size) {
    const { quarter, half } = this.onFace;
    const side = arrow("straight");
    side.geometry.rotateX(-Math.PI / 2).translate(0, ABOVE_STICKERS, 0);
    for (const mesh of [quarter, half]) this.group.add(mesh.translateZ(ABOVE_STICKERS));
    for (const turn of [0, 1, 2, 3]) this.sides.add(side.clone().rotateZ((turn * Math.PI) / 2));
    this.middle = this.sides.clone();
    this.group.add(this.sides, this.middle);
  }

  point(face: Face, quarters: number, isSlice = false, isWide = false): void {
    this.group.quaternion.setFromUnitVectors(
      new Vector3(0, 0, 1),
      new Vector3(...FRAMES[face].out),
    );
    // Anticlockwise is clockwise in a mirror.
    this.group.scale.x = Math.sign(quarters);
    this.sides.position.z = isSlice ? 0 : 1.5 - 1.5 / this.size;
    this.middle.visible = isWide;
    this.onFace.half.visible = !isSlice && quarters === 2;
    this.onFace.quarter.visible = !isSlice && quarters !== 2;
  }
}

function arrow(shape: ArrowShape): Mesh {
  const material = painted(384, (pen) => {
    for (const { colour, width } of ARROW_STROKES) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width });
      Object.assign(pen, { lineCap: "round", lineJoin: "round" });
      pen.stroke(new Path2D(ARROW_PATHS[shape]));
    }
  });
  return new Mesh(new PlaneGeometry(2.7, 2.7), material);
}
