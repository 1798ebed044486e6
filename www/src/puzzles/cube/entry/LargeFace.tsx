import { say, t } from "../../../messages";
import { colourAt, type Face, isCentre, sizeOf, stickersOn } from "../../../model/faces";
import { colourName, colourOf } from "../../../model/scheme";
import { touching } from "../layout";
import { Sticker, type StickersProps } from "../Sticker";
import type { Stop } from "./tour";
import "./LargeFace.css";

interface Props extends StickersProps {
  stop: Stop;
  /** The sticker that the next colour goes on. */
  cursor: number;
  onPress(sticker: number): void;
}

/** One face, with a tab on each side in the colour of the centre that lies that way, or of the two stickers. */
export function LargeFace({ stop, cursor, onPress, ...look }: Props) {
  const size = sizeOf(look.stickers);
  const centreTab = (border: Face) => (
    <span key={border} data-colour={colourName(look.scheme, border)} aria-hidden="true">
      {say(colourOf(look.scheme, border))}
    </span>
  );
  const stickersTab = (border: Face) => (
    <span key={border} class="large-face-beside" aria-hidden="true">
      {touching(stop.face, border, size).map((at) => (
        <i key={at} data-colour={colourName(look.scheme, colourAt(look.stickers, at))}>
          {look.letters?.[at]}
        </i>
      ))}
    </span>
  );
  return (
    <div class="large-face" style={{ "--size": size }}>
      {stop.borders.map(size === 2 ? stickersTab : centreTab)}
      <fieldset class="net-face" aria-label={t("Stickers of this face")}>
        {stickersOn(stop.face, size).map((sticker) => (
          <Sticker
            key={sticker}
            sticker={sticker}
            look={look}
            data-testid={`guided-${sticker}`}
            aria-current={sticker === cursor || undefined}
            disabled={isCentre(sticker, size)}
            onClick={() => onPress(sticker)}
          />
        ))}
      </fieldset>
    </div>
  );
}
