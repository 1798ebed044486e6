// Makes the searches that a scramble at a given distance asks for.
import type { Draft } from "../src/engine/messages";
import type { Rules } from "../src/engine/rules";
import { searchInTurn } from "./searches";
import type { ScrambleOptions } from "./types.js";

/** Throws a RulesError if no position is that far, or one would take long to find. */
export async function scrambledTo(
  rules: Rules,
  solved: Draft,
  distance: number,
  { seed, metric = "single" }: ScrambleOptions,
): Promise<Draft> {
  const scrambler = rules.scrambler(solved, distance, metric, seed);
  for (;;) {
    const candidate = scrambler.propose();
    const answer = await searchInTurn(candidate, { metric, time_limit: Infinity, afresh: true });
    if (answer.status !== "optimal") throw new Error(answer.message);
    if (scrambler.accepts(answer.lower_bound)) return candidate;
  }
}
