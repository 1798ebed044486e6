import { colourAt, placeOf, STICKERS } from "../../model/faces";
import { colourName } from "../../model/scheme";
import type { SketchProps } from "../descriptor";
import type { CubeDraft } from "./edits";
import { NET } from "./layout";
import "./colours.css";

const FACE_GAP = 0.2;

export function sketch({ draft, side, scheme, marks }: SketchProps<CubeDraft>) {
  const shapes = STICKERS.map((sticker) => {
    const { face, row, col } = placeOf(sticker);
    return (
      <rect
        key={sticker}
        x={(3 + FACE_GAP) * NET[face][1] + col}
        y={(3 + FACE_GAP) * NET[face][0] + row}
        width="0.9"
        height="0.9"
        rx="0.18"
        data-colour={colourName(scheme, colourAt(draft[side], sticker))}
        class={marks.includes(sticker) ? "is-marked" : marks.length > 0 ? "is-faint" : undefined}
      />
    );
  });
  return { viewBox: "-0.3 -0.3 13.2 10", shapes };
}
