/** A race's results as words and on a log scale. */

import { type Phrase, phrase, say, sentences, t } from "../../messages";
import { causeOf, isSentence } from "../../messages/causes";
import { duration, exactly, inUnit, percent, roughly } from "../words";
import type { Figures, Run } from "./runner";

export interface Measure {
  name: Phrase;
  of(run: Run): number | undefined;
  write(value: number): string;
}

const BYTE_UNITS = ["byte", "kilobyte", "megabyte", "gigabyte"];

export function bytesInWords(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes * 1.0005)) / 3));
  return inUnit(bytes / 1000 ** power, BYTE_UNITS[power] ?? "byte", {
    maximumSignificantDigits: 3,
  });
}

function secondsInWords(seconds: number): string {
  if (seconds >= 0.01) return duration(seconds);
  return inUnit(seconds * 1000, "millisecond", { maximumSignificantDigits: 2 });
}

const inTenths = (value: number) => exactly(Math.round(value * 10) / 10);

/** A mean of counts keeps a decimal while it is small. */
const countInWords = (count: number) =>
  count < 100 ? inTenths(count) : exactly(Math.round(count));

/** Only the textbook searches count expansions and bytes. */
export const MEASURES = {
  generated: {
    name: phrase("nodes::Generated"),
    of: ({ answer }) => answer?.nodes,
    write: countInWords,
  },
  expanded: {
    name: phrase("nodes::Expanded"),
    of: ({ answer }) => answer?.statistics?.expanded,
    write: countInWords,
  },
  memory: {
    name: phrase("Memory"),
    of: ({ answer }) => answer?.statistics?.peak_bytes,
    write: bytesInWords,
  },
  time: { name: phrase("race::Time"), of: ({ answer }) => answer?.seconds, write: secondsInWords },
  length: { name: phrase("Length"), of: ({ answer }) => answer?.length, write: inTenths },
} satisfies Record<string, Measure>;

export type MeasureId = keyof typeof MEASURES;

/** Whether a run's counts are those of a whole search. */
export function isComplete({ answer, phase }: Run): boolean {
  if (answer?.status === "optimal") return true;
  return phase !== "running" && answer?.status === "unproven" && !answer.stopped_by;
}

/** It reached its limit of time or memory, or failed. */
export const hasRunOut = (run: Run) => run.phase === "finished" && !isComplete(run);

export function outcomeOf(run: Run): string {
  const { phase, activity, answer, failure } = run;
  if (phase === "waiting") return t("Waiting");
  if (phase === "skipped") return t("Skipped after an easier puzzle was too much");
  if (phase === "preparing") {
    if (!activity) return t("Getting ready…");
    return t(
      "{kind, select, loading {Loading tables, {percent}} downloading {Downloading tables, {percent}} other {Building tables, {percent}}}",
      { kind: activity.kind, percent: percent(activity.overall) },
    );
  }
  if (failure !== undefined) return failureInWords(failure);
  if (!answer) return phase === "running" ? t("Searching…") : t("Not run");
  if (answer.status === "optimal") return t("Proven shortest");
  // Depth-first and quick searches end of their own accord, with no proof.
  if (isComplete(run)) return t("Not proven shortest");
  return sentences(
    phase === "running" ? t("Searching…") : endingOf(answer),
    answer.lower_bound > 0 && t("Needs at least {moves}.", { moves: roughly(answer.lower_bound) }),
  );
}

function failureInWords(failure: string): string {
  const cause = causeOf(failure);
  return isSentence(failure)
    ? sentences(t("It failed."), say(cause))
    : t("It failed: {cause}.", { cause });
}

/** By the search's own word. The race may have been stopped after this run was over. */
function endingOf({ stopped_by, coded }: Figures): string {
  if (stopped_by === "time-limit") return t("Out of time.");
  if (stopped_by === "interrupt") return t("Stopped.");
  return coded ? say(coded) : t("It ended with no answer.");
}

/** An axis from a power of ten below the least positive value to one at or above the greatest. */
export function logScale(values: readonly number[]) {
  const powers = values.filter((value) => value > 0).map(Math.log10);
  const low = powers.length > 0 ? Math.ceil(Math.min(...powers)) - 1 : 0;
  const high = Math.max(low + 1, ...powers.map(Math.ceil));
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step)),
    /** From 0 to 1. */
    place: (value: number) => (value > 0 ? (Math.log10(value) - low) / (high - low) : 0),
  };
}
