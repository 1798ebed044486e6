import type { Draft, Side } from "../engine/messages";
import type { TilesDraft } from "../model/edits";
import { colourAt, placeOf, STICKERS } from "../model/faces";
import { colourName, type Scheme } from "../model/scheme";
import { NET } from "./cube/layout";
import "./cube/colours.css";
import "./Sketch.css";

interface Props {
  draft: Draft;
  scheme: Scheme;
  side?: Side;
  /** The stickers or cells to bring out. With none, all are drawn alike. */
  marks?: readonly number[];
  /** Without one it is decoration: the text beside it says the same in words. */
  label?: string;
}

/** On a wider board the numbers would be too small to read. */
const MOST_NUMBERED_COLUMNS = 6;
const FACE_GAP = 0.2;

/** A thumbnail of either puzzle. */
export function Sketch({ draft, scheme, side = "start", marks = [], label }: Props) {
  return (
    <svg
      class="sketch"
      viewBox={draft.kind === "cube" ? "-0.3 -0.3 13.2 10" : `0 0 ${draft.cols} ${draft.rows}`}
      role="img"
      aria-label={label && `${label}: ${[...draft[side]].join(" ")}`}
      aria-hidden={!label}
    >
      {draft.kind === "cube" ? stickersOf(draft[side], scheme, marks) : tilesOf(draft, side, marks)}
    </svg>
  );
}

function stickersOf(stickers: string, scheme: Scheme, marks: readonly number[]) {
  return STICKERS.map((sticker) => {
    const { face, row, col } = placeOf(sticker);
    return (
      <rect
        key={sticker}
        x={(3 + FACE_GAP) * NET[face][1] + col}
        y={(3 + FACE_GAP) * NET[face][0] + row}
        width="0.9"
        height="0.9"
        rx="0.18"
        data-colour={colourName(scheme, colourAt(stickers, sticker))}
        class={marks.includes(sticker) ? "is-marked" : marks.length > 0 ? "is-faint" : undefined}
      />
    );
  });
}

function tilesOf(board: TilesDraft, side: Side, marks: readonly number[]) {
  const { rows, cols } = board;
  return board[side].map((tile, cell) => (
    <g key={cell} transform={`translate(${cell % cols} ${Math.floor(cell / cols)})`}>
      {tile !== 0 && (
        <rect
          width="0.92"
          height="0.92"
          rx="0.15"
          class={marks.includes(cell) ? "is-marked" : undefined}
        />
      )}
      {tile !== 0 && Math.max(rows, cols) <= MOST_NUMBERED_COLUMNS && (
        <text x="0.46" y="0.66">
          {tile}
        </text>
      )}
    </g>
  ));
}
