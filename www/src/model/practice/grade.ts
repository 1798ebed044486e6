/** Measures the positions that a run of moves goes through, so that the rules can grade it. */

import type { Draft, Move } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Distances } from "./distances";

/** Going back from the end, positions mostly get harder. After so many failures, the rest would too. */
const MOST_MISSES = 3;

/** Measures the start, which may settle everything, and then works back from the end. */
export async function measureAlong(
  rules: Rules,
  distances: Distances,
  start: Draft,
  moves: readonly Move[],
  seconds: number,
  signal: AbortSignal,
): Promise<void> {
  let misses = 0;
  let { settled } = distances.grade(start, moves);
  for (const made of [0, ...moves.map((_, index) => moves.length - index)]) {
    if (signal.aborted || misses === MOST_MISSES) return;
    if (settled[made]) continue;
    const position = rules.after(start, moves.slice(0, made));
    const { range } = await distances.measure(position, { time_limit: seconds, signal });
    misses = range.is_exact ? 0 : misses + 1;
    settled = distances.grade(start, moves).settled;
  }
}
