/** Has the engine measure positions, and tells the rules, which keep what is known of each. */

import { signal } from "@preact/signals";
import type { Result, SolveOptions } from "../../engine";
import type { Distance, Draft, Finish, Move, MoveRules, Review } from "../../engine/messages";
import type { KnownDistances, Rules, WrittenSolve } from "../../engine/rules";
import { failureOf } from "../../engine/stops";
import { say } from "../../messages";
import type { Solves } from "../solver";

/** Takes what searches prove, for a later visit. */
export interface Keeper {
  keep(position: Draft, proof: Result["proof"]): void;
  /** The engine has failed. */
  distrust(): void;
}

/** Under the usual rules, or those given to `under`. No U turn is ever free here. */
export class Distances {
  constructor(
    private readonly rules: Rules,
    private readonly engine: Solves,
    private readonly threads: () => number | undefined,
    private readonly counted: Partial<MoveRules> = {},
    private readonly known: KnownDistances = rules.knownDistances(),
    private readonly changes = signal(0),
  ) {}

  under({ metric, moves }: MoveRules): Distances {
    const counted = { metric, ...(moves && { moves }) };
    return new Distances(this.rules, this.engine, this.threads, counted, this.known, this.changes);
  }

  of(position: Draft): Distance {
    this.changes.value;
    return this.known.of(position, this.counted);
  }

  /** Here and below, the solve must have been read under these rules. */
  grade(solve: WrittenSolve): Review {
    this.changes.value;
    return solve.grade(this.known);
  }

  finish(solve: WrittenSolve, index: number): Finish {
    this.changes.value;
    return solve.finish(this.known, index);
  }

  /** `lower` must be proved. `moves` count only if they reach the goal. */
  learn(position: Draft, lower: number, moves: readonly Move[]): void {
    if (this.known.learn(position, this.counted, lower, moves)) this.changes.value++;
  }

  /** Carries what is known across a move, so that hints followed in turn never go in a circle. */
  learnAfter(position: Draft, move: Move): void {
    if (this.known.learnAfter(position, this.counted, move)) this.changes.value++;
  }

  hasMoreToMeasure(solve: WrittenSolve, seconds: number): boolean {
    return solve.probe(this.known, seconds) !== null;
  }

  /** Searches a solve's positions, or only the one after `index` steps, for up to `seconds` each. */
  async measureAlong(
    solve: WrittenSolve,
    seconds: number,
    signal: AbortSignal,
    index?: number,
    keeper?: Keeper,
  ): Promise<void> {
    while (!signal.aborted) {
      const probe = solve.probe(this.known, seconds, index);
      if (!probe) return;
      const options = { time_limit: probe.seconds, known: probe.known, signal };
      await this.measure(probe.position, options, keeper);
      if (!signal.aborted) this.known.searched(probe.position, this.counted, probe.seconds, false);
    }
  }

  /** Searches until the distance is exact, or as `options` allow. Rejects if the engine fails. */
  async measure(position: Draft, options: SolveOptions, keeper?: Keeper): Promise<Distance> {
    if (this.of(position).range.is_exact || options.signal?.aborted) return this.of(position);
    const proved = new AbortController();
    const signal = AbortSignal.any([proved.signal, ...(options.signal ? [options.signal] : [])]);
    const onProgress = (answer: Result) => {
      this.learn(position, answer.lower_bound, answer.moves);
      options.onProgress?.(answer);
      if (this.of(position).range.is_exact) proved.abort();
    };
    // These many short searches would only fill the storage.
    const usual = { ...this.counted, threads: this.threads(), afresh: true };
    const answer = await this.engine
      .solve(position, { ...usual, ...options, signal, onProgress })
      .catch((error: unknown) => {
        // An engine that fails cannot vouch for the bounds that it has given.
        this.known.clear();
        keeper?.distrust();
        this.changes.value++;
        throw error;
      });
    this.learn(position, answer.lower_bound, answer.moves);
    if (answer.status === "unsolvable") {
      this.known.searched(position, this.counted, 0, true);
      this.changes.value++;
      return this.of(position);
    }
    keeper?.keep(position, answer.proof);
    const failure = failureOf(answer);
    if (failure && answer.moves.length === 0 && !signal.aborted)
      throw new Error(answer.coded ? say(answer.coded) : failure);
    return this.of(position);
  }
}
