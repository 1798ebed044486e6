/** Painting. A change of nothing returns the draft that it was given. */

import type { Draft, Side } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import {
  blankOf,
  type Colour,
  colourAt,
  IGNORED,
  isCentre,
  STICKERS,
  sizeOf,
  UNKNOWN,
} from "../../model/faces";
import { colourName, faceWith, type Scheme } from "../../model/scheme";

export type CubeDraft = Extract<Draft, { kind: "cube" }>;
/** A cube of either size. */
export type AnyCube = Extract<Draft, { start: string }>;

export function isCube(draft: Draft): draft is AnyCube {
  return typeof draft.start === "string";
}

/** A cube copied with the wrong centres can be legal, and then only this tells it from a scramble. */
let paintedLast = "";

/** The start as the last stroke of this visit left it. */
export function lastPainted(): string {
  return paintedLast;
}

export function painted(
  draft: Draft,
  sticker: number,
  colour: Colour,
  side: Side = "start",
): Draft {
  if (!isCube(draft) || draft[side][sticker] === colour) return draft;
  const stickers = [...draft[side]].with(sticker, colour).join("");
  if (side === "start") paintedLast = stickers;
  return { ...draft, [side]: stickers };
}

/** With a partial goal as a picture that takes paint. What follows a `/` tells how the centres have moved since it was set. */
export function withGoalDrawn(rules: Rules, cube: CubeDraft): CubeDraft {
  const asSet = { ...cube, goal: cube.goal.replace(/\/.*/, "") };
  return { ...cube, goal: rules.goalView(asSet)?.picture ?? cube.goal };
}

/** Keeps only the centres. */
export function cleared<Cube extends AnyCube>(cube: Cube, side: Side = "start"): Cube {
  return { ...cube, [side]: blankOf(sizeOf(cube.start)) };
}

/** The stickers that look under `to` as these do under `from`, but for the centres. */
export function keepingColours(stickers: string, from: Scheme, to: Scheme): string {
  return STICKERS.map((sticker) => {
    const colour = colourAt(stickers, sticker);
    return isCentre(sticker) || colour === IGNORED
      ? colour
      : (faceWith(to, colourName(from, colour)) ?? UNKNOWN);
  }).join("");
}
