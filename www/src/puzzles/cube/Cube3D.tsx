import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { colourAt, STICKERS } from "../../model/faces";
import { colourName, type Scheme } from "../../model/scheme";
import { beginsDrag, followDrag, preventFling } from "../drag";
import { arrowStep } from "../keys";
import type { CubeScene, Twist } from "./scene";
import "./Cube3D.css";

interface Props {
  stickers: string;
  scheme: Scheme;
  /** The turn that led to `stickers`, to be animated. */
  twist?: Twist;
}

const RADIANS_A_KEY = Math.PI / 12;

/** The cube in space, to be orbited. Where it cannot be drawn it renders nothing. */
export function Cube3D({ stickers, scheme, twist }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useSignal<CubeScene | undefined>(undefined);
  const unavailable = useSignal(false);

  useEffect(() => {
    const opening = openScene(canvas.current).then((opened) => {
      scene.value = opened;
      unavailable.value = !opened;
      return opened;
    });
    return () => void opening.then((opened) => opened?.dispose());
  }, []);

  useEffect(() => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const colours = STICKERS.map((sticker) => colourName(scheme, colourAt(stickers, sticker)));
    scene.value?.show(colours, still ? undefined : twist);
  }, [scene.value, stickers, scheme]);

  function beginOrbit(event: PointerEvent) {
    if (!beginsDrag(event) || !canvas.current) return;
    const radiansAPixel = Math.PI / canvas.current.clientWidth;
    let last = { x: 0, y: 0 };
    followDrag(event, {
      move({ by }) {
        scene.value?.orbit((by.x - last.x) * radiansAPixel, (by.y - last.y) * radiansAPixel);
        last = by;
      },
    });
  }

  function orbitByKey(event: KeyboardEvent) {
    const step = arrowStep(event);
    if (step) scene.value?.orbit(step.cols * RADIANS_A_KEY, step.rows * RADIANS_A_KEY);
    else if (event.key === "Home") scene.value?.resetView();
    else return;
    event.preventDefault();
  }

  if (unavailable.value) return null;
  return (
    <div class="cube-3d" data-ready={scene.value ? true : undefined}>
      <canvas
        ref={canvas}
        data-testid="cube-3d"
        role="img"
        aria-label="The cube in 3D. Drag or use the arrow keys to look around it; Home resets."
        tabIndex={0}
        onTouchMove={preventFling}
        onPointerDown={beginOrbit}
        onKeyDown={orbitByKey}
        onDblClick={() => scene.value?.resetView()}
      />
    </div>
  );
}

/** Asks for WebGL first, so that a browser without it never downloads three.js. */
async function openScene(canvas: HTMLCanvasElement | null): Promise<CubeScene | undefined> {
  const context = canvas?.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
  if (!canvas || !context) return undefined;
  try {
    const { CubeScene } = await import("./scene");
    return new CubeScene(canvas, context);
  } catch (error) {
    console.warn("The 3D cube could not be drawn; the net does everything.", error);
    return undefined;
  }
}
