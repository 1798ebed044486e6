/** A text that names no goal takes the partial goal on show, as Scramble does. */

import type { Draft, GoalView, Reading, Scan } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { colourAt, FACES, IGNORED, SOLVED, stickersOn } from "../../model/faces";
import { colourName, faceWith, isSameScheme, type Scheme } from "../../model/scheme";
import type { Coloured } from "../../model/traits";

const LINKS = ["read.link.link", "cube.viewer.link"];

export function leavesGoalOpen(rules: Rules, text: string, reading: Reading): boolean {
  const { draft, coded } = reading;
  if (draft?.kind !== "cube" || draft.goal !== SOLVED) return false;
  if (LINKS.includes(coded.read_as?.code ?? "")) return false;
  // Only this tells `-> solved` from no goal at all.
  const { remarks } = rules.read(text, { goal: "cross" }).coded;
  return !remarks.some(({ code }) => code === "read.goal.goal_replaced");
}

export function aimedAt(
  rules: Rules,
  { it: reading, scheme }: Coloured<Reading>,
  goal: Coloured<GoalView>,
): Pick<Reading, "draft" | "fault"> | undefined {
  if (reading.draft?.kind !== "cube") return undefined;
  // A set-up for the last layer is written for the cube as it is held, whatever its colours.
  const staysPut = goal.it.stage === "oll" && (!reading.colours || reading.coded.is_turned);
  const aim = goalFor(rules, goal, staysPut ? goal.scheme : scheme);
  if (rules.check({ kind: "cube", start: SOLVED, goal: aim })?.status === "invalid")
    return undefined;
  const draft: Draft = rules.after({ ...reading.draft, goal: aim }, []);
  // The goal may ignore the pieces that are missing.
  return { draft, fault: rules.check(reading.draft) ? rules.check(draft, scheme) : reading.fault };
}

/** The scanned cube with the goal on the colours that it was on, if those are now elsewhere. */
export function goalAfterScan(
  rules: Rules,
  goal: Coloured<GoalView>,
  scan: Scan,
): Draft | undefined {
  if (isSameScheme(goal.scheme, scan.colours)) return undefined;
  const draft: Draft = {
    kind: "cube",
    start: scan.stickers,
    goal: goalFor(rules, goal, scan.colours),
  };
  return rules.check(draft)?.status === "invalid" ? undefined : rules.after(draft, []);
}

/** On the same colours, for a cube that has them on other faces. */
function goalFor(rules: Rules, { it, scheme: from }: Coloured<GoalView>, to: Scheme): string {
  const { stage, colour, picture } = it;
  if (stage)
    return `${stage}:${colour ? faceWith(to, colourName(from, colourAt(colour, 0))) : "any"}`;
  if (isSameScheme(from, to)) return picture;
  const options = { kind: "cube", goal: inColours(picture, from) } as const;
  // No turn of the whole cube leads to a mirror image.
  return `${rules.read(inColours(SOLVED, to), options).draft?.goal ?? picture}`;
}

function inColours(stickers: string, scheme: Scheme): string {
  const word = (at: number) =>
    stickers[at] === IGNORED ? IGNORED : colourName(scheme, colourAt(stickers, at));
  return FACES.map((face) => `${face}: ${stickersOn(face).map(word).join(" ")}`).join("\n");
}
