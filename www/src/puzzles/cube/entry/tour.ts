/** The order in which a real cube's faces are shown, each the same way up as on the net. */

import type { Face } from "../../../model/faces";
import { colourName, type Scheme } from "../../../model/scheme";

export interface Stop {
  face: Face;
  /** The faces above, right of, below and left of it. */
  borders: readonly [Face, Face, Face, Face];
  /** How to get here from the stop before. */
  movement: string;
  /** The cube's pose in degrees: spun about its own upright axis, then tipped about the viewer's level one. */
  spin: number;
  tip: number;
}

const LEFT = "Turn the whole cube a quarter to the left.";

// biome-ignore format: a table
export const TOUR: readonly [Stop, ...Stop[]] = [
  { face: "U", borders: ["B", "R", "F", "L"], spin:    0, tip: -90, movement: "Centres never move, so go by them." },
  { face: "F", borders: ["U", "R", "D", "L"], spin:    0, tip:   0, movement: "Roll the whole cube a quarter upwards." },
  { face: "R", borders: ["U", "B", "D", "F"], spin:  -90, tip:   0, movement: LEFT },
  { face: "B", borders: ["U", "L", "D", "R"], spin: -180, tip:   0, movement: LEFT },
  { face: "L", borders: ["U", "F", "D", "B"], spin: -270, tip:   0, movement: LEFT },
  { face: "D", borders: ["F", "R", "B", "L"], spin: -360, tip:  90, movement: "Turn it left once more, then roll it upwards." },
];

export function stopAt(step: number): Stop {
  return TOUR[step] ?? TOUR[0];
}

/** "green centre towards you, white on top" */
export function holding({ face, borders }: Stop, scheme: Scheme, viewer: string): string {
  return `${colourName(scheme, face)} centre towards ${viewer}, ${colourName(scheme, borders[0])} on top`;
}
