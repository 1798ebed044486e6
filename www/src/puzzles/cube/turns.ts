/** Between the model's moves and the turns that the views draw and speak of. */

import type { Move } from "../../engine/messages";
import { partsOf } from "../../model/faces";
import type { Step } from "../../model/player";
import { colourName, type Scheme } from "../../model/scheme";
import type { Turn, Twist } from "./scene";

export function nameOf({ face, quarters }: Turn): string {
  return face + (quarters === 2 ? "2" : quarters === 1 ? "" : "'");
}

export function twistOf(step: Step | undefined, milliseconds: number): Twist | undefined {
  if (typeof step?.move !== "string") return undefined;
  const { face, quarters } = partsOf(step.move);
  return { face, quarters: step.undone ? -quarters : quarters, milliseconds };
}

export function instruction(move: Move, scheme: Scheme): string {
  const { face, quarters } = partsOf(`${move}`);
  const way =
    quarters === 2 ? "half way round" : `a quarter ${quarters === 1 ? "" : "anti"}clockwise`;
  return `Turn the ${colourName(scheme, face)} face ${way}`;
}
