import { colourAt, IGNORED, placeOf, STICKERS, stickersOn } from "../../../model/faces";
import { colourName, type Scheme } from "../../../model/scheme";
import { cubieOf, FRAMES } from "../layout";
import "../colours.css";

interface Props {
  stickers: string;
  scheme: Scheme;
  /** Only the top's colour; or every colour, and an arrow from each piece to its home. */
  shows: "orientation" | "order";
}

const TOP_LAYER = STICKERS.filter((sticker) => cubieOf(sticker)[1] === 1);
/** How deep a sticker of a side is drawn. */
const RIM = 0.4;

/** The top layer from above, with its sides folded out, as cubers draw a case. */
export function TopLayer({ stickers, scheme, shows }: Props) {
  return (
    <svg viewBox="-2 -2 4 4" aria-hidden="true">
      {TOP_LAYER.map((sticker) => {
        const [[x, , z], [outX, , outZ]] = [cubieOf(sticker), FRAMES[placeOf(sticker).face].out];
        const [width, height] = [outX ? RIM : 1, outZ ? RIM : 1];
        const colour = colourAt(stickers, sticker);
        return (
          <rect
            key={sticker}
            x={x + (outX * (1 + RIM) - width) / 2}
            y={z + (outZ * (1 + RIM) - height) / 2}
            width={width}
            height={height}
            data-colour={colourName(scheme, shows === "order" || colour === "U" ? colour : IGNORED)}
          />
        );
      })}
      {shows === "order" && (
        <path
          d={stickersOn("U")
            .map((top) => arrowHome(stickers, top))
            .join("")}
        />
      )}
    </svg>
  );
}

/** A piece belongs where the centres of its side colours meet. */
function arrowHome(stickers: string, top: number): string {
  const [x, , z] = cubieOf(top);
  const sides = TOP_LAYER.filter(
    (sticker) => sticker !== top && `${cubieOf(sticker)}` === `${cubieOf(top)}`,
  );
  const ways = sides.flatMap((side) =>
    Object.entries(FRAMES).filter(([face]) => face === stickers[side]),
  );
  const [toX, toZ] = ([0, 2] as const).map((axis) =>
    ways.reduce((sum, [, { out }]) => sum + out[axis], 0),
  );
  if (toX === undefined || toZ === undefined || (toX === x && toZ === z)) return "";
  const heading = Math.atan2(toZ - z, toX - x);
  const barb = (turn: number) =>
    `M${toX} ${toZ}l${-0.35 * Math.cos(heading + turn)} ${-0.35 * Math.sin(heading + turn)}`;
  return `M${x} ${z}L${toX} ${toZ}${barb(0.5)}${barb(-0.5)}`;
}
