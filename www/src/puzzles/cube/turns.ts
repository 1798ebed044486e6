/** Between the model's moves and the turns that the views draw and speak of. */

import type { Move, Notation } from "../../engine/messages";
import { sentences, t } from "../../messages";
import { partsOf } from "../../model/faces";
import type { Step } from "../../model/player";
import { colourOf, type Scheme } from "../../model/scheme";
import type { Turn, Twist } from "./scene";

export function nameOf({ face, quarters }: Turn): string {
  return face + (quarters === 2 ? "2" : quarters === 1 ? "" : "'");
}

/** In playback a turn takes this much of its beat, and the rest is a pause in which to see the result. */
export const TURNING = 0.7;

export function twistOf(step: Step | undefined, milliseconds: number): Twist | undefined {
  if (typeof step?.move !== "string") return undefined;
  const turn = partsOf(step.move);
  return { ...turn, quarters: step.undone ? -turn.quarters : turn.quarters, milliseconds };
}

/** The faces on either side of a slice, and the way that it goes: clockwise, then back. */
const SLICES = {
  L: ["L", "R", "down", "up"],
  D: ["U", "D", "right", "left"],
  F: ["F", "B", "clockwise", "anticlockwise"],
} as const;

/** `scheme` may be from before the move or after it: the faces beside a slice keep their places. */
export function instruction(move: Move, scheme: Scheme): string {
  const { face, quarters, isSlice, isWide } = partsOf(`${move}`);
  if (isWide)
    return t(
      "Turn the {colour} face and the layer behind it {way, select, half {half way round} clockwise {a quarter clockwise} other {a quarter anticlockwise}}",
      {
        colour: colourOf(scheme, face),
        way: quarters === 2 ? "half" : quarters === 1 ? "clockwise" : "anticlockwise",
      },
    );
  if (!isSlice) {
    const colour = colourOf(scheme, face);
    if (quarters === 2) return t("Turn the {colour} face half way round", { colour });
    return quarters === 1
      ? t("Turn the {colour} face a quarter clockwise", { colour })
      : t("Turn the {colour} face a quarter anticlockwise", { colour });
  }
  const [near, far, forth, back] = SLICES[face === "L" || face === "D" ? face : "F"];
  const sides = { near: colourOf(scheme, near), far: colourOf(scheme, far) };
  if (quarters === 2)
    return t("Turn the middle layer between {near} and {far} half way round", sides);
  return t(
    "Turn the middle layer between {near} and {far} a quarter {way, select, down {down} up {up} right {to the right} left {to the left} clockwise {clockwise} other {anticlockwise}}",
    { ...sides, way: quarters === 1 ? forth : back },
  );
}

export function legend(notation: Notation, moves: readonly Move[]): string {
  const hasSlices = moves.some((move) => partsOf(`${move}`).isSlice);
  const hasWide = moves.some((move) => partsOf(`${move}`).isWide);
  if (notation === "colours")
    return sentences(
      t("A centre’s colour in the twelve-line net, then clockwise quarter turns."),
      hasSlices && t("Two together are one turn of the layer between them."),
      hasWide && t("A wide turn is written as the turn of the opposite face."),
    );
  return sentences(
    t("A letter turns that face clockwise; ' is anticlockwise, 2 a half turn."),
    hasSlices &&
      t(
        "M, E and S turn a middle layer like L, D and F, and later letters go by how the cube is then held.",
      ),
    hasWide &&
      t(
        "Rw or r turns R and the layer behind it, and later letters go by how the cube is then held.",
      ),
  );
}
