/**
 * Stickers that follow from the others. They are worked out afresh from what was painted and never
 * stored in it, so a suggestion cannot outlive its reason or get in the way of the next stroke.
 */

import type { Draft, Fault } from "../../../engine/messages";
import type { Rules } from "../../../engine/rules";
import { SOLVED, UNKNOWN } from "../../../model/faces";
import type { Scheme } from "../../../model/scheme";
import type { CubeDraft } from "../edits";

/** `stickers`, with each empty one that can have only one colour filled in. */
export function withSuggestions(rules: Rules, stickers: string): string {
  if (!stickers.includes(UNKNOWN)) return stickers;
  const filled = rules.filled({ kind: "cube", start: stickers, goal: SOLVED });
  return filled.kind === "cube" ? filled.start : stickers;
}

export function completion(rules: Rules, draft: CubeDraft): Draft | undefined {
  // A partial goal takes the cube as it is, once the pieces that matter are known.
  if (!(draft.start + draft.goal).includes(UNKNOWN) || rules.goalView(draft)) return undefined;
  const filled = rules.filled(draft);
  return filled.kind === "cube" && !(filled.start + filled.goal).includes(UNKNOWN)
    ? filled
    : undefined;
}

/** What is wrong with one position taken alone, whatever the state of the other. */
export function faultOf(rules: Rules, stickers: string, scheme: Scheme): Fault | undefined {
  return rules.check({ kind: "cube", start: stickers, goal: SOLVED }, scheme) ?? undefined;
}
