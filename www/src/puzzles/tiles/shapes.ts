/**
 * Changes to which cells a board has. The start and the goal change together, so that they keep the same cells and
 * tiles, and a board that is at its goal stays there.
 */

import type { Rules } from "../../engine/rules";
import { type TilesDraft, wholeGoal } from "./edits";
import { ANY, BLANK, type Cell, isTile, MISSING } from "./grid";

export const MOST_ROWS = 16;

/** The corner that a parking cell is beside. */
export interface Corner {
  isAbove: boolean;
  isLeft: boolean;
}

/** A row at the top or the bottom that has one cell, at an end. */
export function parkingOf(board: TilesDraft): (Corner & { cell: number }) | undefined {
  const { rows, cols, start } = board;
  for (const isAbove of rows > 2 ? [false, true] : []) {
    const first = isAbove ? 0 : (rows - 1) * cols;
    const row = start.slice(first, first + cols);
    const col = row.findIndex((tile) => tile !== MISSING);
    const isAlone = col === row.findLastIndex((tile) => tile !== MISSING);
    if (isAlone && (col === 0 || col === cols - 1))
      return { isAbove, isLeft: col === 0, cell: first + col };
  }
  return undefined;
}

/** The goal's blank goes to the parking cell, and a new tile fills its place. */
export function withParking(rules: Rules, board: TilesDraft, corner: Corner): TilesDraft {
  const { rows, cols } = board;
  if (rows >= MOST_ROWS) return board;
  const row: Cell[] = Array(cols).fill(MISSING);
  const padded = (cells: Cell[]) => (corner.isAbove ? [...row, ...cells] : [...cells, ...row]);
  const taller = { ...board, rows: rows + 1, start: padded(board.start), goal: padded(board.goal) };
  const cell = (corner.isAbove ? 0 : rows * cols) + (corner.isLeft ? 0 : cols - 1);
  return reshaped(rules, taller, (start, goal) => {
    const [home, isAtGoal] = [goal.indexOf(BLANK), `${start}` === `${goal}`];
    const tile = tileFor(goal, home);
    [goal[home], goal[cell]] = [tile, BLANK];
    // Only the corner's own tile can be parked.
    const parked = isAtGoal ? BLANK : goal[cell + (corner.isAbove ? cols : -cols)];
    start[cell] = tile;
    if (parked !== undefined && parked !== MISSING) swap(start, cell, start.indexOf(parked));
  });
}

export function withoutParking(rules: Rules, board: TilesDraft): TilesDraft {
  const parking = parkingOf(board);
  const less = parking ? withoutCell(rules, board, parking.cell) : board;
  if (!parking || less === board) return board;
  const { rows, cols, start, goal, kind } = less;
  const cut = (cells: Cell[]) => (parking.isAbove ? cells.slice(cols) : cells.slice(0, -cols));
  return { kind, rows: rows - 1, cols, start: cut(start), goal: cut(goal) };
}

/** The tile that belongs in the cell goes with it. In the blank's stead, the highest tile does. */
export function withoutCell(rules: Rules, board: TilesDraft, cell: number): TilesDraft {
  if (board.start.filter(isTile).length < 2) return board;
  return reshaped(rules, board, (start, goal) => {
    const home = goal[cell] === BLANK ? goal.lastIndexOf(highestOf(goal)) : cell;
    const tile = goal[home] ?? BLANK;
    swap(start, cell, start[home] === tile ? home : start.indexOf(tile));
    swap(goal, cell, home);
    [start[cell], goal[cell]] = [MISSING, MISSING];
  });
}

/** It comes with a new tile. A blank that was last in the goal stays last. */
export function withCell(rules: Rules, board: TilesDraft, cell: number): TilesDraft {
  return reshaped(rules, board, (start, goal) => {
    const [last, isAtGoal] = [goal.findLastIndex((it) => it !== MISSING), `${start}` === `${goal}`];
    start[cell] = goal[cell] = tileFor(goal, cell);
    if (goal[last] !== BLANK || cell < last) return;
    swap(goal, cell, last);
    if (isAtGoal) swap(start, cell, last);
  });
}

/** Lets `change` alter the start and the whole goal, and then numbers the tiles from 1 with no gaps. */
export function reshaped(
  rules: Rules,
  board: TilesDraft,
  change: (start: Cell[], goal: Cell[]) => void,
): TilesDraft {
  const [start, goal] = [[...board.start], wholeGoal(rules, board)];
  change(start, goal);
  const numbers = [...new Set([...start, ...goal].filter(isTile))].sort((a, b) => a - b);
  const numbered = (tile: Cell) => (isTile(tile) ? numbers.indexOf(tile) + 1 : tile);
  return {
    ...board,
    start: start.map(numbered),
    goal: goal.map((tile, cell) =>
      board.goal[cell] === ANY && tile !== MISSING ? ANY : numbered(tile),
    ),
  };
}

/** A number, for `reshaped` to make whole, that keeps a goal in order if it is, and otherwise is the highest. */
function tileFor(goal: readonly Cell[], cell: number): number {
  const tiles = goal.filter(isTile);
  const isInOrder = tiles.every((tile, at) => tile >= (tiles[at - 1] ?? 0));
  return highestOf(isInOrder ? goal.slice(0, cell) : goal) + 0.5;
}

function highestOf(cells: readonly Cell[]): number {
  return Math.max(0, ...cells.filter(isTile));
}

function swap(cells: Cell[], cell: number, other: number): void {
  const [first, second] = [cells[cell], cells[other]];
  if (first !== undefined && second !== undefined) [cells[cell], cells[other]] = [second, first];
}
