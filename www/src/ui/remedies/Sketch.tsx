import type { Draft, Side } from "../../engine/messages";
import type { TilesDraft } from "../../model/edits";
import { colourAt, placeOf, STICKERS } from "../../model/faces";
import { colourName, type Scheme } from "../../model/scheme";
import { NET } from "../../puzzles/cube/layout";
import "../../puzzles/cube/colours.css";

interface Props {
  draft: Draft;
  scheme: Scheme;
  side?: Side;
  /** The stickers or cells to bring out. With none, all are drawn alike. */
  marks?: readonly number[];
}

/** On a wider board the numbers would be too small to read. */
const MOST_NUMBERED_COLUMNS = 5;
const FACE_GAP = 0.2;

/** A thumbnail of a puzzle. The text beside it says the same in words. */
export function Sketch({ draft, scheme, side = "start", marks = [] }: Props) {
  if (draft.kind === "tiles") return <BoardSketch board={draft} side={side} marks={marks} />;
  return (
    <svg class="sketch" viewBox="-0.3 -0.3 13.2 10" aria-hidden="true">
      {STICKERS.map((sticker) => {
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
            class={
              marks.includes(sticker) ? "is-marked" : marks.length > 0 ? "is-faint" : undefined
            }
          />
        );
      })}
    </svg>
  );
}

function BoardSketch(props: { board: TilesDraft; side: Side; marks: readonly number[] }) {
  const { rows, cols, [props.side]: tiles } = props.board;
  return (
    <svg class="sketch" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
      {tiles.map((tile, cell) => (
        <g key={cell} transform={`translate(${cell % cols} ${Math.floor(cell / cols)})`}>
          {tile !== 0 && (
            <rect
              width="0.92"
              height="0.92"
              rx="0.15"
              class={props.marks.includes(cell) ? "is-marked" : undefined}
            />
          )}
          {tile !== 0 && Math.max(rows, cols) <= MOST_NUMBERED_COLUMNS && (
            <text x="0.46" y="0.66">
              {tile}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
