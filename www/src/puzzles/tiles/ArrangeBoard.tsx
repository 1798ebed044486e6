import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../messages";
import { beginsDrag, followDrag, isVirtualClick, type Point } from "../drag";
import { arrowStep } from "../keys";
import { Board, type BoardProps, type Held } from "./Board";
import type { Brush } from "./brushes";
import { cellAt, isPresent, isTile, placeOf } from "./grid";

interface Props extends BoardProps {
  isGoal: boolean;
  onSwap(cell: number, other: number): void;
  /** With one, tiles are tapped and not swapped. */
  brush?: Brush;
  onBrush?(brush: Brush, cell: number, chosen: number): void;
}

/** A board free of the rules: drag any tile onto any other, or choose two, and they swap. */
export function ArrangeBoard({ onSwap, isGoal, brush, onBrush, ...board }: Props) {
  const { grid } = board;
  const held = useSignal<Held | undefined>(undefined);
  const target = useSignal<number | undefined>(undefined);
  const chosen = useSignal<number | undefined>(undefined);
  const brushed = useRef<{ cells: HTMLElement | null; cell: number } | undefined>(undefined);

  useLayoutEffect(() => {
    chosen.value = undefined;
  }, [brush, grid.rows]);
  // A brush makes a tile into another, and so its button.
  useLayoutEffect(() => {
    if (brushed.current)
      buttonIn(brushed.current.cells, brushed.current.cell)?.focus({ preventScroll: true });
    brushed.current = undefined;
  });

  function tap(brush: Brush, cell: number, cells: HTMLElement | null) {
    if (brush.copies && (chosen.value ?? cell) === cell) {
      chosen.value = chosen.value === undefined && isTile(grid.tiles[cell]) ? cell : undefined;
      return;
    }
    brushed.current = { cells, cell };
    onBrush?.(brush, cell, chosen.value ?? cell);
  }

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
    const under = ({ x, y }: Point) => {
      const { left, top, width } = cells.getBoundingClientRect();
      const side = width / grid.cols;
      const [row, col] = [Math.floor((y - top) / side), Math.floor((x - left) / side)];
      return isPresent(grid, row, col) ? cellAt(grid, row, col) : undefined;
    };
    followDrag(event, {
      move({ at, by, moved }) {
        if (!moved) return;
        held.value = { cells: [cell], by };
        target.value = under(at);
      },
      drop: ({ at, moved }) => (moved ? swap(cell, under(at)) : choose(cell)),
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
    // A cell that is not there is passed over.
    const { row, col } = placeOf(grid, cell);
    for (let far = 1; ; far++) {
      const next = cellAt(grid, row + far * step.rows, col + far * step.cols);
      const button = buttonIn(cells, next);
      if (button || next === undefined) return button?.focus();
    }
  }

  return (
    <Board
      {...board}
      label={
        brush
          ? t("Board. Arrow keys move; Enter taps a cell.")
          : isGoal
            ? t("Goal. Arrow keys move; press Enter on two tiles to swap them.")
            : t("Board. Arrow keys move; press Enter on two tiles to swap them.")
      }
      held={held.value}
      withBlank
      withMissing={brush?.name === "cells"}
      controls={(cell) => ({
        "data-movable": !brush || undefined,
        "data-brushed": brush && true,
        "data-target": (cell === target.value && !held.value?.cells.includes(cell)) || undefined,
        "aria-pressed": cell === chosen.value,
        onPointerDown: (event) =>
          brush || beginDrag(event, cell, event.currentTarget.parentElement),
        onClick: (event) =>
          brush
            ? tap(brush, cell, event.currentTarget.parentElement)
            : isVirtualClick(event) && choose(cell),
        onKeyDown: (event) => moveFocus(event, cell, event.currentTarget.parentElement),
      })}
    />
  );
}

function buttonIn(cells: HTMLElement | null, cell: number | undefined) {
  return cells?.querySelector<HTMLElement>(`[data-cell="${cell}"]`);
}
