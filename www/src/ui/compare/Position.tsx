import type { Draft } from "../../engine/messages";
import type { TilesDraft } from "../../model/edits";
import { type Face, placeOf, STICKERS } from "../../model/faces";
import { colourName } from "../../model/scheme";
import { NET } from "../../puzzles/cube/layout";
import { useModel } from "../context";
import "../../puzzles/cube/colours.css";

/** The side of a sticker or tile, in the picture's own units. */
const CELL = 10;

/** A small picture of a puzzle's start. */
export function Position({ puzzle, label }: { puzzle: Draft; label: string }) {
  const [cols, rows] = puzzle.kind === "cube" ? [12, 9] : [puzzle.cols, puzzle.rows];
  return (
    <svg
      class="position"
      viewBox={`0 0 ${cols * CELL} ${rows * CELL}`}
      role="img"
      aria-label={`${label}: ${[...puzzle.start].join(" ")}`}
    >
      {puzzle.kind === "cube" ? <Stickers letters={puzzle.start} /> : <Tiles board={puzzle} />}
    </svg>
  );
}

function Stickers({ letters }: { letters: string }) {
  const scheme = useModel().editor.scheme.value;
  return STICKERS.map((sticker) => {
    const { face, row, col } = placeOf(sticker);
    const letter = letters[sticker];
    return (
      <rect
        key={sticker}
        data-colour={letter === "?" ? "empty" : colourName(scheme, letter as Face)}
        x={(3 * NET[face][1] + col) * CELL}
        y={(3 * NET[face][0] + row) * CELL}
        width={CELL}
        height={CELL}
      />
    );
  });
}

function Tiles({ board: { start, cols } }: { board: TilesDraft }) {
  return start.map((tile, cell) => {
    if (tile === 0) return null;
    const [x, y] = [(cell % cols) * CELL, Math.floor(cell / cols) * CELL];
    return (
      <g key={cell} transform={`translate(${x} ${y})`}>
        <rect x="0.4" y="0.4" width={CELL - 0.8} height={CELL - 0.8} rx="1.5" />
        <text x={CELL / 2} y={CELL / 2}>
          {tile}
        </text>
      </g>
    );
  });
}
