import type { ComponentChildren } from "preact";
import { type Said, t } from "../../messages";
import { type Colour, FACES, IGNORED, UNKNOWN } from "../../model/faces";
import { colourName, colourOf, type Scheme } from "../../model/scheme";
import { keyOf, letterOf } from "./entry/letters";
import "./colours.css";
import "./Palette.css";

interface Props {
  stickers: string;
  scheme: Scheme;
  /** The chosen colour. Without one, each swatch is a plain button. */
  brush?: Colour;
  lettered: boolean;
  /** Shows the key that types each colour. */
  keyed?: boolean;
  /** Goes before each `data-testid`, to tell a second palette from the net's. */
  hook?: string;
  /** Offers the paint of a goal's stickers that do not matter. */
  ignores?: boolean;
  /** Not every sticker has to be entered, so none is counted as left. */
  isPartial?: boolean;
  onPick(colour: Colour): void;
}

/** The six colours, each with the number of its stickers still to be placed, and an eraser. */
export function Palette(props: Props) {
  const { stickers, scheme, brush, lettered, keyed, hook = "", ignores, isPartial, onPick } = props;
  const leftOf = (face: Colour) =>
    stickers.length / FACES.length - [...stickers].filter((colour) => colour === face).length;
  // Six noughts would only be clutter.
  const isEven = FACES.every((face) => leftOf(face) === 0 || (isPartial && leftOf(face) > 0));
  const swatch = (colour: Colour, name: string, content: ComponentChildren, key?: string) => (
    <button
      key={colour}
      type="button"
      class="swatch"
      data-testid={hook + (colour === UNKNOWN ? "eraser" : `colour-${colour}`)}
      data-colour={colourName(scheme, colour)}
      title={name}
      aria-label={name}
      aria-keyshortcuts={key}
      aria-pressed={brush && colour === brush}
      onClick={() => onPick(colour)}
    >
      <span>{content}</span>
      {key && <kbd>{key}</kbd>}
    </button>
  );
  return (
    <fieldset class="palette" aria-label={t("Colour to paint with")}>
      {FACES.map((face) => {
        const left = leftOf(face);
        const name = colourName(scheme, face);
        const words = wordsOn(colourOf(scheme, face), left);
        const letter = lettered && letterOf(name);
        const content = isEven ? (
          letter
        ) : (
          <>
            {letter || Math.abs(left)} <small>{letter ? words.counted : words.unit}</small>
          </>
        );
        return swatch(face, words.name, content, keyed ? keyOf(name) : undefined);
      })}
      {ignores &&
        swatch(
          IGNORED,
          t("Does not matter"),
          <small>{t("colour that does not matter::Any")}</small>,
        )}
      {swatch(UNKNOWN, t("Erase"), <small>{t("Erase")}</small>)}
    </fieldset>
  );
}

/** A swatch has room for about eight small letters. */
function wordsOn(colour: Said, left: number) {
  const count = Math.abs(left);
  if (left < 0)
    return {
      name: t("{colour}, {count, plural, other {# over}}", { colour, count }),
      counted: t("stickers too many::{count, plural, other {# over}}", { count }),
      unit: t("below the number of stickers too many::{count, plural, other {over}}", { count }),
    };
  return {
    name: t("{colour}, {count, plural, other {# left}}", { colour, count }),
    counted: t("stickers to place::{count, plural, other {# left}}", { count }),
    unit: t("below the number of stickers to place::{count, plural, other {left}}", { count }),
  };
}
