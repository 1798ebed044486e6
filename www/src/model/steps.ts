/** A solution as a person carries it out: a step is one turn, or one push of tiles in a line. */

import type { Draft, Move } from "../engine/messages";
import type { Rules } from "../engine/rules";

export interface HandStep {
  /** How many moves come before it. */
  from: number;
  moves: Move[];
}

export function stepsOf(rules: Rules, start: Draft, moves: readonly Move[]): HandStep[] {
  let made = 0;
  return rules.stepSizes(start, moves).map((size) => {
    made += size;
    return { from: made - size, moves: moves.slice(made - size, made) };
  });
}

/** Puts brackets round the words outside those that count. */
export function withFreeTurns(words: string[], [from, to]: readonly [number, number]): string[] {
  return words.map((word, at) => (at < from || at >= to ? `(${word})` : word));
}
