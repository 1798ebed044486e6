/** Measures the positions that a run of moves goes through, and words the grade that the rules give it. */

import type { Draft, Grade, Move, Range } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { countOf } from "../words";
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

/** " in face turns". `unit` is given while another metric is in use, in which the claim may be false. */
export function countedIn(unit: string | undefined): string {
  return unit ? ` in ${unit}s` : "";
}

export function summaryOf(
  { verdicts, start, is_solved, is_shortest }: Grade,
  unit?: string,
): string {
  const made = countOf(verdicts.length, unit ?? "move");
  const shortest = `shortest${countedIn(unit)}`;
  if (is_shortest) return `Solved in ${made}, proven ${shortest}.`;
  const opening = is_solved ? `Solved in ${made}.` : `${made}, not reaching the goal.`;
  if (start.is_exact)
    return `${opening} The shortest solution${countedIn(unit)} has ${start.lower}.`;
  const most = start.upper === null ? "" : ` and at most ${start.upper}`;
  return `${opening} The ${shortest} is unknown: at least ${start.lower}${most}.`;
}

/** `length` and `par` both count `unit`s. */
export function againstPar(
  { is_solved }: Grade,
  length: number,
  par: number,
  unit: string,
): string {
  const made = countOf(length, unit);
  if (!is_solved) return `${made}, not reaching the goal.`;
  const standing =
    length === par ? "level with" : `${Math.abs(length - par)} ${length > par ? "over" : "under"}`;
  return `Solved in ${made}, ${standing} the sender’s par of ${par}.`;
}

export function distanceInWords({ lower, upper, is_exact }: Range, unit = "move"): string {
  if (is_exact) return `Exactly ${countOf(lower, unit)} from the goal.`;
  if (upper === null) return `At least ${countOf(lower, unit)} from the goal.`;
  return `Between ${lower} and ${countOf(upper, unit)} from the goal.`;
}
