import { useSignal } from "@preact/signals";
import type { Move } from "../../engine/messages";
import { t } from "../../messages";
import { beginsDrag, type Drag, followDrag, isVirtualClick } from "../drag";
import { arrowStep, useWindowKeys } from "../keys";
import { Board, type BoardProps, type Held } from "./Board";
import { runEntering, runFrom } from "./grid";

interface Props extends BoardProps {
  /** The slides of one push, in order. */
  onSlide(moves: Move[]): void;
  /** A tile was taken hold of. Anything else that moves the board should stop. */
  onGrab?(): void;
  /** The arrow keys go to a board in a dialog while that is open, and else to the page's. */
  inDialog?: boolean;
}

/** A drag of this much of a cell slides; a shorter one springs back. */
const COMMITTED = 0.3;

/** A board played by its rules: drag or tap a tile or a run of them, or press the arrow keys. */
export function SlideBoard({ onSlide, onGrab, inDialog, ...board }: Props) {
  const { grid } = board;
  const held = useSignal<Held | undefined>(undefined);

  // On the window, so that the arrows work without a click on the board first.
  useWindowKeys((event) => {
    const step = arrowStep(event);
    if (!step || held.value) return;
    event.preventDefault();
    const run = runEntering(grid, step);
    if (run) onSlide(run.moves);
  }, inDialog);

  function beginSlide(event: PointerEvent, cell: number, cellPx: number) {
    const run = runFrom(grid, cell);
    if (!run || !beginsDrag(event)) return;
    onGrab?.();
    const { cells, moves, step } = run;
    const travel = ({ by }: Drag) =>
      Math.min(Math.max(by.x * step.cols + by.y * step.rows, 0), cellPx);
    followDrag(event, {
      move(drag) {
        held.value = { cells, by: { x: travel(drag) * step.cols, y: travel(drag) * step.rows } };
      },
      drop(drag) {
        if (!drag.moved || travel(drag) >= COMMITTED * cellPx) onSlide(moves);
      },
      end() {
        held.value = undefined;
      },
    });
  }

  return (
    <Board
      {...board}
      label={t("Board. Arrow keys slide a tile into the blank.")}
      held={held.value}
      controls={(cell) => {
        const run = runFrom(grid, cell);
        return {
          "data-movable": run ? true : undefined,
          onPointerDown: (event) => beginSlide(event, cell, event.currentTarget.offsetWidth),
          onClick: (event) => run && isVirtualClick(event) && onSlide(run.moves),
        };
      }}
    />
  );
}
