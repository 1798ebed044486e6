/** Where the ring is in Face by face. It is always on a sticker, which gives the face on show. */

import { isCentre, placeOf, type Size, sizeOf, stickersOn, UNKNOWN } from "../../../model/faces";
import { stopAt, TOUR } from "./tour";

/** A cube as far as it is entered. */
export interface Entered {
  stickers: string;
  /** With those that follow from the others filled in. */
  suggested: string;
  /** Stickers at fault. */
  marks: readonly number[];
}

export function paintable(step: number, size: Size): number[] {
  return stickersOn(stopAt(step).face, size).filter((sticker) => !isCentre(sticker, size));
}

export function stepOf(sticker: number, size: Size): number {
  return TOUR.findIndex(({ face }) => face === placeOf(sticker, size).face);
}

/** The sticker after this one on its face, or before it. The ring stops at either end. */
export function beside(sticker: number, way: 1 | -1, size: Size): number {
  const order = paintable(stepOf(sticker, size), size);
  return order[order.indexOf(sticker) + way] ?? sticker;
}

/** A face's first gap, or else its first fault, or else its first sticker. */
export function firstOn(step: number, { stickers, marks }: Entered): number {
  const order = paintable(step, sizeOf(stickers));
  return (
    order.find((at) => stickers[at] === UNKNOWN) ??
    order.find((at) => marks.includes(at)) ??
    Math.min(...order)
  );
}

/** Where there is work to do. If only suggestions are left, that is on the last face, which offers to solve. */
export function firstPlace(cube: Entered): number {
  const size = sizeOf(cube.stickers);
  const order = TOUR.flatMap((_, step) => paintable(step, size));
  const wanting =
    order.find((at) => cube.suggested[at] === UNKNOWN) ??
    order.find((at) => cube.marks.includes(at));
  if (wanting !== undefined) return firstOn(stepOf(wanting, size), cube);
  return firstOn(cube.stickers.includes(UNKNOWN) ? TOUR.length - 1 : 0, cube);
}
