import { say, t } from "../../../messages";
import { isCentre, stickersOn } from "../../../model/faces";
import { colourName, colourOf } from "../../../model/scheme";
import { Sticker, type StickersProps } from "../Sticker";
import type { Stop } from "./tour";
import "./LargeFace.css";

interface Props extends StickersProps {
  stop: Stop;
  /** The sticker that the next colour goes on. */
  cursor: number;
  onPress(sticker: number): void;
}

/** One face, with a tab on each side in the colour of the centre that lies that way. */
export function LargeFace({ stop, cursor, onPress, ...look }: Props) {
  return (
    <div class="large-face">
      {stop.borders.map((border) => (
        <span key={border} data-colour={colourName(look.scheme, border)} aria-hidden="true">
          {say(colourOf(look.scheme, border))}
        </span>
      ))}
      <fieldset class="net-face" aria-label={t("Stickers of this face")}>
        {stickersOn(stop.face).map((sticker) => (
          <Sticker
            key={sticker}
            sticker={sticker}
            look={look}
            data-testid={`guided-${sticker}`}
            aria-current={sticker === cursor || undefined}
            disabled={isCentre(sticker)}
            onClick={() => onPress(sticker)}
          />
        ))}
      </fieldset>
    </div>
  );
}
