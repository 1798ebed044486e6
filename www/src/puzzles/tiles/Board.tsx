import type { ButtonHTMLAttributes } from "preact";
import { t } from "../../messages";
import { Arrow } from "../Arrow";
import { type Point, preventFling } from "../drag";
import { BLANK, type Grid, placeOf, type Run, runFrom } from "./grid";
import { Piece } from "./Piece";
import type { Picture } from "./picture";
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
  picture?: Picture;
  /** A tile to be pushed towards the blank, which an arrow shows. */
  pushed?: number;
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
export function Board(props: Props) {
  const { grid, goal, marks, picture, pushed, label, held, withBlank, controls } = props;
  const { rows, cols } = grid;
  const run = pushed === undefined ? undefined : runFrom(grid, grid.tiles.indexOf(pushed));
  return (
    <fieldset class="board" aria-label={label} style={{ "--rows": rows, "--cols": cols }}>
      <div class="board-cells" onTouchMove={holdTile}>
        {inTileOrder(grid).map(({ key, tile, cell }) => {
          if (tile === BLANK && !withBlank) return null;
          const { row, col } = placeOf(grid, cell);
          const by = held?.cells.includes(cell) ? held.by : undefined;
          const marked = marks.includes(cell);
          const place = { tile, row: row + 1, column: col + 1 };
          const name =
            tile === BLANK
              ? t("Blank, row {row}, column {column}", place)
              : t("Tile {tile}, row {row}, column {column}", place);
          return (
            <button
              key={key}
              type="button"
              class={tile === BLANK ? "tile is-blank" : "tile"}
              data-testid={tile === BLANK ? "blank" : `tile-${tile}`}
              data-cell={cell}
              data-held={by ? true : undefined}
              data-pushed={run?.tiles.includes(tile) || undefined}
              data-marked={marked || undefined}
              aria-label={marked ? t("{name}, check this one", { name }) : name}
              style={{
                "--hue": hueOf(grid, goal.indexOf(tile)),
                translate: `calc(${col}00% + ${by?.x ?? 0}px) calc(${row}00% + ${by?.y ?? 0}px)`,
              }}
              {...controls(cell, tile)}
            >
              {picture && tile !== BLANK && goal.includes(tile) ? (
                <span class="piece">
                  <Piece picture={picture} grid={grid} home={goal.indexOf(tile)} />
                  <b hidden={!picture.numbers}>{tile}</b>
                </span>
              ) : (
                <span>{tile === BLANK ? "" : tile}</span>
              )}
            </button>
          );
        })}
        {run && <PushArrow grid={grid} run={run} />}
      </div>
    </fieldset>
  );
}

/** A swipe that begins on a tile which cannot move scrolls the page. */
function holdTile(event: TouchEvent): void {
  if (event.target instanceof Element && event.target.closest("[data-movable]"))
    preventFling(event);
}

/** It lies mostly in the blank, so that it hides no number. */
function PushArrow({ grid, run: { step } }: { grid: Grid; run: Run }) {
  const { row, col } = placeOf(grid, grid.tiles.indexOf(BLANK));
  const translate = `${100 * col - 25 * step.cols}% ${100 * row - 25 * step.rows}%`;
  const rotate = `${Math.atan2(step.rows, step.cols)}rad`;
  return <Arrow shape="straight" style={{ translate, rotate }} />;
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
