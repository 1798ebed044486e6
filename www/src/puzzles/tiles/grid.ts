/** Geometry for the board's gestures. Cells count from 0 along each row; 0 is also the blank. */

import type { Move } from "../../engine/messages";
import type { Step } from "../keys";

export const BLANK = 0;
/** A cell that is not there. */
export const MISSING = "=";
/** In a goal, any tile or the blank. */
export const ANY = "?";

export type Cell = number | typeof MISSING | typeof ANY;

export interface Grid {
  rows: number;
  cols: number;
  /** What is in each cell. */
  tiles: readonly Cell[];
}

export function isTile(cell: Cell | undefined): cell is number {
  return typeof cell === "number" && cell !== BLANK;
}

export function hasTwin(tiles: readonly Cell[], tile: Cell | undefined): boolean {
  return isTile(tile) && tiles.indexOf(tile) !== tiles.lastIndexOf(tile);
}

export function placeOf({ cols }: Pick<Grid, "cols">, cell: number): { row: number; col: number } {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

/** Nothing outside the rectangle. */
export function cellAt({ rows, cols }: Grid, row: number, col: number): number | undefined {
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
}

/** Whether the board has a cell there. */
export function isPresent(grid: Grid, row: number, col: number): boolean {
  const cell = cellAt(grid, row, col);
  return cell !== undefined && grid.tiles[cell] !== MISSING;
}

/** Tiles that move together, the one next to the blank first, and the way that they go. */
export interface Run {
  cells: number[];
  moves: Move[];
  step: Step;
}

/** What pushing the tile in `cell` towards the blank would move, if only tiles lie in line between them. */
export function runFrom(grid: Grid, cell: number): Run | undefined {
  const blank = grid.tiles.indexOf(BLANK);
  const [from, to] = [placeOf(grid, cell), placeOf(grid, blank)];
  if (blank < 0 || (from.row === to.row) === (from.col === to.col)) return undefined;
  const step = { rows: Math.sign(to.row - from.row), cols: Math.sign(to.col - from.col) };
  const stride = step.rows * grid.cols + step.cols;
  const cells = Array.from({ length: (blank - cell) / stride }, (_, i) => blank - (i + 1) * stride);
  const tiles = cells.map((at) => grid.tiles[at]);
  if (!tiles.every(isTile)) return undefined;
  const way = step.rows < 0 ? "U" : step.rows > 0 ? "D" : step.cols < 0 ? "L" : "R";
  const moves = tiles.map((tile) => (hasTwin(grid.tiles, tile) ? `${tile}${way}` : tile));
  return { cells, moves, step };
}

/** The one tile that a `step` would take into the blank. */
export function runEntering(grid: Grid, step: Step): Run | undefined {
  const { row, col } = placeOf(grid, grid.tiles.indexOf(BLANK));
  const cell = cellAt(grid, row - step.rows, col - step.cols);
  return cell === undefined ? undefined : runFrom(grid, cell);
}

/** The run that these moves, all one way, make. */
export function runOf(grid: Grid, moves: readonly Move[]): Run | undefined {
  return grid.tiles
    .map((_, cell) => runFrom(grid, cell))
    .find((run) => run && `${run.moves}` === `${moves}`);
}

/** A twin's move, such as `1R`, also has the way that it goes. */
export function partsOfSlide(move: Move): { tile: number; way?: string } {
  return { tile: Number.parseInt(`${move}`, 10), way: /[UDLR]$/.exec(`${move}`)?.[0] };
}
