/** Geometry for the board's gestures. Cells count from 0 along each row; 0 is also the blank. */

import type { Step } from "../keys";

export const BLANK = 0;

export interface Grid {
  rows: number;
  cols: number;
  /** The tile in each cell. */
  tiles: readonly number[];
}

export function placeOf({ cols }: Grid, cell: number): { row: number; col: number } {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

export function tileAt({ rows, cols, tiles }: Grid, row: number, col: number): number | undefined {
  return row >= 0 && row < rows && col >= 0 && col < cols ? tiles[row * cols + col] : undefined;
}

/** Tiles that move together, the one next to the blank first, and the way that they go. */
export interface Run {
  tiles: number[];
  step: Step;
}

/** What pushing the tile in `cell` towards the blank would move, if they are in line. */
export function runFrom(grid: Grid, cell: number): Run | undefined {
  const blank = grid.tiles.indexOf(BLANK);
  const [from, to] = [placeOf(grid, cell), placeOf(grid, blank)];
  if (blank < 0 || (from.row === to.row) === (from.col === to.col)) return undefined;
  const step = { rows: Math.sign(to.row - from.row), cols: Math.sign(to.col - from.col) };
  const stride = step.rows * grid.cols + step.cols;
  const cells = Array.from({ length: (blank - cell) / stride }, (_, i) => blank - (i + 1) * stride);
  return { tiles: cells.flatMap((at) => grid.tiles[at] ?? []), step };
}

/** The tile that a `step` would take into the blank. */
export function tileEntering(grid: Grid, step: Step): number | undefined {
  const blank = grid.tiles.indexOf(BLANK);
  const { row, col } = placeOf(grid, blank);
  return blank < 0 ? undefined : tileAt(grid, row - step.rows, col - step.cols);
}
