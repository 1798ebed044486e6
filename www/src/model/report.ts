/** What the page says about the puzzle: a status for programs and a sentence for people. */

import type { Answer } from "../engine";
import type { Draft, Fault } from "../engine/messages";
import type { Search } from "./solver";
import { countOf, duration, roughly } from "./words";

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

const INVITATIONS = {
  cube: "Paint your cube’s colours on the net, paste it, or scramble. Then press Solve.",
  tiles: "Slide or arrange the tiles, paste a board, or scramble. Then press Solve.",
};

export function reportIdle({ kind }: Draft): Report {
  return { status: "idle", tone: "plain", headline: "Ready", detail: INVITATIONS[kind] };
}

/** Text or a link that gave no puzzle at all. */
export function reportUnread(source: "text" | "link", { message }: Fault): Report {
  return {
    status: "invalid",
    tone: "bad",
    headline: `That ${source} cannot be read.`,
    detail: message,
  };
}

export function reportFault(puzzle: Draft, { status, message, incomplete }: Fault): Report {
  // Someone part-way through painting has done nothing wrong.
  if (incomplete) {
    return { status, tone: "plain", headline: "Not finished yet.", detail: message };
  }
  const noun = puzzle.kind === "cube" ? "cube" : "board";
  const headline =
    status === "unsolvable" ? `This ${noun} cannot be solved.` : `Not a real ${noun} yet.`;
  return { status, tone: "bad", headline, detail: message };
}

export function reportSearch({ working, answer, failure }: Search): Report {
  const bounds = boundsOf(answer);
  const effort = answer?.nodes
    ? `${roughly(answer.nodes)} ${answer.nodes === 1 ? "position" : "positions"} in ${duration(answer.seconds)}`
    : undefined;
  const activity = working ? activityOf(answer) : undefined;
  const remark = [failure, answer?.message, ...(answer?.remarks ?? [])].filter(Boolean).join(" ");

  if (!bounds) {
    if (working) return { status: "working", tone: "plain", headline: "Solving…", activity };
    return {
      status: failure ? "stopped" : (answer?.status ?? "stopped"),
      tone: failure ? "bad" : "plain",
      headline: failure ? "The search failed." : "Stopped with no answer.",
      detail: remark || "Press Solve to try again.",
    };
  }

  const moves = countOf(bounds.upper, "move");
  // The solver's word and its bounds must both say so: a false "shortest" is the worst fault.
  if (!working && answer?.status === "optimal" && bounds.lower === bounds.upper) {
    const headline = `${moves}, proven shortest`;
    const detail = bounds.upper === 0 ? "It is solved already. Try Scramble." : remark;
    return { status: "optimal", tone: "good", headline, detail, effort, bounds };
  }
  const sentences = [
    bounds.lower > 1 && `Nothing shorter than ${bounds.lower.toLocaleString("en")} exists.`,
    !working && "Not proven shortest.",
    remark,
  ];
  return {
    status: working ? "working" : "unproven",
    tone: "plain",
    headline: `${moves}.`,
    detail: sentences.filter(Boolean).join(" "),
    activity,
    effort,
    bounds,
  };
}

function boundsOf(answer: Answer | undefined): Report["bounds"] {
  if (answer?.length === undefined || answer.length < 0) return undefined;
  return { lower: answer.lower_bound, upper: answer.length };
}

function activityOf(answer: Answer | undefined): Report["activity"] {
  const activity = answer?.activity;
  switch (activity?.kind) {
    case undefined:
    case "searching":
      return { text: "Searching…" };
    case "improving":
      return { text: answer?.length ? "Looking for shorter…" : "Searching…" };
    case "checking": {
      const left = activity.outlook?.seconds_left ?? 0;
      const wait = left >= 2 ? ` about ${duration(left)} left` : "";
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
