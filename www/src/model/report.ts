/** What the page says about the puzzle: a status for programs and a sentence for people. */

import type { Answer } from "../engine";
import type { Fault, Message } from "../engine/messages";
import type { Counting } from "./counting";
import type { Source } from "./editor";
import type { Search } from "./solver";
import type { Traits } from "./traits";
import { countOf, duration, estimate, exactly, roughly, YEAR_SECONDS } from "./words";

export interface Report {
  status: Answer["status"] | "idle" | "working";
  tone: "plain" | "good" | "bad";
  headline: string;
  detail?: string;
  /** What the search is doing, and how far through that it is. */
  activity?: { text: string; fraction?: number };
  /** The work done. */
  effort?: string;
  /** Present once there is a solution. */
  bounds?: { lower: number; upper: number };
}

export function reportIdle({ invitation }: Traits, isAtGoal: boolean): Report {
  const detail = isAtGoal ? invitation : "Press Solve to find the fewest moves.";
  return { status: "idle", tone: "plain", headline: "Ready", detail };
}

export const REPORT_DETERMINED: Report = {
  status: "idle",
  tone: "plain",
  headline: "Ready",
  detail: "The small stickers follow from the others. Check them, then press Solve.",
};

/** Text or a link that gave no puzzle at all. */
export function reportUnread(source: Source, { message, choices: [choice] }: Fault): Report {
  if (choice) {
    return {
      status: "invalid",
      tone: "plain",
      headline: "Which do you mean?",
      detail: choice.cause,
    };
  }
  return {
    status: "invalid",
    tone: "bad",
    headline: `That ${source} cannot be read.`,
    detail: message,
  };
}

export function reportFault({ noun }: Traits, { status, message, incomplete }: Fault): Report {
  // Someone part-way through painting has done nothing wrong.
  if (incomplete) {
    return { status, tone: "plain", headline: "Keep painting", detail: message };
  }
  const headline =
    status === "unsolvable" ? `This ${noun} cannot be solved.` : `Not a real ${noun} yet.`;
  return { status, tone: "bad", headline, detail: message };
}

export function reportSearch(search: Search, counting: Counting): Report {
  const { working, answer, failure, nearest } = search;
  const bounds = boundsOf(answer);
  const effort = answer?.nodes
    ? `${countOf(answer.nodes, "position", roughly)} in ${duration(answer.seconds)}`
    : undefined;
  const activity = working ? activityOf(search) : undefined;
  // Whoever pressed Stop knows it, and a search that is taken up again has left its last stop behind.
  const stop = !working && answer?.stopped_by !== "interrupt" && answer?.message;
  const remarks = (answer?.remarks ?? []).map((remark) => remarkInWords(remark, working));
  const remark = joined(failure, stop, ...remarks);

  if (!bounds) {
    if (working) return { status: "working", tone: "plain", headline: "Solving…", activity };
    return {
      status: failure ? "stopped" : (answer?.status ?? "stopped"),
      tone: failure ? "bad" : "plain",
      headline: failure ? "The search failed." : "Stopped with no answer.",
      detail: remark || "Press Solve to try again.",
    };
  }

  const moves = counting.inWords(bounds.upper);
  const listed = answer?.moves.length ?? 0;
  const counted = listed > 0 && counting.measure.value.explain(listed);
  // The solver's word and its bounds must both say so: a false "shortest" is the worst fault.
  if (!working && answer?.status === "optimal" && bounds.lower === bounds.upper) {
    if (nearest) {
      const headline = bounds.upper === 0 ? "No move gets closer." : `Nearly solved in ${moves}`;
      const left =
        bounds.upper === 0
          ? nearest.without_moves.english
          : `${nearest.message} No fewer moves end that way.`;
      const detail = joined(left, counted, remark);
      return { status: "optimal", tone: "plain", headline, detail, effort, bounds };
    }
    const headline = `${moves}, proven shortest`;
    const detail =
      bounds.upper === 0 ? "It is solved already. Try Scramble." : joined(counted, remark);
    return { status: "optimal", tone: "good", headline, detail, effort, bounds };
  }
  const sentences = [
    bounds.lower > 1 && `Nothing shorter than ${exactly(bounds.lower)} exists.`,
    !working && "Not proven shortest.",
    nearest?.message,
    counted,
    remark,
  ];
  return {
    status: working ? "working" : "unproven",
    tone: "plain",
    headline: `${moves}.`,
    detail: joined(...sentences),
    activity,
    effort,
    bounds,
  };
}

function remarkInWords({ code, english }: Message, working: boolean): string | false {
  // The report gives the bound as it now stands, and a search that has ended is not going on.
  return code === "solve.resumed" ? working && "Going on from a saved search." : english;
}

function joined(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

function boundsOf(answer: Answer | undefined): Report["bounds"] {
  if (answer?.length === undefined || answer.length < 0) return undefined;
  return { lower: answer.lower_bound, upper: answer.length };
}

function activityOf({ answer, options }: Search): Report["activity"] {
  const activity = answer?.activity;
  switch (activity?.kind) {
    case undefined:
    case "searching":
      return { text: "Searching…" };
    case "improving":
      return { text: answer?.length ? "Looking for shorter…" : "Searching…" };
    case "checking": {
      const left = activity.outlook?.at_most_seconds ?? 0;
      const wait = left >= 2 && left <= YEAR_SECONDS ? ` at most ${estimate(left)} left` : "";
      if (options.all && answer?.length === activity.length) {
        return { text: "Listing every shortest solution…", fraction: activity.fraction };
      }
      return { text: `Checking ${activity.length}…${wait}`, fraction: activity.fraction };
    }
    case "downloading":
      return { text: "Downloading tables for the proof…", fraction: activity.fraction };
    case "loading":
      return { text: "Loading tables for the proof…", fraction: activity.fraction };
    case "building":
      return { text: "Building tables for the proof…", fraction: activity.fraction };
  }
}
