import type { ButtonHTMLAttributes } from "preact";
import { type Point, preventFling } from "../drag";
import { BLANK, type Grid, placeOf } from "./grid";
import "./Board.css";

/** Cells under the pointer, drawn `by` pixels away from their places. */
export interface Held {
  cells: readonly number[];
  by: Point;
}

export interface BoardProps {
  grid: Grid;
  /** Tiles take their hue from their place in the goal, so a solved board looks in order. */
  goal: readonly number[];
  /** Cells at fault. */
  marks: readonly number[];
}

interface Props extends BoardProps {
  label: string;
  held?: Held;
  /** Whether the blank is a button too. */
  withBlank?: boolean;
  /** What makes the tile in `cell` interactive. */
  controls(cell: number, tile: number): Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class">;
}

/** Teal for the first tile of the goal to rose for the last, in OKLCH degrees. */
const HUES = { first: 185, last: 345 };

/** Draws tiles in a tray. `SlideBoard` and `ArrangeBoard` give it its gestures. */
export function Board({ grid, goal, marks, label, held, withBlank, controls }: Props) {
  const { rows, cols } = grid;
  return (
    <fieldset class="board" aria-label={label} style={{ "--rows": rows, "--cols": cols }}>
      <div class="board-cells" onTouchMove={preventFling}>
        {inTileOrder(grid).map(({ key, tile, cell }) => {
          if (tile === BLANK && !withBlank) return null;
          const { row, col } = placeOf(grid, cell);
          const by = held?.cells.includes(cell) ? held.by : undefined;
          const marked = marks.includes(cell);
          const name = tile === BLANK ? "Blank" : `Tile ${tile}`;
          return (
            <button
              key={key}
              type="button"
              class={tile === BLANK ? "tile is-blank" : "tile"}
              data-testid={tile === BLANK ? "blank" : `tile-${tile}`}
              data-cell={cell}
              data-held={by ? true : undefined}
              data-marked={marked || undefined}
              aria-label={`${name}, row ${row + 1}, column ${col + 1}${marked ? ", check this one" : ""}`}
              style={{
                "--hue": hueOf(grid, goal.indexOf(tile)),
                translate: `calc(${col}00% + ${by?.x ?? 0}px) calc(${row}00% + ${by?.y ?? 0}px)`,
              }}
              {...controls(cell, tile)}
            >
              <span>{tile === BLANK ? "" : tile}</span>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

/** Elements keep their order as tiles move: one that changed places would jump, and lose focus. */
function inTileOrder({ tiles }: Grid) {
  return tiles
    .map((tile, cell) => {
      const isRepeat = tiles.indexOf(tile) !== cell;
      return { tile, cell, key: isRepeat ? `${tile} in ${cell}` : `${tile}` };
    })
    .sort((a, b) => a.tile - b.tile);
}

/** Mostly by row, and a little by column. */
function hueOf(grid: Grid, goalCell: number): number {
  const { row, col } = placeOf(grid, Math.max(goalCell, 0));
  const along = (row + (0.6 * col) / grid.cols) / (grid.rows - 0.4);
  return Math.round(HUES.first + along * (HUES.last - HUES.first));
}
