/** How each entrant's work grows with depth: means over a set, and the effective branching factor. */

import { language, phrase } from "../../messages";
import { hasRunOut, isComplete, MEASURES, type Measure } from "./figures";
import type { Run } from "./runner";
import type { SetStandings } from "./setRace";
import type { Entrant } from "./setup";

/** One entrant's runs at one depth. */
export interface Tally {
  depth: number;
  puzzles: number;
  finished: number;
  /** `whole`: it finished every puzzle. `cut`: it did not finish one. */
  state: "waiting" | "whole" | "cut" | "skipped";
  /** Only if `whole`. The mean of those that finished would be the mean of the easy ones. */
  mean?: number;
  /** If `cut`, the mean of what the runs had reached, which the true mean is no less than. */
  atLeast?: number;
  /** Of the mean of nodes generated. */
  branching?: number;
}

export interface Growth {
  entrant: Entrant;
  /** By rising depth. */
  tallies: Tally[];
}

export const BRANCHING_DEFINED = phrase(
  "b* is the effective branching factor: N = b* + b*² + … + b*ᵈ, for N nodes generated and a shortest solution of d moves.",
);

/** Enough to reach the last bit of a double, from any count of nodes. */
const HALVINGS = 100;

/** The b* with nodes = b* + b*² + … + b*^depth, as Russell and Norvig define it. */
export function branchingFactor(nodes?: number, depth?: number): number | undefined {
  if (!nodes || !depth) return undefined;
  const nodesAt = (factor: number) => {
    let sum = 0;
    for (let level = 0; level < depth; level++) sum = (sum + 1) * factor;
    return sum;
  };
  let [low, high] = [0, nodes];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (nodesAt(middle) < nodes) low = middle;
    else high = middle;
  }
  return high;
}

/** A search that did not finish has none. */
export const branchingOf = (run: Run, depth: number | undefined) =>
  isComplete(run) ? branchingFactor(run.answer?.nodes, depth) : undefined;

const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

export const factorInWords = (factor: number) =>
  factor.toLocaleString(language.value.tag, HUNDREDTHS);

/** A puzzle whose depth is not proven is left out. */
export function growthOf({ entrants, problems }: SetStandings, measure: Measure): Growth[] {
  const depths = [...new Set(problems.flatMap(({ depth }) => depth ?? []))].sort((a, b) => a - b);
  return entrants.map((entrant) => ({
    entrant,
    tallies: depths.map((depth) => {
      const there = problems.filter((problem) => problem.depth === depth);
      const runs = there.flatMap(({ runs }) => runs.filter(({ id }) => id === entrant.id));
      return tallyOf(depth, there.length, runs, measure);
    }),
  }));
}

function tallyOf(depth: number, puzzles: number, runs: readonly Run[], measure: Measure): Tally {
  const counts = { depth, puzzles, finished: runs.filter(isComplete).length };
  const meanOf = ({ of }: Measure) => {
    const values = runs.flatMap((run) => of(run) ?? []);
    return values.length === puzzles ? values.reduce((sum, one) => sum + one) / puzzles : undefined;
  };
  if (counts.finished === puzzles) {
    const branching = branchingFactor(meanOf(MEASURES.generated), depth);
    return { ...counts, state: "whole", mean: meanOf(measure), branching };
  }
  // More time can only shorten an answer.
  const atLeast = measure === MEASURES.length ? undefined : meanOf(measure);
  if (runs.some(hasRunOut)) return { ...counts, state: "cut", atLeast };
  return {
    ...counts,
    state: runs.some(({ phase }) => phase === "skipped") ? "skipped" : "waiting",
  };
}
