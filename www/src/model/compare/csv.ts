/** A race as CSV: a row for each run on each puzzle. Later releases add columns only at the end. */

import type { Rules } from "../../engine/rules";
import { type Cell, csvText } from "../csv";
import { MEASURES, outcomeOf } from "./figures";
import { branchingOf } from "./growth";
import type { Standings } from "./race";
import type { Run } from "./runner";
import type { Problem, SetStandings } from "./setRace";

type Row = Omit<Problem, "puzzle" | "runs"> & { puzzle: string };

const rounded = (value: number | undefined, digits: number) =>
  value && Number(value.toFixed(digits));

const COLUMNS: Record<string, (run: Run, row: Row) => Cell> = {
  puzzle: (_, { puzzle }) => puzzle,
  method: ({ method }) => method,
  heuristic: ({ heuristic }) => heuristic,
  start_estimate: ({ estimate }) => estimate,
  status: ({ answer, phase }) => answer?.status ?? (phase === "skipped" ? phase : "stopped"),
  length: MEASURES.length.of,
  lower_bound: ({ answer }) => answer?.lower_bound,
  generated: MEASURES.generated.of,
  expanded: MEASURES.expanded.of,
  peak_bytes: MEASURES.memory.of,
  table_bytes: ({ tableBytes }) => tableBytes,
  table_max_depth: ({ maxDepth }) => maxDepth,
  seconds: ({ answer }) => rounded(answer?.seconds, 6),
  generated_by_bound: ({ answer }) =>
    answer?.statistics?.iterations.map((one) => `${one.bound}=${one.generated}`).join(" "),
  outcome: outcomeOf,
  weight: ({ weight }) => weight,
  depth: (_, { depth }) => depth,
  branching_factor: (run, { depth }) => rounded(branchingOf(run, depth), 4),
  file: (_, { origin }) => origin?.file,
  line: (_, { origin }) => origin?.line,
};

const cellsOf = (run: Run, row: Row) => Object.values(COLUMNS).map((cellOf) => cellOf(run, row));

/** The length that some entrant has proved. */
export const depthIn = ({ runs }: Standings) =>
  runs.find(({ answer }) => answer?.status === "optimal")?.answer?.length;

/** `puzzle` is its canonical text. */
export function csvOf(race: Standings, puzzle: string): string {
  const rows = race.runs.map((run) => {
    const estimate = run.heuristic && race.estimates[run.heuristic];
    return cellsOf({ ...run, estimate }, { puzzle, depth: depthIn(race) });
  });
  return csvText([Object.keys(COLUMNS), ...rows]);
}

export function csvOfSet(rules: Rules, { entrants, problems }: SetStandings): string {
  const rows = problems.flatMap(({ puzzle, runs, ...problem }) => {
    const row = { ...problem, puzzle: puzzle ? rules.write(puzzle, "canonical") : "" };
    return entrants.map((entrant) =>
      cellsOf(runs.find(({ id }) => id === entrant.id) ?? { ...entrant, phase: "stopped" }, row),
    );
  });
  return csvText([Object.keys(COLUMNS), ...rows]);
}
