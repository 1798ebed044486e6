import { useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes } from "preact";
import { t } from "../../messages";
import { Arrow } from "../Arrow";
import { type Point, preventFling } from "../drag";
import { nameOf, useCopies } from "./copies";
import {
  ANY,
  BLANK,
  type Cell,
  type Grid,
  hasTwin,
  isTile,
  MISSING,
  placeOf,
  type Run,
} from "./grid";
import { Piece } from "./Piece";
import { homeOf, type Picture } from "./picture";
import { Tray } from "./Tray";
import "./Board.css";

/** Cells under the pointer, drawn `by` pixels away from their places. */
export interface Held {
  cells: readonly number[];
  by: Point;
}

export interface BoardProps {
  grid: Grid;
  /** Tiles take their hue from their place in the goal, so a solved board looks in order. */
  goal: readonly Cell[];
  /** Cells at fault. */
  marks: readonly number[];
  picture?: Picture;
  /** Tiles to be pushed towards the blank, which an arrow shows. */
  pushed?: Run;
}

interface Props extends BoardProps {
  label: string;
  held?: Held;
  /** Whether tiles are moved freely, so that the blank is a button too. */
  withBlank?: boolean;
  /** Whether the cells that are not there are buttons. */
  withMissing?: boolean;
  /** What makes the tile in `cell` interactive. */
  controls(cell: number, tile: Cell): Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class">;
}

/** Teal for the first tile of the goal to rose for the last, in OKLCH degrees. */
const HUES = { first: 185, last: 345 };

const HOOKS = { [BLANK]: "blank", [MISSING]: "missing", [ANY]: "any" };

/** Draws tiles in a tray. `SlideBoard` and `ArrangeBoard` give it its gestures. */
export function Board(props: Props) {
  const { grid, goal, marks, picture, pushed, label, held, controls } = props;
  const { withBlank = false, withMissing = false } = props;
  const { rows, cols } = grid;
  const drawn = inTileOrder(grid, useCopies(grid, !withBlank)).filter(({ tile }) =>
    tile === BLANK ? withBlank : tile !== MISSING || withMissing,
  );
  const focused = useSignal<string | undefined>(undefined);
  const tabStop =
    drawn.find(({ key }) => key === focused.value) ??
    drawn.toSorted((a, b) => a.cell - b.cell).at(0);
  const hueOf = huesOf(grid, goal);
  return (
    <fieldset class="board" aria-label={label} style={{ "--rows": rows, "--cols": cols }}>
      <div class="board-cells" onTouchMove={holdTile}>
        {grid.tiles.includes(MISSING) && <Tray grid={grid} />}
        {drawn.map(({ key, tile, cell }) => {
          const { row, col } = placeOf(grid, cell);
          const by = held?.cells.includes(cell) ? held.by : undefined;
          const home = picture && homeOf(picture, goal, tile);
          const marked = marks.includes(cell);
          const name = inWords(tile, { row: row + 1, column: col + 1 });
          return (
            <button
              key={key}
              type="button"
              class={isTile(tile) ? "tile" : `tile is-${HOOKS[tile]}`}
              data-testid={isTile(tile) ? `tile-${tile}` : HOOKS[tile]}
              data-cell={cell}
              data-held={by ? true : undefined}
              data-pushed={pushed?.cells.includes(cell) || undefined}
              data-spare={(isTile(tile) && goal.includes(ANY) && !goal.includes(tile)) || undefined}
              data-marked={marked || undefined}
              aria-label={marked ? t("{name}, check this one", { name }) : name}
              style={{
                "--hue": hueOf(tile),
                translate: `calc(${col}00% + ${by?.x ?? 0}px) calc(${row}00% + ${by?.y ?? 0}px)`,
              }}
              tabIndex={key === tabStop?.key ? 0 : -1}
              onFocus={() => {
                focused.value = key;
              }}
              {...controls(cell, tile)}
            >
              {picture && home !== undefined ? (
                <span class="piece">
                  <Piece picture={picture} grid={grid} home={home} />
                  <b hidden={!picture.numbers}>{tile}</b>
                </span>
              ) : (
                <span>{tile === BLANK ? "" : tile === MISSING ? "+" : tile}</span>
              )}
            </button>
          );
        })}
        {pushed && <PushArrow grid={grid} run={pushed} />}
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
function inTileOrder({ tiles }: Grid, copies: readonly number[]) {
  return tiles
    .map((tile, cell) => ({ tile, cell, key: nameOf(tile, copies[cell]) }))
    .sort((a, b) => byName(a.key, b.key));
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

function inWords(tile: Cell, place: { row: number; column: number }): string {
  if (tile === BLANK) return t("Blank, row {row}, column {column}", place);
  if (tile === MISSING) return t("No cell, row {row}, column {column}", place);
  if (tile === ANY) return t("Any tile, row {row}, column {column}", place);
  return t("Tile {tile}, row {row}, column {column}", { tile, ...place });
}

/** Mostly by row, and a little by column. Where tiles are identical, each sort is as far from the next as can be. */
function huesOf(grid: Grid, goal: readonly Cell[]): (tile: Cell) => number {
  const sorts = [...new Set<Cell>(goal.filter(isTile))];
  const hasTwins = sorts.some((tile) => hasTwin(goal, tile));
  return (tile) => {
    const { row, col } = placeOf(grid, Math.max(goal.indexOf(tile), 0));
    const along = hasTwins
      ? Math.max(sorts.indexOf(tile), 0) / Math.max(sorts.length - 1, 1)
      : (row + (0.6 * col) / grid.cols) / (grid.rows - 0.4);
    return Math.round(HUES.first + along * (HUES.last - HUES.first));
  };
}
