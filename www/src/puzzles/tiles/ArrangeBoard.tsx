import { useSignal } from "@preact/signals";
import { t } from "../../messages";
import { beginsDrag, followDrag, isVirtualClick, type Point } from "../drag";
import { arrowStep } from "../keys";
import { Board, type BoardProps, type Held } from "./Board";
import { placeOf, tileAt } from "./grid";

interface Props extends BoardProps {
  isGoal: boolean;
  onSwap(cell: number, other: number): void;
}

/** A board free of the rules: drag any tile onto any other, or choose two, and they swap. */
export function ArrangeBoard({ onSwap, isGoal, ...board }: Props) {
  const { grid } = board;
  const held = useSignal<Held | undefined>(undefined);
  const target = useSignal<number | undefined>(undefined);
  const chosen = useSignal<number | undefined>(undefined);
  const focused = useSignal<number | undefined>(undefined);
  const tabStop = grid.tiles.find((tile) => tile === focused.value) ?? grid.tiles[0];

  function swap(cell: number, other: number | undefined) {
    chosen.value = undefined;
    if (other !== undefined && other !== cell) onSwap(cell, other);
  }

  function choose(cell: number) {
    if (chosen.value === undefined) chosen.value = cell;
    else swap(cell, chosen.value);
  }

  function beginDrag(event: PointerEvent, cell: number, cells: HTMLElement | null) {
    if (!beginsDrag(event) || !cells) return;
    const cellAt = ({ x, y }: Point) => {
      const { left, top, width } = cells.getBoundingClientRect();
      const side = width / grid.cols;
      const [row, col] = [Math.floor((y - top) / side), Math.floor((x - left) / side)];
      return tileAt(grid, row, col) === undefined ? undefined : row * grid.cols + col;
    };
    followDrag(event, {
      move({ at, by, moved }) {
        if (!moved) return;
        held.value = { cells: [cell], by };
        target.value = cellAt(at);
      },
      drop: ({ at, moved }) => (moved ? swap(cell, cellAt(at)) : choose(cell)),
      end() {
        held.value = undefined;
        target.value = undefined;
      },
    });
  }

  function moveFocus(event: KeyboardEvent, cell: number, cells: HTMLElement | null) {
    if (event.key === "Escape") chosen.value = undefined;
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    const from = placeOf(grid, cell);
    const [row, col] = [from.row + step.rows, from.col + step.cols];
    if (tileAt(grid, row, col) === undefined) return;
    cells?.querySelector<HTMLElement>(`[data-cell="${row * grid.cols + col}"]`)?.focus();
  }

  return (
    <Board
      {...board}
      label={
        isGoal
          ? t("Goal. Arrow keys move; press Enter on two tiles to swap them.")
          : t("Board. Arrow keys move; press Enter on two tiles to swap them.")
      }
      held={held.value}
      withBlank
      controls={(cell, tile) => ({
        "data-movable": true,
        "data-target": (cell === target.value && !held.value?.cells.includes(cell)) || undefined,
        "aria-pressed": cell === chosen.value,
        tabIndex: tile === tabStop ? 0 : -1,
        onPointerDown: (event) => beginDrag(event, cell, event.currentTarget.parentElement),
        onClick: (event) => isVirtualClick(event) && choose(cell),
        onKeyDown: (event) => moveFocus(event, cell, event.currentTarget.parentElement),
        onFocus() {
          focused.value = tile;
        },
      })}
    />
  );
}
