/**
 * Which colour each face has. A draft names stickers by face alone, but a pasted cube may be held
 * any way up, and the page must show and speak of the colours that its owner sees.
 */

import type { ColourNames } from "../engine/rules";
import { phrase, type Said } from "../messages";
import { type Colour, FACES, type Face, IGNORED } from "./faces";

/** The colours of U, R, F, D, L and B. Each has a token of its name, such as `--red`. */
export type Scheme = ColourNames;

/** As speedcubers hold it. */
export const USUAL_SCHEME: Scheme = ["white", "red", "green", "yellow", "orange", "blue"];
/** The twelve-line net's, which the colour notation assumes. */
export const NET_SCHEME: Scheme = ["red", "blue", "yellow", "orange", "green", "white"];

export function colourName(scheme: Scheme, colour: Colour): string {
  if (colour === IGNORED) return "ignored";
  return scheme.find((_, face) => FACES[face] === colour) ?? "empty";
}

/** The face whose centre has the colour of this name. */
export function faceWith(scheme: Scheme, name: string | undefined): Face | undefined {
  return FACES.find((_, face) => scheme[face] === name);
}

/** A colour's name, to be said. */
export function colourWord(name: string): Said {
  if (name === "ignored") return phrase("does not matter");
  return name === "empty"
    ? phrase("empty")
    : { code: "cube.colour", args: { name }, english: name };
}

export function colourOf(scheme: Scheme, colour: Colour): Said {
  return colourWord(colourName(scheme, colour));
}

/** Gives `face` that colour, and the face that had it the one given up. */
export function withColour(scheme: Scheme, face: Face, name: string): Scheme {
  const old = colourName(scheme, face);
  const swap = (other: string) => (other === old ? name : other === name ? old : other);
  const [u, r, f, d, l, b] = scheme;
  return [swap(u), swap(r), swap(f), swap(d), swap(l), swap(b)];
}

export function isSameScheme(one: Scheme, other: Scheme): boolean {
  return one.join() === other.join();
}
