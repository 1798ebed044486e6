/** One gesture for mouse, touch and pen. Views say what a drag means; this follows the pointer. */

export interface Point {
  x: number;
  y: number;
}

export interface Drag {
  /** Where the pointer is, in the viewport. */
  at: Point;
  /** How far it is from where it went down. */
  by: Point;
  /** Whether it has ever gone further than a finger wobbles in a tap. */
  moved: boolean;
}

export interface DragHandlers {
  move?(drag: Drag): void;
  /** The pointer was lifted. Not called when the browser takes the gesture away. */
  drop?(drag: Drag): void;
  /** Always called, last. */
  end?(): void;
}

const TAP_WOBBLE_PX = 5;
/** A finger often sets off askew, so its heading is judged further out. */
const HEADING_PX = 10;

/** Which way a drag has set off, once it has gone far enough to tell. */
export function headingOf({ x, y }: Point): "sideways" | "upright" | undefined {
  if (Math.hypot(x, y) < HEADING_PX) return undefined;
  return Math.abs(x) > Math.abs(y) ? "sideways" : "upright";
}

/** Whether `event` begins a gesture: the main button, and not a second finger. */
export function beginsDrag(event: PointerEvent): boolean {
  return event.isPrimary && event.button === 0;
}

/** Whether a click came from a key or a screen reader, and so was not seen as a gesture. */
export function isVirtualClick(event: MouseEvent): boolean {
  return event.detail === 0;
}

/**
 * The `touchmove` handler of anything dragged. `touch-action: none` stops the scrolling, but
 * Chromium still takes a quick drag for a fling, and spends the next tap on stopping it.
 */
export function preventFling(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** Follows the pointer that went down in `down`, anywhere in the window, until it is lifted. */
export function followDrag(down: PointerEvent, handlers: DragHandlers): void {
  const listening = new AbortController();
  let moved = false;

  const on = (type: `pointer${"move" | "up" | "cancel"}`, handle: (drag: Drag) => void) => {
    const listener = ({ pointerId, clientX: x, clientY: y }: PointerEvent) => {
      if (pointerId !== down.pointerId) return;
      const by = { x: x - down.clientX, y: y - down.clientY };
      moved ||= Math.hypot(by.x, by.y) > TAP_WOBBLE_PX;
      handle({ at: { x, y }, by, moved });
    };
    window.addEventListener(type, listener, { signal: listening.signal });
  };
  const end = () => {
    listening.abort();
    handlers.end?.();
  };

  on("pointermove", (drag) => handlers.move?.(drag));
  on("pointercancel", end);
  on("pointerup", (drag) => {
    handlers.drop?.(drag);
    end();
  });
}

/** Points from `from` (left out) to `to`, at most `gap` apart, so that a fast stroke skips nothing. */
export function pointsAlong(from: Point, to: Point, gap: number): Point[] {
  const count = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / gap));
  return Array.from({ length: count }, (_, index) => ({
    x: from.x + ((to.x - from.x) * (index + 1)) / count,
    y: from.y + ((to.y - from.y) * (index + 1)) / count,
  }));
}
