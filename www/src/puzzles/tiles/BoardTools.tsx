import type { Signal } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { useModel } from "../../controls/context";
import type { Side } from "../../engine/messages";
import { say, t } from "../../messages";
import { Tool } from "../Tools";
import { BRUSHES, type Brush } from "./brushes";
import type { TilesDraft } from "./edits";
import { type Corner, MOST_ROWS, parkingOf, withoutParking, withParking } from "./shapes";
import "./BoardTools.css";

const CORNERS: readonly Corner[] = [true, false].flatMap((isAbove) =>
  [true, false].map((isLeft) => ({ isAbove, isLeft })),
);

interface Props {
  board: TilesDraft;
  side: Side;
  brush: Signal<Brush | undefined>;
}

/** For the boards that toys have: with a parking cell, other missing cells, or identical tiles. */
export function BoardTools({ board, side, brush }: Props) {
  return (
    <div class="tools board-tools">
      {BRUSHES.filter(({ sides }) => sides.includes(side)).map((it) => (
        <Tool
          key={it.name}
          label={say(it.label)}
          icon={it.icon}
          repeats
          data-testid={`brush-${it.name}`}
          data-chosen={it === brush.value || undefined}
          aria-pressed={it === brush.value}
          onClick={() => {
            brush.value = it === brush.value ? undefined : it;
            if (brush.value) announce(say(it.hint));
          }}
        />
      ))}
      {side === "start" && <ParkingChoice board={board} />}
    </div>
  );
}

function ParkingChoice({ board }: { board: TilesDraft }) {
  const model = useModel();
  const { rules } = model;
  const parking = parkingOf(board);
  const isFull = !parking && board.rows >= MOST_ROWS;
  return (
    <fieldset class="parking" aria-label={t("Parking cell")}>
      {CORNERS.map((corner) => {
        const isThere = corner.isAbove === parking?.isAbove && corner.isLeft === parking.isLeft;
        const [row, end] = [corner.isAbove ? "above" : "below", corner.isLeft ? "left" : "right"];
        const name = t(
          "Parking cell {row, select, above {above the top} other {below the bottom}} {end, select, left {left} other {right}} corner",
          { row, end },
        );
        return (
          <button
            key={`${row} ${end}`}
            type="button"
            class="button is-quiet"
            title={name}
            aria-label={name}
            aria-pressed={isThere}
            aria-disabled={isFull || undefined}
            data-chosen={isThere || undefined}
            data-testid={`parking-${row}-${end}`}
            onClick={() => {
              if (isFull)
                return announce(t("A board has at most {most} rows.", { most: MOST_ROWS }));
              const plain = withoutParking(rules, board);
              model.edit(() => (isThere ? plain : withParking(rules, plain, corner)));
              announce(isThere ? t("The parking cell is gone.") : name);
            }}
          >
            <CornerIcon {...corner} />
          </button>
        );
      })}
      <span aria-hidden="true">{t("Parking cell")}</span>
    </fieldset>
  );
}

function CornerIcon({ isAbove, isLeft }: Corner) {
  return (
    <svg width="20" height="20" viewBox="0 0 24 24" aria-hidden="true">
      <rect x="4" y={isAbove ? 8 : 1} width="16" height="15" rx="2" />
      <rect x={isLeft ? 4 : 14} y={isAbove ? 1 : 17} width="6" height="6" rx="1" class="is-cell" />
    </svg>
  );
}
