/** Where the ring is in Face by face. It is always on a sticker, which gives the face on show. */

import { isCentre, placeOf, stickersOn, UNKNOWN } from "../../../model/faces";
import { stopAt, TOUR } from "./tour";

/** A cube as far as it is entered. */
export interface Entered {
  stickers: string;
  /** With those that follow from the others filled in. */
  suggested: string;
  /** Stickers at fault. */
  marks: readonly number[];
}

export function paintable(step: number): number[] {
  return stickersOn(stopAt(step).face).filter((sticker) => !isCentre(sticker));
}

export function stepOf(sticker: number): number {
  return TOUR.findIndex(({ face }) => face === placeOf(sticker).face);
}

/** The sticker after this one on its face, or before it. The ring stops at either end. */
export function beside(sticker: number, way: 1 | -1): number {
  const order = paintable(stepOf(sticker));
  return order[order.indexOf(sticker) + way] ?? sticker;
}

/** A face's first gap, or else its first fault, or else its first sticker. */
export function firstOn(step: number, { stickers, marks }: Entered): number {
  const order = paintable(step);
  return (
    order.find((at) => stickers[at] === UNKNOWN) ??
    order.find((at) => marks.includes(at)) ??
    Math.min(...order)
  );
}

/** Where there is work to do. If only suggestions are left, that is on the last face, which offers to solve. */
export function firstPlace(cube: Entered): number {
  const order = TOUR.flatMap((_, step) => paintable(step));
  const wanting =
    order.find((at) => cube.suggested[at] === UNKNOWN) ??
    order.find((at) => cube.marks.includes(at));
  if (wanting !== undefined) return firstOn(stepOf(wanting), cube);
  return firstOn(cube.stickers.includes(UNKNOWN) ? TOUR.length - 1 : 0, cube);
}
