import type { Size } from "../../../model/faces";
import { cssColour } from "./frame";
import type { View } from "./scanSoFar";

/** A dot's radius, as a share of its sticker's side. */
const DOT = 0.17;

/** Outlines the faces in the camera's picture, with a dot of the colour read on each sticker. */
export function Found({ view: { width, height, faces }, size }: { view: View; size: Size }) {
  return (
    <svg class="viewfinder-found" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {faces.map(({ outline, stickers, middles, side, is_taken }, face) => (
        <g key={face} data-testid="found" data-taken={is_taken || undefined}>
          <polygon points={outline.join(" ")} />
          {middles.map(([x, y], at) => (
            <circle key={at} cx={x} cy={y} r={(DOT * side) / size} fill={cssColour(stickers[at])} />
          ))}
        </g>
      ))}
    </svg>
  );
}
