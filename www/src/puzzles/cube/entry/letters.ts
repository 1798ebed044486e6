/**
 * One character for each colour, in the language on show. Initials clash in most languages (amarillo
 * and azul, gelb and grün), so a catalogue chooses six that differ.
 */

import { t } from "../../../messages";
import { USUAL_SCHEME } from "../../../model/scheme";

/** What is written on a sticker. */
export function letterOf(name: string): string {
  return t(
    "six different characters to write on stickers::{name, select, white {W} yellow {Y} red {R} orange {O} green {G} other {B}}",
    { name },
  );
}

/** The key that types the colour. */
export function keyOf(name: string): string {
  return t(
    "six different keys from A to Z that type the colours::{name, select, white {W} yellow {Y} red {R} orange {O} green {G} other {B}}",
    { name },
  );
}

/** The colour that `key` types. An English initial counts, unless the language has a use for it. */
export function colourTyped(key: string): string | undefined {
  const typed = key.toLowerCase();
  return (
    USUAL_SCHEME.find((name) => keyOf(name).toLowerCase() === typed) ??
    USUAL_SCHEME.find((name) => name.charAt(0) === typed)
  );
}
