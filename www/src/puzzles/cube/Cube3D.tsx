import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../messages";
import { colourAt, type Size, sizeOf, stickersOf } from "../../model/faces";
import { colourName, type Scheme } from "../../model/scheme";
import { beginsDrag, followDrag, type Point, preventFling } from "../drag";
import { arrowStep } from "../keys";
import type { CubeScene, Grip, Turn, Twist } from "./scene";
import "./Cube3D.css";

interface Props {
  stickers: string;
  scheme: Scheme;
  /** The turn that led to `stickers`, to be animated. */
  twist?: Twist;
  /** A turn to be shown by arrows. */
  arrow?: Turn;
  /** What to write on each sticker. */
  letters?: readonly (string | undefined)[];
  /** Stickers at fault. */
  marks?: readonly number[];
  /** A sticker was tapped. */
  onPress?(sticker: number): void;
  /** With this, dragging an outer layer turns it. Any other drag orbits. */
  onTurn?(turn: Turn): void;
}

/** A drag of this much of a quarter turn makes it; a shorter one springs back. */
const COMMITTED = 0.25;
const RADIANS_A_KEY = Math.PI / 12;

/** The cube in space, to be orbited. Where it cannot be drawn it renders nothing. It keeps its first size. */
export function Cube3D(props: Props) {
  const { stickers, scheme, twist, arrow, letters, marks, onPress, onTurn } = props;
  const size = sizeOf(stickers);
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useSignal<CubeScene | undefined>(undefined);
  const unavailable = useSignal(false);

  useEffect(() => {
    const opening = openScene(canvas.current, size).then((opened) => {
      scene.value = opened;
      unavailable.value = !opened;
      return opened;
    });
    return () => void opening.then((opened) => opened?.dispose());
  }, []);

  useEffect(() => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const colours = stickersOf(size).map((sticker) =>
      colourName(scheme, colourAt(stickers, sticker)),
    );
    scene.value?.show(colours, still ? undefined : twist);
  }, [scene.value, stickers, scheme]);

  const texts = stickersOf(size).map((sticker) =>
    marks?.includes(sticker) ? "!" : letters?.[sticker],
  );
  useEffect(() => scene.value?.label(texts), [scene.value, texts.join()]);
  useEffect(
    () => scene.value?.point(arrow),
    [scene.value, arrow?.face, arrow?.quarters, arrow?.isSlice, arrow?.isWide],
  );

  function beginDrag(event: PointerEvent) {
    const view = scene.value;
    if (!beginsDrag(event) || !canvas.current || !view) return;
    const radiansAPixel = Math.PI / canvas.current.clientWidth;
    const sticker = view.stickerAt({ x: event.clientX, y: event.clientY });
    let last: Point | undefined;
    let grip: Grip | undefined;
    let turned = false;
    followDrag(event, {
      move({ by, moved }) {
        if (!moved) return;
        if (!last && onTurn && sticker !== undefined) grip = view.grip(sticker, by);
        const { x, y } = last ?? { x: 0, y: 0 };
        if (grip) view.hold({ face: grip.face, quarters: quartersOf(grip, by) });
        else view.orbit((by.x - x) * radiansAPixel, (by.y - y) * radiansAPixel);
        last = by;
      },
      drop({ by, moved }) {
        if (!moved && sticker !== undefined) onPress?.(sticker);
        const dragged = grip ? quartersOf(grip, by) : 0;
        if (!grip || Math.abs(dragged) < COMMITTED) return;
        turned = true;
        onTurn?.({ face: grip.face, quarters: Math.abs(dragged) > 1.6 ? 2 : Math.sign(dragged) });
      },
      end: () => turned || view.letGo(),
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
        aria-label={t("The cube in 3D. Drag or use the arrow keys to look around it; Home resets.")}
        tabIndex={0}
        onTouchMove={onPress ? undefined : preventFling}
        onPointerDown={beginDrag}
        onKeyDown={orbitByKey}
        onDblClick={({ clientX: x, clientY: y }) => {
          const isPainting = onPress && scene.value?.stickerAt({ x, y }) !== undefined;
          if (!isPainting) scene.value?.resetView();
        }}
      />
    </div>
  );
}

function quartersOf({ quarter: { x, y } }: Grip, by: Point): number {
  return Math.min(Math.max((by.x * x + by.y * y) / (x * x + y * y), -2), 2);
}

/** Asks for WebGL first, so that a browser without it never downloads three.js. */
async function openScene(
  canvas: HTMLCanvasElement | null,
  size: Size,
): Promise<CubeScene | undefined> {
  const context = canvas?.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
  if (!canvas || !context) return undefined;
  try {
    const { CubeScene } = await import("./scene");
    return new CubeScene(canvas, context, size);
  } catch (error) {
    console.warn("The 3D cube could not be drawn; the net does everything.", error);
    return undefined;
  }
}
