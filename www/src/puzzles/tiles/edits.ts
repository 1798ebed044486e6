/** Arranging, which needs no rules. A change of nothing returns the draft that it was given. */

import type { Draft, Side } from "../../engine/messages";

export type TilesDraft = Extract<Draft, { kind: "tiles" }>;

export function swapped(draft: Draft, side: Side, cell: number, other: number): Draft {
  if (draft.kind !== "tiles") return draft;
  const [first, second] = [draft[side][cell], draft[side][other]];
  if (first === undefined || second === undefined || first === second) return draft;
  return { ...draft, [side]: draft[side].with(cell, second).with(other, first) };
}
