/** A double press is meant as one. Its second half would undo the first, or land on whatever the first put there. */

const DOUBLE_MS = 350;
const NEAR_PX = 16;

let isFinger = false;
/** The last two clicks by a pointer. */
let [earlier, latest]: (MouseEvent | undefined)[] = [];
/** The click that opened or closed something. */
let shielded: MouseEvent | undefined;

/** Call it once, before any control is drawn. */
export function watchPresses(): void {
  window.addEventListener(
    "pointerdown",
    (down) => {
      isFinger = down.pointerType === "touch";
      if (latest && shielded === latest && isSoon(latest, down) && isNear(latest, down))
        down.stopPropagation();
    },
    { capture: true },
  );
  window.addEventListener(
    "click",
    (click) => {
      // A key has no count of presses.
      [earlier, latest] = [latest, click.detail > 0 ? click : undefined];
      if (shielded !== earlier || !isSecondPress(click, isNear)) return;
      // Share lies under Close, and nothing in the header changes a puzzle.
      if (click.target instanceof Element && click.target.closest("header")) return;
      click.preventDefault();
      click.stopPropagation();
    },
    { capture: true },
  );
}

/** A finger has no count of presses on iOS, and elsewhere it counts quick taps on neighbours too. */
export function isSecondPress(click: MouseEvent, isSamePlace = isOnSameControl): boolean {
  if (!earlier || click !== latest) return false;
  return isFinger ? isSoon(earlier, click) && isSamePlace(earlier, click) : click.detail > 1;
}

/** For a sheet, panel or notice that is coming or going, so that the rest of a double press does not reach what is then under it. */
export function shieldBeneath(): void {
  shielded = latest;
}

function isSoon(first: MouseEvent, next: MouseEvent): boolean {
  return next.timeStamp - first.timeStamp < DOUBLE_MS;
}

function isNear(first: MouseEvent, next: MouseEvent): boolean {
  return Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < NEAR_PX;
}

function isOnSameControl({ target }: MouseEvent, { currentTarget }: MouseEvent): boolean {
  return target instanceof Node && currentTarget instanceof Node && currentTarget.contains(target);
}
