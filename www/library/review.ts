// Makes the searches that a review asks for.
import type { Draft, MoveRules } from "../src/engine/messages";
import type { Rules } from "../src/engine/rules";
import { failureOf } from "../src/engine/stops";
import { searchInTurn } from "./searches";
import type { Review, ReviewOptions } from "./types.js";

const USUAL_SECONDS = 1;

/** Throws a RulesError if the solve cannot be read. */
export async function reviewed(
  rules: Rules,
  puzzle: Draft,
  text: string,
  counted: Partial<MoveRules>,
  { parentheses, timeLimit = USUAL_SECONDS, signal, threads, onProgress }: ReviewOptions,
): Promise<Review> {
  const solve = rules.readSolve(puzzle, text, { rules: counted, parentheses });
  const known = rules.knownDistances();
  const soFar = (): Review => {
    const { coded, ...review } = solve.grade(known, true);
    return review;
  };
  while (!signal?.aborted) {
    const probe = solve.probe(known, timeLimit);
    if (!probe) break;
    const { position, seconds } = probe;
    const limits = { time_limit: seconds, known: probe.known, afresh: true, signal, threads };
    const answer = await searchInTurn(position, { ...counted, ...limits });
    const isOutOfReach = answer.status === "unsolvable";
    if (answer.status === "invalid") throw new TypeError(answer.message);
    if (!isOutOfReach && failureOf(answer)) throw new Error(answer.message);
    known.learn(position, counted, answer.lower_bound, answer.moves);
    known.searched(position, counted, seconds, isOutOfReach);
    onProgress?.(soFar());
  }
  return soFar();
}
