/** What the page says about the puzzle: a status for programs and a sentence for people. */

import type { Answer } from "../engine";
import { isListed } from "../engine/manifest";
import type { Fault, Message } from "../engine/messages";
import { type Phrase, say, sentences, t } from "../messages";
import { causeOf } from "../messages/causes";
import type { Counting } from "./counting";
import type { Source } from "./reading";
import type { Search } from "./solver";
import type { Traits } from "./traits";
import { duration, estimate, roughly, YEAR_SECONDS } from "./words";

export interface Report {
  status: Answer["status"] | "idle" | "working";
  tone: "plain" | "good" | "bad";
  headline: string;
  /** The part of the headline that counts the moves. */
  count?: string;
  detail?: string;
  /** What the search is doing, and how far through that it is. */
  activity?: { text: string; fraction?: number };
  /** The work done. */
  effort?: string;
  /** Present once there is a solution. */
  bounds?: { lower: number; upper: number };
}

function idle(headline: string, detail?: string): Report {
  return { status: "idle", tone: "plain", headline, detail };
}

export function reportAtGoal({ verdicts }: Traits): Report {
  return idle(t("The fewest moves, with proof"), say(verdicts.invitation));
}

export function reportGoalMet(): Report {
  return idle(t("The goal is met already."), t("Try Scramble, or choose another goal."));
}

/** What is said as the last move is made. */
export function arrivalInWords(isPartial: boolean): string {
  return isPartial ? t("Goal reached!") : t("Solved!");
}

export function reportReady(isChallenge: boolean): Report {
  const detail = isChallenge
    ? t("Take the challenge, or press Solve to see the answer.")
    : t("Press Solve to find the fewest moves.");
  return idle(t("Ready"), detail);
}

/** For a solution that came with the puzzle, which no solver has vouched for. */
export function reportGiven(moves: Phrase): Report {
  return idle(t("{moves}.", { moves }), t("Only Solve can prove how few are needed."));
}

/** Programs still get the true status. */
export function reportArranging(fault: Fault | undefined): Report {
  const words = idle(t("Arranging"), t("Press Solve when it looks like yours."));
  return { ...words, status: fault?.status ?? "idle" };
}

export function reportDetermined(): Report {
  const detail = t("The small stickers follow from the others. Check them, then press Solve.");
  return idle(t("Ready"), detail);
}

/** Text or a link that gave no puzzle at all. */
export function reportUnread(source: Source, { coded, choices: [choice] }: Fault): Report {
  if (choice) {
    const headline = t("Which do you mean?");
    return { status: "invalid", tone: "plain", headline, detail: say(choice.coded.cause) };
  }
  const headline = t(
    "{source, select, link {That link} file {That file} other {That text}} cannot be read.",
    { source },
  );
  return { status: "invalid", tone: "bad", headline, detail: say(coded) };
}

export function reportFault({ verdicts }: Traits, { status, coded, incomplete }: Fault): Report {
  // Someone part-way through painting has done nothing wrong.
  if (incomplete)
    return { status, tone: "plain", headline: t("Keep painting"), detail: say(coded) };
  const headline = say(status === "unsolvable" ? verdicts.unsolvable : verdicts.unreal);
  return { status, tone: "bad", headline, detail: say(coded) };
}

export function reportSearch(search: Search, counting: Counting, isPartial = false): Report {
  const { working, answer, nearest } = search;
  if (answer?.status === "unsolvable") {
    const detail = answer.coded && say(answer.coded);
    return {
      status: "unsolvable",
      tone: "plain",
      headline: t("Out of reach of these moves."),
      detail,
    };
  }
  const bounds = boundsOf(answer);
  const effort = effortOf(answer);
  const activity = working ? activityOf(search) : undefined;
  const remark = remarksOn(search, counting);

  if (!bounds) {
    // Under some rules the first answer is the shortest, and comes only as its proof ends.
    const lower = search.failure === undefined ? (answer?.lower_bound ?? 0) : 0;
    const bound = lower > 1 && t("Nothing shorter than {lower, number} exists.", { lower });
    if (working) {
      const detail = bound ? sentences(t("No solution yet."), bound) : undefined;
      return { status: "working", tone: "plain", headline: t("Solving…"), detail, activity };
    }
    const hasFailed = search.failure !== undefined;
    return {
      status: hasFailed ? "stopped" : (answer?.status ?? "stopped"),
      tone: hasFailed ? "bad" : "plain",
      headline: hasFailed ? t("The search failed.") : t("Stopped with no answer."),
      detail: sentences(bound, remark) || t("Press Solve to try again."),
    };
  }

  const moves = counting.count(bounds.upper);
  if (search.isRecalling)
    return { ...idle(t("{moves}.", { moves }), t("Opening the saved proof…")), bounds };
  // The solver's word and its bounds must both say so: a false "shortest" is the worst fault.
  if (!working && answer?.status === "optimal" && bounds.lower === bounds.upper) {
    const proven = { status: "optimal", count: say(moves), effort, bounds } as const;
    if (nearest) {
      const [headline, left] =
        bounds.upper === 0
          ? [t("No move gets closer."), say(nearest.without_moves)]
          : [
              t("Nearly solved in {moves}", { moves }),
              sentences(say(nearest.coded), t("No fewer moves end that way.")),
            ];
      return { ...proven, tone: "plain", headline, detail: sentences(left, remark) };
    }
    const detail =
      bounds.upper > 0
        ? remark
        : answer.moves.length > 0
          ? t("A free U turn is enough.")
          : isPartial
            ? t("The goal is met already.")
            : t("It is solved already. Try Scramble.");
    return { ...proven, tone: "good", headline: t("{moves}, proven shortest", { moves }), detail };
  }
  return {
    status: working ? "working" : "unproven",
    tone: "plain",
    headline: t("{moves}.", { moves }),
    detail: sentences(
      bounds.lower > 1 && t("Nothing shorter than {lower, number} exists.", bounds),
      !working && t("Not proven shortest."),
      nearest && say(nearest.coded),
      remark,
    ),
    activity,
    effort,
    bounds,
  };
}

function remarksOn({ working, answer, failure, ownLength }: Search, counting: Counting): string {
  // Whoever pressed Stop knows it, and a search that is taken up again has left its last stop behind.
  const stop = !working && answer?.stopped_by !== "interrupt" && answer?.coded;
  return sentences(
    failure !== undefined && say(causeOf(failure)),
    stop && say(stop),
    !working &&
      ownLength !== undefined &&
      t("This method found {moves}.", { moves: counting.count(ownLength) }),
    ...(answer?.remarks ?? []).map((remark) => remarkInWords(remark, working)),
  );
}

function remarkInWords(remark: Message, working: boolean): string | false {
  // The report gives the bound as it now stands, and a search that has ended is not going on.
  return remark.code === "solve.resumed"
    ? working && t("Going on from a saved search.")
    : say(remark);
}

function boundsOf(answer: Answer | undefined): Report["bounds"] {
  if (answer?.length === undefined || answer.length < 0) return undefined;
  return { lower: answer.lower_bound, upper: answer.length };
}

function effortOf(answer: Answer | undefined): string | undefined {
  if (!answer?.nodes) return undefined;
  const { nodes, seconds } = answer;
  const args = { nodes, roughly: roughly(nodes), time: duration(seconds) };
  return t("{nodes, plural, one {# position} other {{roughly} positions}} in {time}", args);
}

function activityOf({ answer, options }: Search): Report["activity"] {
  const activity = answer?.activity;
  switch (activity?.kind) {
    case undefined:
    case "searching":
      return { text: t("Searching…") };
    case "improving":
      return { text: answer?.length ? t("Looking for shorter…") : t("Searching…") };
    case "checking": {
      const { length, fraction } = activity;
      if (options.all && answer?.length === length)
        return { text: t("Listing every shortest solution…"), fraction };
      if (options.within && (answer?.length ?? Infinity) < length)
        return { text: t("Listing solutions of length {length}…", { length }), fraction };
      const left = activity.outlook?.at_most_seconds ?? 0;
      const text =
        left >= 2 && left <= YEAR_SECONDS
          ? t("Checking {length}… at most {wait} left", { length, wait: estimate(left) })
          : t("Checking {length}…", { length });
      return { text, fraction };
    }
    case "downloading":
      return { text: t("Downloading tables for the proof…"), fraction: activity.fraction };
    case "loading":
      return { text: t("Loading tables for the proof…"), fraction: activity.fraction };
    case "building":
      if (!isListed(activity.table))
        return { text: t("Working out a table for these rules…"), fraction: activity.fraction };
      return { text: t("Building tables for the proof…"), fraction: activity.fraction };
  }
}
