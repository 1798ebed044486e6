/** Arranging. A change of nothing returns the draft that it was given. */

import type { Draft, NamedGoal, Side } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { ANY, type Cell, hasTwin, isTile, MISSING } from "./grid";

export type TilesDraft = Extract<Draft, { kind: "tiles" }>;

export function swapped(draft: Draft, side: Side, cell: number, other: number): Draft {
  if (draft.kind !== "tiles") return draft;
  const [first, second] = [draft[side][cell], draft[side][other]];
  if (first === undefined || second === undefined || first === second) return draft;
  return { ...draft, [side]: draft[side].with(cell, second).with(other, first) };
}

/** Whether it has missing cells or identical tiles, or a goal that ignores some cells. */
export function isOdd({ goal }: TilesDraft): boolean {
  return goal.some((tile) => tile === MISSING || tile === ANY || hasTwin(goal, tile));
}

/** The goal, with the tiles that it does not name in the cells that do not matter. */
export function wholeGoal(rules: Rules, board: TilesDraft): Cell[] {
  return (rules.atGoal(board) as TilesDraft).start;
}

/** The goal of that name. An odd board's own tiles take their places in it from the lowest up. */
export function namedGoal(rules: Rules, board: TilesDraft, name: NamedGoal): Cell[] {
  const { goal } = (rules.withNamedGoal(board, name) ?? board) as TilesDraft;
  if (!isOdd(board)) return goal;
  const tiles = wholeGoal(rules, board)
    .filter(isTile)
    .sort((a, b) => a - b);
  return goal.map((place) => (isTile(place) ? (tiles[place - 1] ?? place) : place));
}
