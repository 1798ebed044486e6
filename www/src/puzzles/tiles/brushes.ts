/** What a tap on a cell does in Arrange and Goal, in place of choosing it for a swap. */

import type { IconName } from "../../controls/Icon";
import type { Side } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { type Phrase, phrase } from "../../messages";
import { isOdd, type TilesDraft, wholeGoal } from "./edits";
import { ANY, BLANK, type Cell, isTile, MISSING } from "./grid";
import { reshaped, withCell, withoutCell } from "./shapes";

export interface Tap {
  side: Side;
  cell: number;
  /** The cell that was chosen first, or this one. */
  chosen: number;
}

export interface Brush {
  name: "cells" | "identical" | "ignore";
  label: Phrase;
  icon: IconName;
  hint: Phrase;
  sides: readonly Side[];
  /** Whether a tile is chosen first, and stays so. */
  copies: boolean;
  apply(rules: Rules, board: TilesDraft, tap: Tap): TilesDraft;
}

export const BRUSHES: readonly Brush[] = [
  {
    name: "cells",
    label: phrase("Cells"),
    icon: "erase",
    hint: phrase("Tap a cell to remove it, or + to put one back."),
    sides: ["start", "goal"],
    copies: false,
    apply: (rules, board, { cell }) =>
      (board.start[cell] === MISSING ? withCell : withoutCell)(rules, board, cell),
  },
  {
    name: "identical",
    label: phrase("Identical"),
    icon: "copy",
    hint: phrase("Tap a tile, then each one that looks the same."),
    sides: ["start", "goal"],
    copies: true,
    apply: withTwinToggled,
  },
  {
    name: "ignore",
    label: phrase("Ignore"),
    icon: "help",
    hint: phrase("Tap each cell of the goal that does not matter."),
    sides: ["goal"],
    copies: false,
    apply(rules, board, { cell }) {
      const tile = board.goal[cell] === ANY ? wholeGoal(rules, board)[cell] : ANY;
      return { ...board, goal: board.goal.with(cell, tile ?? ANY) };
    },
  },
];

/** Gives the tile the chosen one's number, or, if it has that, one of its own. The other side's copy changes too. */
function withTwinToggled(rules: Rules, board: TilesDraft, { side, cell, chosen }: Tap): TilesDraft {
  const [tile, model] = [board[side][cell], board[side][chosen]];
  if (!isTile(tile) || !isTile(model)) return board;
  const [start, goal] = [[...board.start], wholeGoal(rules, board)];
  const copyIn = (cells: Cell[]) => (cells[cell] === tile ? cell : cells.lastIndexOf(tile));
  const [at, home] = [copyIn(start), copyIn(goal)];
  if (at < 0 || home < 0) return board;
  start[at] = tile === model ? unusedNumber(goal, home) : model;
  const changed = {
    ...board,
    start,
    goal: board.goal[home] === ANY ? board.goal : board.goal.with(home, start[at]),
  };
  // An ordinary board has no gaps in its numbers.
  return isOdd(changed) ? changed : reshaped(rules, changed, () => {});
}

/** The one that the cell would have if the goal were in order, if that is free. */
function unusedNumber(goal: readonly Cell[], home: number): number {
  let number = goal.slice(0, home + 1).filter(isTile).length;
  if (goal.includes(number)) for (number = BLANK + 1; goal.includes(number); ) number++;
  return number;
}
