/** Between the model's moves and the turns that the views draw. */

import { partsOf } from "../../model/faces";
import type { Step } from "../../model/player";
import type { Turn, Twist } from "./scene";

export function nameOf({ face, quarters }: Turn): string {
  return face + (quarters === 2 ? "2" : quarters === 1 ? "" : "'");
}

export function twistOf(step: Step | undefined, milliseconds: number): Twist | undefined {
  if (typeof step?.move !== "string") return undefined;
  const { face, quarters } = partsOf(step.move);
  return { face, quarters: step.undone ? -quarters : quarters, milliseconds };
}
