/** Between the model's moves and the turns that the views draw and speak of. */

import type { Move, Notation } from "../../engine/messages";
import { type Face, partsOf } from "../../model/faces";
import type { Step } from "../../model/player";
import { colourName, type Scheme } from "../../model/scheme";
import type { Turn, Twist } from "./scene";

export function nameOf({ face, quarters }: Turn): string {
  return face + (quarters === 2 ? "2" : quarters === 1 ? "" : "'");
}

export function twistOf(step: Step | undefined, milliseconds: number): Twist | undefined {
  if (typeof step?.move !== "string") return undefined;
  const turn = partsOf(step.move);
  return { ...turn, quarters: step.undone ? -turn.quarters : turn.quarters, milliseconds };
}

/** The faces on either side of a slice, which keep their places, and the way that it goes: clockwise, then back. */
const SLICES: Partial<Record<Face, readonly [Face, Face, string, string]>> = {
  L: ["L", "R", "down", "up"],
  D: ["U", "D", "to the right", "to the left"],
  F: ["F", "B", "clockwise", "anticlockwise"],
};

/** `scheme` may be from before the move or after it. */
export function instruction(move: Move, scheme: Scheme): string {
  const { face, quarters, isSlice } = partsOf(`${move}`);
  const [near, far, forth, back] = (isSlice && SLICES[face]) || [
    face,
    face,
    "clockwise",
    "anticlockwise",
  ];
  const layer = isSlice
    ? `middle layer between ${colourName(scheme, near)} and ${colourName(scheme, far)}`
    : `${colourName(scheme, face)} face`;
  const way = quarters === 2 ? "half way round" : `a quarter ${quarters === 1 ? forth : back}`;
  return `Turn the ${layer} ${way}`;
}

export function legend(notation: Notation, moves: readonly Move[]): string {
  const [faces, slices] =
    notation === "colours"
      ? [
          "A centre’s colour in the twelve-line net, then clockwise quarter turns.",
          "Two together are one turn of the layer between them.",
        ]
      : [
          "A letter turns that face clockwise; ' is anticlockwise, 2 a half turn.",
          "M, E and S turn a middle layer like L, D and F, and later letters go by how the cube is then held.",
        ];
  return moves.some((move) => partsOf(`${move}`).isSlice) ? `${faces} ${slices}` : faces;
}
