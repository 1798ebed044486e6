/** The order in which a real cube's faces are shown, each the same way up as on the net. */

import { sentences, t } from "../../../messages";
import type { Face, Size } from "../../../model/faces";
import { colourOf, type Scheme } from "../../../model/scheme";

export interface Stop {
  face: Face;
  /** The faces above, right of, below and left of it. */
  borders: readonly [Face, Face, Face, Face];
  /** The cube's pose in degrees: spun about its own upright axis, then tipped about the viewer's level one. */
  spin: number;
  tip: number;
}

// biome-ignore format: a table
export const TOUR: readonly [Stop, ...Stop[]] = [
  { face: "U", borders: ["B", "R", "F", "L"], spin:    0, tip: -90 },
  { face: "F", borders: ["U", "R", "D", "L"], spin:    0, tip:   0 },
  { face: "R", borders: ["U", "B", "D", "F"], spin:  -90, tip:   0 },
  { face: "B", borders: ["U", "L", "D", "R"], spin: -180, tip:   0 },
  { face: "L", borders: ["U", "F", "D", "B"], spin: -270, tip:   0 },
  { face: "D", borders: ["F", "R", "B", "L"], spin: -360, tip:  90 },
];

export function stopAt(step: number): Stop {
  return TOUR[step] ?? TOUR[0];
}

/** How far the tour has got, and how to get to this stop from the one before. */
export function movementTo(step: number, size: Size = 3): string {
  return sentences(
    t("Face {number} of {total}.", { number: step + 1, total: TOUR.length }),
    step === 0 && size === 2
      ? t("It has no centres, so begin anywhere.")
      : movement(stopAt(step).face),
  );
}

function movement(face: Face): string {
  if (face === "U") return t("Centres never move, so go by them.");
  if (face === "F") return t("Roll the whole cube a quarter upwards.");
  if (face === "D") return t("Turn it left once more, then roll it upwards.");
  return t("Turn the whole cube a quarter to the left.");
}

/** Without centres, faces go by the order in which they were entered. */
function holdingByOrder(face: Face): string {
  if (face === "U") return t("Any face towards you");
  if (face === "D") return t("The last face towards you, the second on top");
  return t("A new face towards you, the first on top");
}

export function holding({ face, borders }: Stop, scheme: Scheme, size: Size = 3): string {
  if (size === 2) return holdingByOrder(face);
  const colours = { front: colourOf(scheme, face), top: colourOf(scheme, borders[0]) };
  return t("{front} centre towards you, {top} on top", colours);
}
