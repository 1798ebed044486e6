/** Painting, which needs no rules. A change of nothing returns the draft that it was given. */

import type { Draft, Side } from "../../engine/messages";
import { CENTRES, type Colour, colourAt, isCentre, STICKERS, UNKNOWN } from "../../model/faces";
import { colourName, faceWith, type Scheme } from "../../model/scheme";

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

/** The stickers that look under `to` as these do under `from`, but for the centres. */
export function keepingColours(stickers: string, from: Scheme, to: Scheme): string {
  return STICKERS.map((sticker) => {
    const colour = colourAt(stickers, sticker);
    return isCentre(sticker) ? colour : (faceWith(to, colourName(from, colour)) ?? UNKNOWN);
  }).join("");
}
