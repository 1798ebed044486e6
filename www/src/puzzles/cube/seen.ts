/** What a turn looks like from the front, for someone who cannot tell clockwise on a hidden face. */

import { t } from "../../messages";
import type { Face } from "../../model/faces";

/** The way that the part named below goes in a clockwise turn, and in an anticlockwise one. */
const WAYS: Record<Face, readonly [string, string]> = {
  U: ["left", "right"],
  R: ["up", "down"],
  F: ["right", "left"],
  D: ["right", "left"],
  L: ["down", "up"],
  B: ["left", "right"],
};

function wayOf(face: Face, quarters: number) {
  return { way: quarters === 2 ? "either" : WAYS[face][quarters === 1 ? 0 : 1] };
}

/** For a quarter turn. */
export function faceSeen(face: Face, quarters: number): string {
  const way = wayOf(face, quarters);
  switch (face) {
    case "U":
      return t("The top row in front goes {way, select, left {left} other {right}}.", way);
    case "R":
      return t("The right column in front goes {way, select, up {up} other {down}}.", way);
    case "F":
      return t("The top of the front face goes {way, select, left {left} other {right}}.", way);
    case "D":
      return t("The bottom row in front goes {way, select, left {left} other {right}}.", way);
    case "L":
      return t("The left column in front goes {way, select, up {up} other {down}}.", way);
    case "B":
      return t("The top of the back face goes {way, select, left {left} other {right}}.", way);
  }
}

/** For the slice behind `face`, which is L, D or F. */
export function sliceSeen(face: Face, quarters: number): string {
  const way = wayOf(face, quarters);
  if (face === "L")
    return t(
      "The middle column in front goes {way, select, up {up} down {down} other {either way}}.",
      way,
    );
  if (face === "D")
    return t(
      "The middle row in front goes {way, select, left {left} right {right} other {either way}}.",
      way,
    );
  return t(
    "The middle row on top goes {way, select, left {left} right {right} other {either way}}.",
    way,
  );
}
