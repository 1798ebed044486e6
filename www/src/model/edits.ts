/** Changes to a draft that need no rules. One that changes nothing returns the draft it was given. */

import type { Draft, Side } from "../engine/messages";
import { CENTRES, type Colour } from "./faces";

export type CubeDraft = Extract<Draft, { kind: "cube" }>;
export type TilesDraft = Extract<Draft, { kind: "tiles" }>;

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

export function swapped(draft: Draft, side: Side, cell: number, other: number): Draft {
  if (draft.kind !== "tiles") return draft;
  const [first, second] = [draft[side][cell], draft[side][other]];
  if (first === undefined || second === undefined || first === second) return draft;
  return { ...draft, [side]: draft[side].with(cell, second).with(other, first) };
}

export function atGoal<D extends Draft>(draft: D): D {
  return { ...draft, start: draft.goal };
}
