/** Moves that come from storage or from a sender are believed only as far as they replay. */

import type { Draft, Move, MoveRules } from "../engine/messages";
import type { Rules } from "../engine/rules";

/** Where the moves lead, if they are moves and can be played. */
export function replayed(rules: Rules, start: Draft, moves: unknown): Draft | undefined {
  try {
    return Array.isArray(moves) ? rules.after(start, moves) : undefined;
  } catch {
    // Damaged ones may not even reach the rules.
    return undefined;
  }
}

export function solves(rules: Rules, start: Draft, moves: unknown): boolean {
  const end = replayed(rules, start, moves);
  return end !== undefined && rules.isAtGoal(end);
}

export function solvesUnder(
  rules: Rules,
  start: Draft,
  under: MoveRules,
  moves: readonly Move[],
): boolean {
  return solves(rules, start, moves) && rules.counted(start, moves, under) !== null;
}

export interface Solution {
  moves: readonly Move[];
  length: number;
}

/** The first of the shortest among those that are allowed and reach the goal. */
export function shortestOf(
  rules: Rules,
  start: Draft,
  under: MoveRules,
  candidates: readonly (readonly Move[] | undefined)[],
): Solution | undefined {
  return candidates
    .flatMap((moves) =>
      moves && solvesUnder(rules, start, under, moves)
        ? [{ moves, length: rules.length(start, moves, under) }]
        : [],
    )
    .sort((one, other) => one.length - other.length)[0];
}
