/** Painting, which needs no rules. A change of nothing returns the draft that it was given. */

import type { Draft, Side } from "../../engine/messages";
import { CENTRES, type Colour } from "../../model/faces";

export type CubeDraft = Extract<Draft, { kind: "cube" }>;

export function painted(
  draft: Draft,
  sticker: number,
  colour: Colour,
  side: Side = "start",
): Draft {
  if (draft.kind !== "cube" || draft[side][sticker] === colour) return draft;
  return { ...draft, [side]: [...draft[side]].with(sticker, colour).join("") };
}

/** Keeps only the centres. */
export function cleared(cube: CubeDraft, side: Side = "start"): CubeDraft {
  return { ...cube, [side]: CENTRES };
}
