/**
 * Draws the 3D cube. This module brings in three.js, so it is only ever imported lazily.
 *
 * Methods record what is wanted and one frame callback draws it; an idle cube costs nothing.
 * A turn is drawn backwards from its end: the stickers take their new colours at once, and the
 * layer starts twisted back and settles. So an animation cut short leaves nothing wrong.
 */

import {
  AmbientLight,
  DirectionalLight,
  MathUtils,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { FACES, type Face, placeOf, type Size } from "../../model/faces";
import type { Point } from "../drag";
import { Cubies } from "./cubies";
import { Labels, TurnArrows } from "./decals";
import { cubieOf, FRAMES } from "./layout";

export interface Turn {
  face: Face;
  /** Clockwise; negative for anticlockwise. */
  quarters: number;
  /** The middle layer behind the face turns, in its place. */
  isSlice?: boolean;
  /** That layer turns with the face. */
  isWide?: boolean;
}

export interface Twist extends Turn {
  milliseconds: number;
}

/** A layer taken hold of, and the drag in pixels that turns it a quarter clockwise. */
export interface Grip {
  face: Face;
  quarter: Point;
}

/** How far a finger goes for a quarter turn, in cubies. */
const CUBIES_A_QUARTER = 2.2;
const SPRING_BACK_MS = 120;
/** The luminance above which black is easier to read than white. */
const LIGHT_STICKER = 0.2;
const FIELD_OF_VIEW_DEGREES = 24;
/** Far enough that the cube's corners, 2.6 from its centre, stay in view however it is turned. */
const CAMERA_DISTANCE = 12.6;
/** Shows the top, front and right faces, the front most. */
const HOME_VIEW = { pitch: 0.5, yaw: -0.6 };

export class CubeScene {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, 8, 18);
  private readonly cubies: Cubies;
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly darkMode = matchMedia("(prefers-color-scheme: dark)");
  /** A palette is chosen by the attributes of the root element. */
  private readonly restyling = new MutationObserver(() => this.recolour());
  private readonly labels = new Labels();
  private arrows?: TurnArrows;
  private isPointing = false;
  private colours: readonly string[] = [];
  private texts: readonly (string | undefined)[] = [];
  private held?: Turn;
  private twist?: Twist & { began: number };
  private frame = 0;

  /** The canvas must be square. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly size: Size,
  ) {
    this.cubies = new Cubies(size);
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.camera.position.z = CAMERA_DISTANCE;
    // The lights stay with the viewer and sum to about π, where a sticker has its colour on the net.
    const lamp = new DirectionalLight(0xffffff, 1.2);
    lamp.position.set(-1.5, 4, 4);
    this.scene.add(new AmbientLight(0xffffff, 2.1), lamp, this.cubies.group);
    this.resetView();
    this.resizing.observe(canvas);
    this.restyling.observe(document.documentElement, { attributes: true });
    this.darkMode.addEventListener("change", this.recolour);
    canvas.addEventListener("webglcontextrestored", this.recolour);
  }

  /** Shows each sticker in its named colour, arriving by `twist` if one is given. */
  show(colours: readonly string[], twist?: Twist): void {
    this.colours = colours;
    // A layer that was dragged has come part of the way already.
    const made = this.held && this.held.face === twist?.face ? this.held.quarters : 0;
    this.held = undefined;
    this.twist = twist && { ...twist, quarters: twist.quarters - made, began: performance.now() };
    // A half turn ends in the same place whichever way it was dragged.
    if (this.twist && twist?.quarters === 2 && made < 0) this.twist.quarters = -2 - made;
    this.recolour();
  }

  /** Writes a text on each sticker that has one. */
  label(texts: readonly (string | undefined)[]): void {
    this.texts = texts;
    this.recolour();
  }

  /** Draws the arrows of a turn, or none. */
  point(turn: Turn | undefined): void {
    this.isPointing = turn !== undefined;
    if (turn) {
      this.arrows ??= new TurnArrows(this.size);
      this.arrows.point(turn.face, turn.quarters, turn.isSlice, turn.isWide);
      this.cubies.group.add(this.arrows.group);
    }
    this.redraw();
  }

  /** The sticker at a point of the viewport. The plastic around one counts as part of it. */
  stickerAt({ x, y }: Point): number | undefined {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const caster = new Raycaster();
    this.scene.updateMatrixWorld();
    this.camera.updateMatrixWorld();
    const inView = new Vector2((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / width);
    caster.setFromCamera(inView, this.camera);
    return this.cubies.stickerHitBy(caster.ray);
  }

  /** The layer that dragging `sticker` by `by` pixels would turn. A middle layer gives none. */
  grip(sticker: number, by: Point): Grip | undefined {
    const normal = new Vector3(...FRAMES[placeOf(sticker, this.size).face].out);
    const cubie = new Vector3(...cubieOf(sticker, this.size));
    const from = cubie.clone().addScaledVector(normal, 1.5 / this.size);
    const ways = FACES.flatMap((face) => {
      const axis = new Vector3(...FRAMES[face].out);
      if (axis.dot(normal) !== 0 || axis.dot(cubie) < 0) return [];
      const clockwise = normal.clone().cross(axis);
      const quarter = this.onScreen(clockwise.add(from)).sub(this.onScreen(from));
      const fit = Math.abs(quarter.x * by.x + quarter.y * by.y) / quarter.length();
      quarter.multiplyScalar(CUBIES_A_QUARTER);
      return [{ face, quarter, fit, isOuter: axis.dot(cubie) > 0 }];
    });
    const [best] = ways.sort((one, other) => other.fit - one.fit);
    return best?.isOuter ? best : undefined;
  }

  /** Holds a layer part-way round, until `show` or `letGo`. */
  hold(turn: Turn): void {
    this.held = turn;
    this.redraw();
  }

  letGo(): void {
    const { held } = this;
    if (held) this.show(this.colours, { ...held, quarters: 0, milliseconds: SPRING_BACK_MS });
  }

  /** Turns the whole cube, in radians, rightwards and downwards. */
  orbit(yaw: number, pitch: number): void {
    const { rotation } = this.cubies.group;
    rotation.y += yaw;
    rotation.x = MathUtils.clamp(rotation.x + pitch, -Math.PI / 2, Math.PI / 2);
    this.redraw();
  }

  resetView(): void {
    this.cubies.group.rotation.set(HOME_VIEW.pitch, HOME_VIEW.yaw, 0);
    this.redraw();
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    this.restyling.disconnect();
    this.darkMode.removeEventListener("change", this.recolour);
    this.renderer.dispose();
    // Browsers allow only a few contexts, and are slow to collect them.
    this.renderer.forceContextLoss();
  }

  /** Colours come from the page's tokens, so that the net and the cube always agree. */
  private readonly recolour = (): void => {
    const tokens = getComputedStyle(this.canvas);
    this.cubies.stickers.forEach((mesh, sticker) => {
      const token = tokens.getPropertyValue(`--${this.colours[sticker] ?? "empty"}`);
      const { r, g, b } = mesh.material.color.set(token.trim());
      const isLight = 0.2126 * r + 0.7152 * g + 0.0722 * b > LIGHT_STICKER;
      this.labels.write(mesh, this.texts[sticker], isLight ? "#16161c" : "#ffffff");
    });
    this.redraw();
  };

  /** Pixels from the middle of the canvas to a point of the cube. */
  private onScreen(point: Vector3): Vector2 {
    const { x, y } = this.cubies.group.localToWorld(point.clone()).project(this.camera);
    return new Vector2(x, -y).multiplyScalar(this.canvas.clientWidth / 2);
  }

  private resize(): void {
    // Past two pixels a point, sharpness is not worth the battery.
    const side = Math.round(this.canvas.clientWidth * Math.min(devicePixelRatio, 2));
    if (side === 0) return;
    this.renderer.setSize(side, side, false);
    this.redraw();
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    this.frame = 0;
    const { twist, held } = this;
    const done = twist ? (performance.now() - twist.began) / twist.milliseconds : 1;
    if (this.arrows) this.arrows.group.visible = this.isPointing && !held && done >= 1;
    if (held) {
      this.cubies.twist(held.face, (held.quarters * Math.PI) / 2);
    } else if (twist && done < 1) {
      const quartersLeft = twist.quarters * (1 - MathUtils.smoothstep(done, 0, 1));
      this.cubies.twist(twist.face, (-quartersLeft * Math.PI) / 2, twist.isSlice, twist.isWide);
      this.redraw();
    } else {
      this.cubies.twist("U", 0);
    }
    this.renderer.render(this.scene, this.camera);
  }
}
