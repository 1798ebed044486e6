/** A picture cut into tiles. */

import type { Look } from "../../model/pictures";
import type { TilesDraft } from "./edits";
import { type Cell, isTile, placeOf } from "./grid";

export interface Picture extends Look {
  image: HTMLCanvasElement;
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

/** An edit that moves tiles about keeps their numbers. One that adds or removes a cell may number them afresh. */
export function keepsNumbers(before: TilesDraft, after: TilesDraft): boolean {
  if (`${before.start.toSorted()}` === `${after.start.toSorted()}`) return true;
  const staysHome = (tile: Cell) =>
    after.goal.some((there, cell) => {
      const { row, col } = placeOf(after, cell);
      return there === tile && col < before.cols && before.goal[row * before.cols + col] === tile;
    });
  return after.goal.every(
    (tile) => !isTile(tile) || !before.goal.includes(tile) || staysHome(tile),
  );
}
