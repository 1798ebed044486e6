/** Words for the named partial goals. */

import type { GoalView } from "../engine/messages";
import { type Phrase, phrase, type Said, t } from "../messages";
import { colourAt, FACES, type Face } from "./faces";
import { colourOf, type Scheme } from "./scheme";

export const STAGES: Record<string, Phrase> = {
  cross: phrase("stage::Cross"),
  xcross: phrase("stage::X-cross"),
  f2l: phrase("stage::F2L"),
  oll: phrase("stage::OLL"),
  eo: phrase("stage::EO"),
  eoline: phrase("stage::EOLine"),
  dr: phrase("stage::DR"),
  htr: phrase("stage::HTR"),
  "first-block": phrase("stage::First block"),
};

const AXES = ["U–D", "R–L", "F–B"];

function stageOn(stage: string, colour: string | null, scheme: Scheme): Said {
  const name = STAGES[stage] ?? phrase("goal::your own");
  if (stage === "htr") return name;
  if (!colour) return phrase("{stage}, any colour", { stage: name });
  // Cubers name it by its last face, which is opposite the one that it is built on.
  const far = FACES[(FACES.indexOf(colour.charAt(0) as Face) + 3) % 6] ?? "U";
  if (stage === "oll")
    return phrase("{stage} of the {colour} face", { stage: name, colour: colourOf(scheme, far) });
  if (stage === "eo" || stage === "dr") {
    const axis = AXES.find((faces) => faces.includes(far)) ?? far;
    return phrase("{stage} on the {axis} axis", { stage: name, axis });
  }
  return phrase("{stage} on {colour}", {
    stage: name,
    colour: colourOf(scheme, colourAt(colour, 0)),
  });
}

export function nameOfGoal({ stage, colour }: GoalView, scheme: Scheme): Said {
  return stage ? stageOn(stage, colour, scheme) : phrase("goal::your own");
}

/** Which of several ways a finished position has met its goal in, or nothing if there is only one. */
export function wayMet(
  { stage, colour, met: [way] }: GoalView,
  scheme: Scheme,
): string | undefined {
  if (!stage || !way || stage === "htr" || (colour && stage !== "xcross")) return undefined;
  const goal = stageOn(stage, way, scheme);
  if (stage !== "xcross") return t("These moves build: {goal}.", { goal });
  const [first, second] = [colourOf(scheme, colourAt(way, 1)), colourOf(scheme, colourAt(way, 2))];
  return t("These moves build: {goal}, with the {first}–{second} slot.", { goal, first, second });
}
