import type { ComponentProps } from "preact";
import { colourAt, FACE_NAMES, isCentre, placeOf } from "../../model/faces";
import { colourName, type Scheme } from "../../model/scheme";
import "./colours.css";
import "./Net.css";

/** How the 54 stickers are to be drawn. */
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
  const { face, row, col } = placeOf(sticker);
  const shown = colourAt(look.suggested ?? look.stickers, sticker);
  const colour = colourName(look.scheme, shown);
  const suggested = shown !== look.stickers[sticker];
  const mark = look.marks.includes(sticker)
    ? "!"
    : look.doubts?.includes(sticker)
      ? "?"
      : undefined;
  const place = isCentre(sticker) ? `centre (${face})` : `row ${row + 1}, column ${col + 1}`;
  const remark = mark ? ", check this one" : suggested ? ", suggested" : "";
  return (
    <button
      type="button"
      class="sticker"
      data-face={shown}
      data-colour={colour}
      data-marked={mark}
      data-suggested={suggested || undefined}
      data-lettered={look.letters ? true : undefined}
      aria-label={`${FACE_NAMES[face]} face, ${place}: ${colour}${remark}`}
      {...rest}
    >
      {look.letters?.[sticker] ?? (isCentre(sticker) && face)}
    </button>
  );
}
