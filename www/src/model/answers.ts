/** The best answer to each puzzle, through one search after another and in its record. */

import type { Result } from "../engine";
import type { Draft, MoveRules, Nearest } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Records } from "./records";
import { type Solution, shortestOf } from "./replay";
import { keyOf } from "./rulebook";

/** What a search is of. */
export interface Subject {
  puzzle: Draft;
  rules: MoveRules;
  /** What is solved in place of an impossible puzzle. */
  nearest?: Nearest;
}

export function draftOf({ puzzle, nearest }: Subject): Draft {
  return nearest?.draft ?? puzzle;
}

/** Moves that no solver has vouched for. */
export function unproven({ moves, length }: Solution): Result {
  return { status: "unproven", moves: [...moves], length, lower_bound: 0, nodes: 0, seconds: 0 };
}

/** `later`, but with the shorter moves and the higher bound of the two. Only a solver's own word is "optimal". */
export function bestOf(earlier: Result | undefined, later: Result): Result {
  if (earlier?.length === undefined) return later;
  const gain = earlier.length - (later.length ?? Infinity);
  const isFirmer = later.lower_bound >= earlier.lower_bound;
  const shorter = gain > 0 || (gain === 0 && isFirmer) ? later : earlier;
  const { status, moves, length = earlier.length } = shorter;
  const firmer = isFirmer ? later : earlier;
  // A bound that an answer beats was wrong.
  const { lower_bound, proof } = firmer.lower_bound > length ? shorter : firmer;
  return { ...later, status, moves, length, lower_bound, proof: proof ?? shorter.proof };
}

/** An engine that fails cannot vouch for its lower bound. The moves have been replayed, and still stand. */
export function withoutProof(answer: Result): Result {
  return { ...answer, status: "unproven", lower_bound: 0, proof: undefined };
}

export class KeptAnswers {
  constructor(
    private readonly rules: Rules,
    private readonly records: Records,
  ) {}

  has({ puzzle, rules }: Subject): boolean {
    return this.records.peek(puzzle).answers?.[keyOf(rules)] !== undefined;
  }

  /** The shortest solution that any tab has found, been sent or played, and a proof that is still to be checked. */
  of(subject: Subject): Result | undefined {
    const { answers, given, game } = this.records.of(subject.puzzle);
    const kept = answers?.[keyOf(subject.rules)];
    const candidates = [given?.moves, kept?.moves, game?.moves];
    const best = shortestOf(this.rules, draftOf(subject), subject.rules, candidates);
    return best && { ...unproven(best), proof: kept?.proof };
  }

  /** Another tab may be ahead in either bound. `distrusts` drops the kept proof, whatever it says. */
  keep(subject: Subject, answer: Pick<Result, "moves" | "proof">, distrusts = false): void {
    const { puzzle, rules } = subject;
    const { answers } = this.records.peek(puzzle);
    const kept = answers?.[keyOf(rules)];
    const best = shortestOf(this.rules, draftOf(subject), rules, [answer.moves, kept?.moves]);
    if (!best?.moves.length) return;
    const bound = kept?.proof?.lower_bound ?? -1;
    // A bound that an answer beats is damaged, and would keep out every true proof.
    const isBehind = bound > (answer.proof?.lower_bound ?? -1) && bound <= best.length;
    const proof = isBehind && !distrusts ? kept?.proof : answer.proof;
    this.records.change(puzzle, {
      answers: { ...answers, [keyOf(rules)]: { moves: best.moves, proof } },
    });
  }
}
