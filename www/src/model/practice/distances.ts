/**
 * What is known of how far positions are from their goals, in single moves.
 *
 * A lower bound comes only from the engine, and an upper bound only from moves that replay to the
 * goal. Nothing that a link claims gets in, so where the two meet the distance is proved.
 */

import { signal } from "@preact/signals";
import type { Result, SolveOptions } from "../../engine";
import type { Draft, Move } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { failureOf } from "../../engine/stops";
import type { Solves } from "../solver";

export interface Range {
  lower: number;
  /** Infinity until a solution is known. */
  upper: number;
}

export interface Distance extends Range {
  /** A solution of `upper` moves. */
  moves: readonly Move[];
}

export function isExact({ lower, upper }: Range): boolean {
  return lower === upper;
}

export function isAtGoal({ start, goal }: Draft): boolean {
  return `${start}` === `${goal}`;
}

export class Distances {
  private readonly known = new Map<string, Distance>();
  private readonly changes = signal(0);

  constructor(
    private readonly rules: Rules,
    private readonly engine: Solves,
    private readonly threads: () => number | undefined,
  ) {}

  of(position: Draft): Distance {
    this.changes.value;
    if (isAtGoal(position)) return { lower: 0, upper: 0, moves: [] };
    return this.known.get(keyOf(position)) ?? { lower: 1, upper: Infinity, moves: [] };
  }

  /** `lower` must be proved. `moves` must be playable, and count only if they reach the goal. */
  learn(position: Draft, lower: number, moves: readonly Move[]): void {
    const old = this.of(position);
    const isShorter = moves.length < old.upper && isAtGoal(this.rules.after(position, moves));
    if (!isShorter && lower <= old.lower) return;
    const best = isShorter ? { moves, upper: moves.length } : old;
    this.known.set(keyOf(position), { ...best, lower: Math.max(lower, old.lower) });
    this.changes.value++;
  }

  /** Carries what is known across a move, so that hints followed in turn never go in a circle. */
  learnAfter(position: Draft, move: Move): void {
    const { lower, moves } = this.of(position);
    const rest = moves[0] === move ? moves.slice(1) : [];
    this.learn(this.rules.after(position, [move]), lower - 1, rest);
  }

  /** Searches until the distance is exact, or as `options` allow. Rejects if the engine fails. */
  async measure(position: Draft, options: SolveOptions): Promise<Distance> {
    if (isExact(this.of(position)) || options.signal?.aborted) return this.of(position);
    const proved = new AbortController();
    const stop = () => proved.abort();
    options.signal?.addEventListener("abort", stop);
    const onProgress = (answer: Result) => {
      this.learn(position, answer.lower_bound, answer.moves);
      options.onProgress?.(answer);
      if (isExact(this.of(position))) stop();
    };
    // Saving these short searches would push a long proof out of storage.
    const answer = await this.engine
      .solve(position, {
        threads: this.threads(),
        afresh: true,
        ...options,
        signal: proved.signal,
        onProgress,
      })
      .catch((error: unknown) => {
        // An engine that fails cannot vouch for the bounds that it has given.
        this.known.clear();
        this.changes.value++;
        throw error;
      })
      .finally(() => options.signal?.removeEventListener("abort", stop));
    this.learn(position, answer.lower_bound, answer.moves);
    const failure = failureOf(answer);
    if (failure && answer.moves.length === 0 && !proved.signal.aborted) throw new Error(failure);
    return this.of(position);
  }
}

function keyOf(draft: Draft): string {
  return `${draft.kind === "tiles" ? draft.cols : ""} ${draft.start} ${draft.goal}`;
}
