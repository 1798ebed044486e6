import type { ComponentProps } from "preact";
import { type Said, t } from "../../messages";
import { colourAt, faceWord, isCentre, placeOf, type Size, sizeOf } from "../../model/faces";
import { colourName, colourWord, type Scheme } from "../../model/scheme";
import "./colours.css";
import "./Net.css";

/** How the stickers are to be drawn. */
export interface StickersProps {
  stickers: string;
  scheme: Scheme;
  /** `stickers`, with those that follow from the others filled in. */
  suggested?: string;
  /** Stickers at fault. */
  marks: readonly number[];
  /** Stickers that a scan was unsure of. */
  doubts?: readonly number[];
  letters?: readonly string[];
}

interface Props extends Omit<ComponentProps<"button">, "class" | "children"> {
  sticker: number;
  look: StickersProps;
}

export function Sticker({ sticker, look, ...rest }: Props) {
  const size = sizeOf(look.stickers);
  const { face } = placeOf(sticker, size);
  const shown = colourAt(look.suggested ?? look.stickers, sticker);
  const colour = colourName(look.scheme, shown);
  const suggested = shown !== look.stickers[sticker];
  const mark = look.marks.includes(sticker)
    ? "!"
    : look.doubts?.includes(sticker)
      ? "?"
      : undefined;
  return (
    <button
      type="button"
      class="sticker"
      data-face={shown}
      data-colour={colour}
      data-marked={mark}
      data-suggested={suggested || undefined}
      data-lettered={look.letters ? true : undefined}
      aria-label={nameOf(
        sticker,
        size,
        colourWord(colour),
        mark ? "marked" : suggested ? "suggested" : "plain",
      )}
      {...rest}
    >
      {look.letters?.[sticker] ?? (isCentre(sticker, size) && face)}
    </button>
  );
}

function nameOf(
  sticker: number,
  size: Size,
  colour: Said,
  state: "marked" | "suggested" | "plain",
): string {
  const { face, row, col } = placeOf(sticker, size);
  const args = { face: faceWord(face), colour, state };
  if (isCentre(sticker, size))
    return t(
      "{face} face, centre ({letter}): {colour}{state, select, marked {, check this one} other {}}",
      { ...args, letter: face },
    );
  return t(
    "{face} face, row {row}, column {column}: {colour}{state, select, marked {, check this one} suggested {, suggested} other {}}",
    { ...args, row: row + 1, column: col + 1 },
  );
}
