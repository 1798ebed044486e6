import type { Rules } from "../../../engine/rules";
import { phrase, type Said } from "../../../messages";
import { FACES } from "../../../model/faces";
import { colourName, type Scheme } from "../../../model/scheme";

export interface ReadGoal {
  /** Absent if the text cannot be read. A goal that reads may still have a fault. */
  stickers?: string;
  fault?: Said;
  /** How it was read. */
  remarks: Said[];
}

/** A goal for a cube that is held with the colours of `scheme`. */
export function readGoal(rules: Rules, text: string, scheme: Scheme): ReadGoal {
  const alone = rules.read(text, { kind: "cube" });
  // The rules turn a goal to match its start, if the two are written alike: in colours, or as moves.
  const start = alone.colours && !alone.coded.is_turned ? solvedIn(scheme) : "U U'";
  const { draft, fault, coded } = rules.read(start, {
    kind: "cube",
    goal: text,
    colours: [...scheme],
  });
  const form = alone.coded.read_as;
  return {
    stickers: draft?.kind === "cube" ? draft.goal : undefined,
    fault: fault?.coded,
    remarks: [
      ...(form && alone.draft ? [phrase("Read as: {form}.", { form })] : []),
      ...coded.remarks,
    ],
  };
}

/** With labels, since the rules would guess the order of bare faces from the usual arrangement. */
function solvedIn(scheme: Scheme): string {
  return FACES.map((face) => `${face}:${` ${colourName(scheme, face)}`.repeat(9)}`).join("\n");
}
