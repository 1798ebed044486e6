/** A race as its puzzle's record holds it: the figures of the runs that have ended, with no moves or trees. */

import type { Result } from "../../engine";
import type { Message } from "../../engine/messages";
import { heuristicsIn, type Repertoire } from "./methods";
import type { Figures, Run, Standings } from "./race";
import { fieldFor } from "./setup";

export interface KeptRace extends Pick<Standings, "began" | "estimates"> {
  runs: Pick<Run, "id" | "phase" | "answer" | "failure" | "tableBytes" | "maxDepth">[];
}

/** Nothing until some run has figures, so that a false start does not replace the race before it. */
export function keptOf({ began, estimates, runs }: Standings): KeptRace | undefined {
  const ended = runs.filter(({ phase }) => phase === "finished" || phase === "stopped");
  if (!ended.some(({ answer }) => answer)) return undefined;
  return {
    began,
    estimates,
    runs: ended.map(({ id, phase, answer, failure, tableBytes, maxDepth }) => {
      return { id, phase, answer: figuresIn(answer), failure, tableBytes, maxDepth };
    }),
  };
}

/** Storage may hold anything, so whatever is not of its type is left out. */
export function standingsIn(kept: unknown, repertoire: Repertoire): Standings | undefined {
  const { began, estimates, runs } = fieldsOf(kept);
  const stored = listIn(runs).map(fieldsOf);
  const read = fieldFor(repertoire).flatMap((entrant): Run[] => {
    const run = stored.find(({ id }) => id === entrant.id);
    if (!run) return [];
    const [answer, failure] = [figuresIn(run.answer), textIn(run.failure)];
    const [tableBytes, maxDepth] = [countIn(run.tableBytes), countIn(run.maxDepth)];
    const phase = run.phase === "finished" ? run.phase : "stopped";
    return [{ ...entrant, phase, answer, failure, tableBytes, maxDepth }];
  });
  if (!read.some(({ answer }) => answer)) return undefined;
  const values = heuristicsIn(repertoire).map((one) => [one, countIn(fieldsOf(estimates)[one])]);
  return {
    began: countIn(began) ?? 0,
    estimates: Object.fromEntries(values),
    runs: read,
    isRunning: false,
  };
}

function figuresIn(answer: unknown): Figures | undefined {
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

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value ?? {});
const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textIn = (value: unknown) => (typeof value === "string" ? value : undefined);
const countIn = (value: unknown) =>
  typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : undefined;
