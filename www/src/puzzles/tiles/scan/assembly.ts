/** The tiles of a photo put in order, as the user corrects it. */

import type { BoardScan } from "../../../engine/messages";
import type { TilesDraft } from "../edits";
import { BLANK } from "../grid";

/** A tile is known by its cell in the photo, so that it keeps its picture and its marks wherever it is put. */
export interface Assembly {
  /** For each cell of the goal, the cell of the photo that belongs there. */
  order: readonly number[];
  doubtful: readonly number[];
  /** The user says that tiles which look alike are not interchangeable. */
  areDistinct: boolean;
}

export function assemblyOf({ start, goal, doubtful }: BoardScan): Assembly {
  const unplaced: (number | undefined)[] = [...start];
  const order = goal.map((tile) => {
    const cell = unplaced.indexOf(tile);
    unplaced[cell] = undefined;
    return cell;
  });
  return { order, doubtful, areDistinct: false };
}

/** Two cells of the goal change tiles, which are then no longer in doubt. Numbered tiles close up round the gap. */
export function withSwap(
  scan: BoardScan,
  assembly: Assembly,
  one: number,
  other: number,
): Assembly {
  const { order, doubtful } = assembly;
  const [first, second] = [order[one], order[other]];
  if (first === undefined || second === undefined) return assembly;
  const blank = scan.start.indexOf(BLANK);
  if (scan.basis === "numbers" && (first === blank || second === blank)) {
    const tiles = order.filter((cell) => cell !== blank);
    return { ...assembly, order: tiles.toSpliced(first === blank ? other : one, 0, blank) };
  }
  return {
    ...assembly,
    order: order.with(one, second).with(other, first),
    doubtful: doubtful.filter((cell) => cell !== first && cell !== second),
  };
}

/** The numbers go with the places: a printed one as the scan's goal has it, and any other in reading order. */
export function draftOf(
  scan: BoardScan,
  { order, areDistinct }: Assembly,
): TilesDraft & { start: number[]; goal: number[] } {
  const sortOf = (cell: number) => (areDistinct ? cell : scan.start[cell]);
  const tiles = order.filter((cell) => scan.start[cell] !== BLANK);
  const sorts = [...new Set(tiles.map(sortOf))];
  const printed = scan.goal.filter((tile) => tile !== BLANK);
  const numberOf = (cell: number) => {
    if (scan.start[cell] === BLANK) return BLANK;
    if (scan.basis === "numbers") return printed[tiles.indexOf(cell)] ?? BLANK;
    return sorts.indexOf(sortOf(cell)) + 1;
  };
  const { rows, cols } = scan;
  const start = scan.start.map((_, cell) => numberOf(cell));
  return { kind: "tiles", rows, cols, start, goal: order.map(numberOf) };
}
