/** A race as its puzzle's record holds it: the figures of the runs that have ended, with no moves. */

import type { Result } from "../../engine";
import type { Message } from "../../engine/messages";
import { heuristicsIn, type Repertoire } from "./methods";
import type { Standings } from "./race";
import type { Figures, Run } from "./runner";
import { type Entrant, fieldFor } from "./setup";

type KeptRun = Omit<Run, keyof Entrant | "activity"> & Pick<Run, "id">;

export interface KeptRace extends Pick<Standings, "began" | "limits" | "estimates"> {
  runs: KeptRun[];
}

/** Nothing until some run has figures, so that a false start does not replace the race before it. */
export function keptOf({ began, limits, estimates, runs }: Standings): KeptRace | undefined {
  const ended = runs.filter(({ phase }) => phase === "finished" || phase === "stopped");
  if (!ended.some(({ answer }) => answer)) return undefined;
  return { began, limits, estimates, runs: ended.map(keptRun) };
}

export function keptRun(run: Run): KeptRun {
  const { id, phase, answer, failure, estimate, tableBytes, maxDepth } = run;
  return { id, phase, answer: figuresIn(answer), failure, estimate, tableBytes, maxDepth };
}

/** Storage may hold anything, so whatever is not of its type is left out. */
export function standingsIn(kept: unknown, repertoire: Repertoire): Standings | undefined {
  const { began, limits, estimates, runs } = fieldsOf(kept);
  const { seconds, megabytes } = fieldsOf(limits);
  const values = heuristicsIn(repertoire).map((one) => [one, countIn(fieldsOf(estimates)[one])]);
  const read = runsIn(runs, fieldFor(repertoire));
  if (!read.some(({ answer }) => answer)) return undefined;
  return {
    began: countIn(began) ?? 0,
    limits: { seconds: countIn(seconds), megabytes: countIn(megabytes) },
    estimates: Object.fromEntries(values),
    runs: read,
    isRunning: false,
  };
}

/** Those of these entrants, in their order. */
export function runsIn(runs: unknown, entrants: readonly Entrant[]): Run[] {
  const stored = listIn(runs).map(fieldsOf);
  return entrants.flatMap((entrant): Run[] => {
    const run = stored.find(({ id }) => id === entrant.id);
    if (!run) return [];
    const [answer, failure] = [figuresIn(run.answer), textIn(run.failure)];
    const [estimate, tableBytes, maxDepth] = [run.estimate, run.tableBytes, run.maxDepth].map(
      countIn,
    );
    const phase = run.phase === "finished" || run.phase === "skipped" ? run.phase : "stopped";
    return [{ ...entrant, phase, answer, failure, estimate, tableBytes, maxDepth }];
  });
}

/** Without the moves, of which a depth-first search has up to a million. */
export function figuresIn(answer: unknown): Figures | undefined {
  const fields = fieldsOf(answer);
  const [lower_bound, nodes, seconds] = [fields.lower_bound, fields.nodes, fields.seconds].map(
    countIn,
  );
  const status = textIn(fields.status) as Result["status"] | undefined;
  if (!status || lower_bound === undefined || nodes === undefined || seconds === undefined)
    return undefined;
  return {
    status,
    length: countIn(fields.length),
    lower_bound,
    nodes,
    seconds,
    statistics: statisticsIn(fields.statistics),
    stopped_by: textIn(fields.stopped_by) as Result["stopped_by"],
    coded: messageIn(fields.coded),
  };
}

function statisticsIn(statistics: unknown): Figures["statistics"] {
  const fields = fieldsOf(statistics);
  const [expanded, peak_bytes] = [countIn(fields.expanded), countIn(fields.peak_bytes)];
  if (expanded === undefined || peak_bytes === undefined) return undefined;
  const iterations = listIn(fields.iterations).flatMap((one) => {
    const [bound, generated] = [countIn(fieldsOf(one).bound), countIn(fieldsOf(one).generated)];
    return bound === undefined || generated === undefined ? [] : [{ bound, generated }];
  });
  return { expanded, peak_bytes, iterations };
}

/** `say` falls back on the English if the arguments do not suit the code. */
function messageIn(message: unknown): Message | undefined {
  const { code, args, english } = fieldsOf(message);
  const isMessage = /^[a-z]+\./.test(textIn(code) ?? "") && textIn(english);
  return isMessage ? ({ code, args: fieldsOf(args), english } as Message) : undefined;
}

export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value ?? {});
export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textIn = (value: unknown) => (typeof value === "string" ? value : undefined);
export const countIn = (value: unknown) =>
  typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : undefined;
