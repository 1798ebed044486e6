/** A double press is meant as one. Its second half would undo the first, or land on whatever the first put there. */

const DOUBLE_MS = 350;
const NEAR_PX = 16;

let isFinger = false;
/** The last two clicks by a pointer. */
let [earlier, latest]: (MouseEvent | undefined)[] = [];
/** Clicks on a control that counts each of a quick run. */
const repeating = new WeakSet<MouseEvent>();
/** The click that opened or closed a sheet. */
let shielded: MouseEvent | undefined;

/** Call it once, before any control is drawn. */
export function watchPresses(): void {
  window.addEventListener(
    "pointerdown",
    (down) => {
      isFinger = down.pointerType === "touch";
      if (shielded === latest && isSoonAfter(shielded, down)) down.stopPropagation();
    },
    { capture: true },
  );
  window.addEventListener(
    "click",
    (click) => {
      // A key has no count of presses.
      [earlier, latest] = [latest, click.detail > 0 ? click : undefined];
      if (shielded !== earlier || !isSecond(click)) return;
      click.preventDefault();
      click.stopPropagation();
    },
    { capture: true },
  );
}

/** Whether to ignore a click. With `repeats`, only if the press before it did something else, as Start does before Next. */
export function isSecondPress(click: MouseEvent, repeats = false): boolean {
  if (repeats) repeating.add(click);
  return isSecond(click) && !(repeats && earlier && repeating.has(earlier));
}

/** For a sheet that is coming or going, so that the rest of a double press does not reach what is then under it. */
export function shieldBeneath(): void {
  shielded = latest;
}

/** A finger has no count of presses on iOS, and elsewhere it counts quick taps on neighbours too. */
function isSecond(click: MouseEvent): boolean {
  if (!earlier || click !== latest) return false;
  return isFinger ? isSoonAfter(earlier, click) : click.detail > 1;
}

function isSoonAfter(first: MouseEvent | undefined, next: MouseEvent): boolean {
  if (!first || next.timeStamp - first.timeStamp >= DOUBLE_MS) return false;
  return (
    next.target === first.target ||
    Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < NEAR_PX
  );
}
