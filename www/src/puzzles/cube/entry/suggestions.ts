/**
 * Stickers that follow from the others. They are worked out afresh from what was painted and never
 * stored in it, so a suggestion cannot outlive its reason or get in the way of the next stroke.
 */

import type { Draft, Fault } from "../../../engine/messages";
import type { Rules } from "../../../engine/rules";
import { sizeOf, solvedOf, UNKNOWN } from "../../../model/faces";
import type { Scheme } from "../../../model/scheme";
import { type AnyCube, isCube } from "../edits";

type Kind = AnyCube["kind"];

function alone(stickers: string, kind: Kind): AnyCube {
  return { kind, start: stickers, goal: solvedOf(sizeOf(stickers)) };
}

/** `stickers`, with each empty one that can have only one colour filled in. */
export function withSuggestions(rules: Rules, stickers: string, kind: Kind = "cube"): string {
  if (!stickers.includes(UNKNOWN)) return stickers;
  const filled = rules.filled(alone(stickers, kind));
  return isCube(filled) ? filled.start : stickers;
}

export function completion(rules: Rules, draft: AnyCube): Draft | undefined {
  // A partial goal takes the cube as it is, once the pieces that matter are known.
  if (!(draft.start + draft.goal).includes(UNKNOWN) || rules.goalView(draft)) return undefined;
  const filled = rules.filled(draft);
  return isCube(filled) && !(filled.start + filled.goal).includes(UNKNOWN) ? filled : undefined;
}

/** What is wrong with one position taken alone, whatever the state of the other. */
export function faultOf(
  rules: Rules,
  stickers: string,
  scheme: Scheme,
  kind: Kind = "cube",
): Fault | undefined {
  return rules.check(alone(stickers, kind), scheme) ?? undefined;
}
