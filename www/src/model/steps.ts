/** A solution as a person carries it out: a step is one turn, or one push of tiles in a line. */

import type { Draft, Move } from "../engine/messages";
import type { Rules } from "../engine/rules";
import { FACE_NAMES, type Face, partsOf } from "./faces";
import type { Scheme } from "./scheme";
import { instruction } from "./words";

export interface HandStep {
  /** How many moves come before it. */
  from: number;
  moves: Move[];
  /** The way that its tiles go. */
  way?: string;
}

const WAYS: Record<string, string> = { U: "up", D: "down", L: "left", R: "right" };

/** What is seen from the front, for a clockwise turn and for an anticlockwise one. */
const SEEN: Record<Face, readonly [part: string, clockwise: string, anticlockwise: string]> = {
  U: ["The top row in front", "left", "right"],
  R: ["The right column in front", "up", "down"],
  F: ["The top of the front face", "right", "left"],
  D: ["The bottom row in front", "right", "left"],
  L: ["The left column in front", "down", "up"],
  B: ["The top of the back face", "left", "right"],
};

export function stepsOf(rules: Rules, start: Draft, moves: readonly Move[]): HandStep[] {
  if (start.kind === "cube") return moves.map((move, from) => ({ from, moves: [move] }));
  const letters = rules.writeMoves(start, moves, "tile-moves").split(" ");
  const steps: HandStep[] = [];
  moves.forEach((move, from) => {
    const [way, last] = [WAYS[letters[from] ?? ""], steps.at(-1)];
    if (last && last.way === way) last.moves.push(move);
    else steps.push({ from, moves: [move], way });
  });
  return steps;
}

/** What to do, and a second way to see it. */
export function stepInWords({ moves, way }: HandStep, scheme: Scheme): [string, string] {
  const [move] = moves;
  if (typeof move !== "string") {
    if (moves.length === 1) return [`Slide ${move} ${way}`, "It is next to the gap."];
    const tiles = new Intl.ListFormat("en-GB").format(moves.map(String));
    return [`Slide ${tiles} ${way}`, `Push ${moves.at(-1)}, and they move together.`];
  }
  const { face, quarters } = partsOf(move);
  const turn = instruction(move, scheme);
  if (quarters === 2) return [turn, `It is the ${FACE_NAMES[face]} face. Either way will do.`];
  const [part, clockwise, anticlockwise] = SEEN[face];
  return [turn, `${part} goes ${quarters === 1 ? clockwise : anticlockwise}.`];
}
