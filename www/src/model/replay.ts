/** Moves that come from storage or from a sender are believed only as far as they replay. */

import type { Draft, Metric, Move } from "../engine/messages";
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

export interface Solution {
  moves: readonly Move[];
  length: number;
}

/** The first of the shortest among those that reach the goal. */
export function shortestOf(
  rules: Rules,
  start: Draft,
  metric: Metric,
  candidates: readonly (readonly Move[] | undefined)[],
): Solution | undefined {
  return candidates
    .flatMap((moves) =>
      moves && solves(rules, start, moves)
        ? [{ moves, length: rules.length(start, moves, metric) }]
        : [],
    )
    .sort((one, other) => one.length - other.length)[0];
}
