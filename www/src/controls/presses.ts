/** A double press is meant as one. Its second half would undo the first, or land on whatever the first put there. */

const DOUBLE_MS = 350;
const NEAR_PX = 16;

let last: { target: EventTarget | null; at: number; x: number; y: number } | undefined;

/** Call it once for each click. */
export function isSecondPress(click: MouseEvent): boolean {
  const { currentTarget: target, timeStamp: at, clientX: x, clientY: y, detail } = click;
  const before = last;
  // A key has no count of presses.
  last = detail > 0 ? { target, at, x, y } : undefined;
  // Nor has a finger on iOS, and elsewhere it counts quick taps on neighbours too.
  if (!matchMedia("(pointer: coarse)").matches) return detail > 1;
  return detail > 0 && before?.target === target && at - before.at < DOUBLE_MS;
}

/** For a view that is going, so that the rest of a double press on it does not paint or slide what it covered. */
export function shieldBeneath(): void {
  const first = last;
  if (!first) return;
  const shield = (down: PointerEvent) => {
    const isNear = Math.hypot(down.clientX - first.x, down.clientY - first.y) < NEAR_PX;
    if (isNear && down.timeStamp - first.at < DOUBLE_MS) down.stopPropagation();
  };
  addEventListener("pointerdown", shield, { capture: true, once: true });
}
