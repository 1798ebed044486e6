import { t } from "../../messages";
import { listOf } from "../../model/words";
import type { LiveProps, Play } from "../descriptor";
import { Board } from "./Board";
import { picture } from "./chosenPicture";
import type { TilesDraft } from "./edits";
import { partsOfSlide, runOf } from "./grid";
import { SlideBoard } from "./SlideBoard";

/** By cells. Further positions are too rare to walk to, or too slow to prove. */
const FURTHEST = [
  [4, 6],
  [6, 18],
  [9, 26],
  [12, 40],
  [16, 50],
] as const;
const FURTHEST_ON_BIG_BOARDS = 30;

export const play: Play<TilesDraft> = {
  Live: LiveBoard,
  MoveButtons: null,
  goalView: ({ rows, cols, goal }, _, isUsual) =>
    (!isUsual || picture.value) && (
      <Board
        label={t("Goal")}
        grid={{ rows, cols, tiles: goal }}
        goal={goal}
        marks={[]}
        picture={picture.value && { ...picture.value, numbers: false }}
        controls={() => ({ disabled: true, "data-testid": undefined })}
      />
    ),
  howToPlay: () => t("Drag or tap a tile, or use the arrow keys."),
  howToHold: () => [
    t("Hold your board as shown"),
    t("Check that each tile is where it is on the screen."),
  ],
  stepInWords(rules, position, moves) {
    const way = rules.writeMoves(position, moves.slice(0, 1), "tile-moves");
    const tiles = moves.map((move) => partsOfSlide(move).tile);
    return [
      t("Slide {tiles} {way, select, U {up} D {down} L {left} other {right}}", {
        tiles: listOf(tiles.map(String)),
        way,
      }),
      tiles.length === 1
        ? t("It is next to the gap.")
        : new Set(tiles).size < tiles.length
          ? t("Push the furthest, and they move together.")
          : t("Push {tile}, and they move together.", { tile: `${tiles.at(-1)}` }),
    ];
  },
  exact: {
    usualDistance: 12,
    furthest: ({ goal }) =>
      FURTHEST.find(([cells]) => goal.length <= cells)?.[1] ?? FURTHEST_ON_BIG_BOARDS,
    limitInWords: (furthest) => t("On this board it goes up to {furthest}.", { furthest }),
    mostSpareMoves: 12,
    secondsAProof: 10,
  },
};

function LiveBoard({ position, next, marks = [], onMoves }: LiveProps<TilesDraft>) {
  const grid = { rows: position.rows, cols: position.cols, tiles: position.start };
  const board = {
    grid,
    goal: position.goal,
    marks,
    picture: picture.value,
    pushed: next && runOf(grid, next),
  };
  return (
    <div class="sheet-puzzle">
      {onMoves ? (
        <SlideBoard {...board} inDialog onSlide={onMoves} />
      ) : (
        <Board {...board} label={t("Board")} controls={() => ({ disabled: true })} />
      )}
    </div>
  );
}
