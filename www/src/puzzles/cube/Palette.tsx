import type { ComponentChildren } from "preact";
import { type Colour, FACES, UNKNOWN } from "../../model/faces";
import { colourName, type Scheme } from "../../model/scheme";
import { initialOf } from "./entry/look";
import "./colours.css";
import "./Palette.css";

interface Props {
  stickers: string;
  scheme: Scheme;
  /** The chosen colour. Without one, each swatch is a plain button. */
  brush?: Colour;
  lettered: boolean;
  /** Goes before each `data-testid`, to tell a second palette from the net's. */
  hook?: string;
  onPick(colour: Colour): void;
}

const STICKERS_A_COLOUR = 9;

/** The six colours, each with the number of its stickers still to be placed, and an eraser. */
export function Palette({ stickers, scheme, brush, lettered, hook = "", onPick }: Props) {
  const leftOf = (face: Colour) =>
    STICKERS_A_COLOUR - [...stickers].filter((colour) => colour === face).length;
  // Six noughts would only be clutter.
  const isEven = FACES.every((face) => leftOf(face) === 0);
  const swatch = (colour: Colour, name: string, content: ComponentChildren) => (
    <button
      key={colour}
      type="button"
      class="swatch"
      data-testid={hook + (colour === UNKNOWN ? "eraser" : `colour-${colour}`)}
      data-colour={colourName(scheme, colour)}
      title={name}
      aria-label={name}
      aria-pressed={brush && colour === brush}
      onClick={() => onPick(colour)}
    >
      <span>{content}</span>
    </button>
  );
  return (
    <fieldset class="palette" aria-label="Colour to paint with">
      {FACES.map((face) => {
        const left = leftOf(face);
        const [count, word] = left < 0 ? [-left, "over"] : [left, "left"];
        const initial = lettered && initialOf(colourName(scheme, face));
        const content = isEven ? (
          initial
        ) : (
          <>
            {initial || count} <small>{initial ? `${count} ${word}` : word}</small>
          </>
        );
        return swatch(face, `${colourName(scheme, face)}, ${count} ${word}`, content);
      })}
      {swatch(UNKNOWN, "Erase", <small>Erase</small>)}
    </fieldset>
  );
}
