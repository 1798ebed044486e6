import { say, t } from "../../messages";
import {
  colourAt,
  FACES,
  faceWord,
  isCentre,
  sizeOf,
  stickersOf,
  stickersOn,
} from "../../model/faces";
import { colourName, colourOf, type Scheme } from "../../model/scheme";
import { seriesOf } from "../../model/words";
import { Arrow } from "../Arrow";
import { NET, sliceHeading } from "./layout";
import type { Turn } from "./scene";
import "./colours.css";
import "./FlatCube.css";

interface Props {
  stickers: string;
  scheme: Scheme;
  letters?: readonly (string | undefined)[];
  marks?: readonly number[];
  arrow?: Turn;
}

/** The net as a picture, which takes no paint. Each face reads out its colours. */
export function FlatCube({ stickers, scheme, letters, marks, arrow }: Props) {
  const size = sizeOf(stickers);
  const colours = stickersOf(size).map((sticker) =>
    colourName(scheme, colourAt(stickers, sticker)),
  );
  return (
    <div
      class="flat-cube"
      data-testid="flat-cube"
      data-stickers={stickers}
      style={{ "--size": size }}
    >
      {FACES.map((face) => {
        const own = stickersOn(face, size);
        const isTurning = arrow?.face === face && !arrow.isSlice;
        const heading =
          arrow?.isSlice || arrow?.isWide ? sliceHeading(arrow.face, face) : undefined;
        return (
          <div
            key={face}
            role="img"
            aria-label={t("{face} face: {colours}", {
              face: faceWord(face),
              colours: seriesOf(own.map((at) => say(colourOf(scheme, colourAt(stickers, at))))),
            })}
            data-turning={isTurning ? face : undefined}
            style={{ gridArea: `${NET[face][0] + 1} / ${NET[face][1] + 1}` }}
          >
            {own.map((at) => (
              <span key={at} data-colour={colours[at]}>
                {marks?.includes(at) ? "!" : (letters?.[at] ?? (isCentre(at, size) && face))}
              </span>
            ))}
            {arrow && heading !== undefined && (
              <Arrow
                shape="straight"
                style={{ rotate: `${heading}rad`, scale: `${Math.sign(arrow.quarters)} 1` }}
              />
            )}
            {isTurning && (
              <Arrow
                shape={arrow.quarters === 2 ? "half" : "quarter"}
                style={{ scale: `${Math.sign(arrow.quarters)} 1` }}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
