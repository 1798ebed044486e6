/**
 * Grades a run of moves by the distance to the goal before and after each.
 *
 * One move changes the distance by at most one, so every bound also bounds its neighbours. A
 * verdict is given only where the bounds prove it.
 */

import type { Draft, Move } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { countOf } from "../words";
import { type Distances, isExact, type Range } from "./distances";

/** A best move gets nearer the goal. A wasted one does not. */
export type Verdict = "best" | "wasted" | "unknown";

/** Going back from the end, positions mostly get harder. After so many failures, the rest would too. */
const MOST_MISSES = 3;

/** The start, and the position after each move. */
export function pathOf(rules: Rules, start: Draft, moves: readonly Move[]): Draft[] {
  let position = start;
  const after = moves.map((move) => {
    position = rules.after(position, [move]);
    return position;
  });
  return [start, ...after];
}

export function tightened(ranges: readonly Range[]): Range[] {
  const tight = ranges.map(({ lower, upper }) => ({ lower, upper }));
  for (const order of [tight, tight.toReversed()]) {
    order.reduce((before, range) => {
      range.lower = Math.max(range.lower, before.lower - 1);
      range.upper = Math.min(range.upper, before.upper + 1);
      return range;
    });
  }
  return tight;
}

export function rangesAlong(distances: Distances, path: readonly Draft[]): Range[] {
  return tightened(path.map((position) => distances.of(position)));
}

/** One verdict for each move between the positions of `ranges`. */
export function verdictsOf(ranges: readonly Range[]): Verdict[] {
  return ranges.flatMap((before, index) => {
    const after = ranges[index + 1];
    if (!after) return [];
    if (after.upper < before.lower) return "best";
    return after.lower >= before.upper ? "wasted" : "unknown";
  });
}

/** Measures the start, which may settle everything, and then works back from the end. */
export async function measureAlong(
  distances: Distances,
  path: readonly Draft[],
  seconds: number,
  signal: AbortSignal,
): Promise<void> {
  let misses = 0;
  for (const index of [0, ...[...path.keys()].slice(1).reverse()]) {
    if (signal.aborted || misses === MOST_MISSES) return;
    const [position, range] = [path[index], rangesAlong(distances, path)[index]];
    if (!position || !range || isExact(range)) continue;
    const found = await distances.measure(position, { time_limit: seconds, signal });
    misses = isExact(found) ? 0 : misses + 1;
  }
}

/** Compares `count` moves with what is known of the start's distance. */
export function summaryOf(count: number, solved: boolean, start: Range): string {
  const made = countOf(count, "move");
  if (solved && count === start.lower) return `Solved in ${made}, proven shortest.`;
  const opening = solved ? `Solved in ${made}.` : `${made}, not reaching the goal.`;
  if (isExact(start)) return `${opening} The shortest solution has ${start.lower}.`;
  const most = start.upper === Infinity ? "" : ` and at most ${start.upper}`;
  return `${opening} The shortest is unknown: at least ${start.lower}${most}.`;
}

export function distanceInWords({ lower, upper }: Range): string {
  if (lower === upper) return `Exactly ${countOf(lower, "move")} from the goal.`;
  if (upper === Infinity) return `At least ${countOf(lower, "move")} from the goal.`;
  return `Between ${lower} and ${upper} moves from the goal.`;
}
