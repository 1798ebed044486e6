/** Names for a cube's faces and stickers, which are numbered row by row, in URFDLB order. */

import type { Said } from "../messages";

export const FACES = ["U", "R", "F", "D", "L", "B"] as const;
export type Face = (typeof FACES)[number];

/** A sticker not yet entered. */
export const UNKNOWN = "?";
/** In a goal, a sticker that does not matter. */
export const IGNORED = "-";
/** A sticker has the colour of one face's centre, or none. */
export type Colour = Face | typeof UNKNOWN | typeof IGNORED;

/** The stickers along an edge. Where none is given, it is 3. */
export type Size = 2 | 3;

export function sizeOf(stickers: string): Size {
  return stickers.length === 24 ? 2 : 3;
}

export function stickersOf(size: Size): number[] {
  return Array.from({ length: 6 * size * size }, (_, sticker) => sticker);
}

export function solvedOf(size: Size): string {
  return FACES.map((face) => face.repeat(size * size)).join("");
}

export const STICKERS = stickersOf(3);

export const SOLVED = solvedOf(3);
/** A cube of which only the centres are known. */
export const CENTRES = FACES.map((face) => `????${face}????`).join("");

/** Whether each colour fills one face. */
export function isSolved(stickers: string): boolean {
  return FACES.every((colour) =>
    FACES.some((face) => stickersOn(face, sizeOf(stickers)).every((at) => stickers[at] === colour)),
  );
}

/** Before anything is entered. */
export function blankOf(size: Size): string {
  return size === 3 ? CENTRES : UNKNOWN.repeat(6 * size * size);
}

const FACE_NAMES: Record<Face, string> = {
  U: "top",
  R: "right",
  F: "front",
  D: "bottom",
  L: "left",
  B: "back",
};

/** A face's name, to be said. */
export function faceWord(face: Face): Said {
  return { code: "cube.face", args: { letter: face }, english: FACE_NAMES[face] };
}

export function placeOf(sticker: number, size: Size = 3): { face: Face; row: number; col: number } {
  const face = FACES[Math.floor(sticker / (size * size))];
  if (!face) throw new RangeError(`A cube has no sticker ${sticker}.`);
  return { face, row: Math.floor(sticker / size) % size, col: sticker % size };
}

export function stickersOn(face: Face, size: Size = 3): number[] {
  return stickersOf(size).filter((sticker) => placeOf(sticker, size).face === face);
}

export function isCentre(sticker: number, size: Size = 3): boolean {
  return size === 3 && sticker % 9 === 4;
}

export function colourAt(stickers: string, sticker: number): Colour {
  if (stickers[sticker] === IGNORED) return IGNORED;
  return FACES.find((face) => face === stickers[sticker]) ?? UNKNOWN;
}

/** The face that each slice turns like. */
const FOLLOWED: Record<string, Face> = { M: "L", E: "D", S: "F" };

/** The face and the clockwise quarters of `R`, `R2` or `R'`, which are 1, 2 and -1; `M` is the slice behind L, and `Rw` or `r` is wide. */
export function partsOf(turn: string): {
  face: Face;
  quarters: number;
  isSlice: boolean;
  isWide: boolean;
} {
  const followed = FOLLOWED[turn.charAt(0)];
  const face = followed ?? FACES.find((letter) => letter === turn.charAt(0).toUpperCase());
  if (!face) throw new RangeError(`${turn} is not a turn.`);
  const quarters = turn.endsWith("2") ? 2 : turn.endsWith("'") ? -1 : 1;
  return { face, quarters, isSlice: followed !== undefined, isWide: /[a-z]/.test(turn) };
}
