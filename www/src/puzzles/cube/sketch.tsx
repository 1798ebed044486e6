import { colourAt, placeOf, sizeOf, stickersOf } from "../../model/faces";
import { colourName } from "../../model/scheme";
import type { SketchProps } from "../descriptor";
import type { AnyCube } from "./edits";
import { NET } from "./layout";
import "./colours.css";

const FACE_GAP = 0.2;

export function sketch({ draft, side, scheme, marks }: SketchProps<AnyCube>) {
  const size = sizeOf(draft.start);
  const width = 3 / size;
  const shapes = stickersOf(size).map((sticker) => {
    const { face, row, col } = placeOf(sticker, size);
    return (
      <rect
        key={sticker}
        x={(3 + FACE_GAP) * NET[face][1] + width * col}
        y={(3 + FACE_GAP) * NET[face][0] + width * row}
        width={width - 0.1}
        height={width - 0.1}
        rx="0.18"
        data-colour={colourName(scheme, colourAt(draft[side], sticker))}
        class={marks.includes(sticker) ? "is-marked" : marks.length > 0 ? "is-faint" : undefined}
      />
    );
  });
  return { viewBox: "-0.3 -0.3 13.2 10", shapes };
}
