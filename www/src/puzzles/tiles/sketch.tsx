import type { SketchProps } from "../descriptor";
import type { TilesDraft } from "./edits";

/** On a wider board the numbers would be too small to read. */
const MOST_NUMBERED_COLUMNS = 6;

export function sketch({ draft, side, marks }: SketchProps<TilesDraft>) {
  const { rows, cols } = draft;
  const shapes = draft[side].map((tile, cell) => (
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
  return { viewBox: `0 0 ${cols} ${rows}`, shapes };
}
