/** A picture cut into tiles. */

import type { Look, Photographed } from "../../model/pictures";
import type { TilesDraft } from "./edits";
import { BLANK, type Cell, isTile, MISSING } from "./grid";

export interface Picture extends Look {
  image: HTMLCanvasElement;
  photo?: Photographed;
}

export const UNCROPPED = { zoom: 1, x: 0.5, y: 0.5 };

/** The cell of the image that shows `tile`: where it was photographed, or else its place in the goal. */
export function homeOf({ photo }: Picture, goal: readonly Cell[], tile: Cell): number | undefined {
  const cells: readonly Cell[] = photo?.cells ?? goal;
  return isTile(tile) && cells.includes(tile) ? cells.indexOf(tile) : undefined;
}

/** The square of the image, in its pixels, that is its `cell`. */
export function pieceOf(
  { image, zoom, x, y, photo }: Picture,
  board: { rows: number; cols: number },
  cell: number,
): { left: number; top: number; side: number } {
  const { rows, cols } = photo ?? board;
  const side = Math.min(image.width / cols, image.height / rows) / zoom;
  return {
    left: x * (image.width - cols * side) + (cell % cols) * side,
    top: y * (image.height - rows * side) + Math.floor(cell / cols) * side,
    side,
  };
}

export function canvasOf(pixels: ImageData | ImageBitmap): HTMLCanvasElement {
  const { width, height } = pixels;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  if (pixels instanceof ImageData) canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  else canvas.getContext("2d")?.drawImage(pixels, 0, 0);
  return canvas;
}

/** An edit of the cells, or of which tiles are identical, numbers the tiles afresh. Each keeps its place in the goal. */
export function renumbered(
  numbers: readonly number[],
  before: TilesDraft,
  after: TilesDraft,
): readonly number[] | undefined {
  if (before.cols !== after.cols) return undefined;
  if (`${before.start.toSorted()}` === `${after.start.toSorted()}`) return numbers;
  // A parking cell's row comes or goes at the bottom, or else at the top, which shifts every cell.
  const isSameBelow = after.goal.every(
    (tile, cell) =>
      cell >= before.goal.length || (tile === MISSING) === (before.goal[cell] === MISSING),
  );
  const shift = isSameBelow ? 0 : after.goal.length - before.goal.length;
  return numbers.map((number) => {
    const home = before.goal.indexOf(number) + shift;
    const tile = after.goal[home];
    const isShown = isTile(number) && before.goal.includes(number) && isTile(tile);
    // Of identical tiles, the first stands for all.
    return isShown && after.goal.indexOf(tile) === home ? tile : BLANK;
  });
}
