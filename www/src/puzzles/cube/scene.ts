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
  Scene,
  WebGLRenderer,
} from "three";
import type { Face } from "../../model/faces";
import { Cubies } from "./cubies";

export interface Twist {
  face: Face;
  /** Clockwise; negative for anticlockwise. */
  quarters: number;
  milliseconds: number;
}

const FIELD_OF_VIEW_DEGREES = 24;
/** Far enough that the cube's corners, 2.6 from its centre, stay in view however it is turned. */
const CAMERA_DISTANCE = 12.6;
/** Shows the top, front and right faces, the front most. */
const HOME_VIEW = { pitch: 0.5, yaw: -0.6 };

export class CubeScene {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, 8, 18);
  private readonly cubies = new Cubies();
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly darkMode = matchMedia("(prefers-color-scheme: dark)");
  private colours: readonly string[] = [];
  private twist?: Twist & { began: number };
  private frame = 0;

  /** The canvas must be square. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.camera.position.z = CAMERA_DISTANCE;
    // The lights stay with the viewer and sum to about π, where a sticker has its colour on the net.
    const lamp = new DirectionalLight(0xffffff, 1.2);
    lamp.position.set(-1.5, 4, 4);
    this.scene.add(new AmbientLight(0xffffff, 2.1), lamp, this.cubies.group);
    this.resetView();
    this.resizing.observe(canvas);
    this.darkMode.addEventListener("change", this.recolour);
    canvas.addEventListener("webglcontextrestored", this.recolour);
  }

  /** Shows each sticker in its named colour, arriving by `twist` if one is given. */
  show(colours: readonly string[], twist?: Twist): void {
    this.colours = colours;
    this.twist = twist && { ...twist, began: performance.now() };
    this.recolour();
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
    this.darkMode.removeEventListener("change", this.recolour);
    this.renderer.dispose();
    // Browsers allow only a few contexts, and are slow to collect them.
    this.renderer.forceContextLoss();
  }

  /** Colours come from the page's tokens, so that the net and the cube always agree. */
  private readonly recolour = (): void => {
    const tokens = getComputedStyle(this.canvas);
    this.cubies.stickers.forEach(({ material }, sticker) => {
      material.color.set(tokens.getPropertyValue(`--${this.colours[sticker] ?? "empty"}`).trim());
    });
    this.redraw();
  };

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
    const { twist } = this;
    const done = twist ? (performance.now() - twist.began) / twist.milliseconds : 1;
    if (twist && done < 1) {
      const quartersLeft = twist.quarters * (1 - MathUtils.smoothstep(done, 0, 1));
      this.cubies.twist(twist.face, (-quartersLeft * Math.PI) / 2);
      this.redraw();
    } else {
      this.cubies.twist("U", 0);
    }
    this.renderer.render(this.scene, this.camera);
  }
}
