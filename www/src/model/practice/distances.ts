/** Has the engine measure positions, and tells the rules, which keep what is known of each. */

import { signal } from "@preact/signals";
import type { Result, SolveOptions } from "../../engine";
import type { Distance, Draft, Grade, Move } from "../../engine/messages";
import type { KnownDistances, Rules } from "../../engine/rules";
import { failureOf } from "../../engine/stops";
import { say } from "../../messages";
import type { Solves } from "../solver";

export class Distances {
  private readonly known: KnownDistances;
  private readonly changes = signal(0);

  constructor(
    rules: Rules,
    private readonly engine: Solves,
    private readonly threads: () => number | undefined,
  ) {
    this.known = rules.knownDistances();
  }

  of(position: Draft): Distance {
    this.changes.value;
    return this.known.of(position);
  }

  grade(start: Draft, moves: readonly Move[]): Grade {
    this.changes.value;
    return this.known.grade(start, moves);
  }

  /** `lower` must be proved. `moves` count only if they reach the goal. */
  learn(position: Draft, lower: number, moves: readonly Move[]): void {
    if (this.known.learn(position, lower, moves)) this.changes.value++;
  }

  /** Carries what is known across a move, so that hints followed in turn never go in a circle. */
  learnAfter(position: Draft, move: Move): void {
    if (this.known.learnAfter(position, move)) this.changes.value++;
  }

  /** Searches until the distance is exact, or as `options` allow. Rejects if the engine fails. */
  async measure(position: Draft, options: SolveOptions): Promise<Distance> {
    if (this.of(position).range.is_exact || options.signal?.aborted) return this.of(position);
    const proved = new AbortController();
    const signal = AbortSignal.any([proved.signal, ...(options.signal ? [options.signal] : [])]);
    const onProgress = (answer: Result) => {
      this.learn(position, answer.lower_bound, answer.moves);
      options.onProgress?.(answer);
      if (this.of(position).range.is_exact) proved.abort();
    };
    // These many short searches would only fill the storage.
    const answer = await this.engine
      .solve(position, { threads: this.threads(), afresh: true, ...options, signal, onProgress })
      .catch((error: unknown) => {
        // An engine that fails cannot vouch for the bounds that it has given.
        this.known.clear();
        this.changes.value++;
        throw error;
      });
    this.learn(position, answer.lower_bound, answer.moves);
    const failure = failureOf(answer);
    if (failure && answer.moves.length === 0 && !signal.aborted)
      throw new Error(answer.coded ? say(answer.coded) : failure);
    return this.of(position);
  }
}
