import { useSignal } from "@preact/signals";
import { t } from "../../messages";
import { beginsDrag, type Drag, followDrag, isVirtualClick } from "../drag";
import { arrowStep, useWindowKeys } from "../keys";
import { Board, type BoardProps, type Held } from "./Board";
import { BLANK, runFrom, tileEntering } from "./grid";

interface Props extends BoardProps {
  /** The tiles to slide, in order. */
  onSlide(tiles: number[]): void;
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
  const focused = useSignal<number | undefined>(undefined);
  const tabStop = grid.tiles.find((tile) => tile === focused.value) ?? grid.tiles.find(isTile);

  // On the window, so that the arrows work without a click on the board first.
  useWindowKeys((event) => {
    const step = arrowStep(event);
    if (!step || held.value) return;
    event.preventDefault();
    const tile = tileEntering(grid, step);
    if (tile !== undefined) onSlide([tile]);
  }, inDialog);

  function beginSlide(event: PointerEvent, cell: number, cellPx: number) {
    const run = runFrom(grid, cell);
    if (!run || !beginsDrag(event)) return;
    onGrab?.();
    const { tiles, step } = run;
    const cells = tiles.map((tile) => grid.tiles.indexOf(tile));
    const travel = ({ by }: Drag) =>
      Math.min(Math.max(by.x * step.cols + by.y * step.rows, 0), cellPx);
    followDrag(event, {
      move(drag) {
        held.value = { cells, by: { x: travel(drag) * step.cols, y: travel(drag) * step.rows } };
      },
      drop(drag) {
        if (!drag.moved || travel(drag) >= COMMITTED * cellPx) onSlide(tiles);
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
      controls={(cell, tile) => {
        const run = runFrom(grid, cell);
        return {
          "data-movable": run ? true : undefined,
          tabIndex: tile === tabStop ? 0 : -1,
          onPointerDown: (event) => beginSlide(event, cell, event.currentTarget.offsetWidth),
          onClick: (event) => run && isVirtualClick(event) && onSlide(run.tiles),
          onFocus() {
            focused.value = tile;
          },
        };
      }}
    />
  );
}

function isTile(tile: number): boolean {
  return tile !== BLANK;
}
