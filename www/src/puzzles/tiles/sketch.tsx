import type { SketchProps } from "../descriptor";
import type { TilesDraft } from "./edits";
import { ANY, BLANK, type Cell, isTile, MISSING } from "./grid";

/** On a wider board the numbers would be too small to read. */
const MOST_NUMBERED_COLUMNS = 6;

export function sketch({ draft, side, marks }: SketchProps<TilesDraft>) {
  const { rows, cols } = draft;
  const tiles: readonly Cell[] = draft[side];
  const shapes = tiles.map((tile, cell) => (
    <g key={cell} transform={`translate(${cell % cols} ${Math.floor(cell / cols)})`}>
      {/* Beside missing cells, an empty space would not show the blank. */}
      {tile === BLANK && tiles.includes(MISSING) && (
        <rect width="0.92" height="0.92" rx="0.15" class="is-empty" />
      )}
      {(isTile(tile) || tile === ANY) && (
        <rect
          width="0.92"
          height="0.92"
          rx="0.15"
          class={marks.includes(cell) ? "is-marked" : undefined}
        />
      )}
      {(isTile(tile) || tile === ANY) && Math.max(rows, cols) <= MOST_NUMBERED_COLUMNS && (
        <text x="0.46" y="0.66">
          {tile}
        </text>
      )}
    </g>
  ));
  return { viewBox: `0 0 ${cols} ${rows}`, shapes };
}
