import { listOf } from "../../model/words";
import type { LiveProps, Play } from "../descriptor";
import { Board } from "./Board";
import { picture } from "./chosenPicture";
import type { TilesDraft } from "./edits";
import { SlideBoard } from "./SlideBoard";

const WAYS: Record<string, string> = { U: "up", D: "down", L: "left", R: "right" };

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
  howToPlay: "Drag or tap a tile, or use the arrow keys.",
  howToHold: () => [
    "Hold your board as shown",
    "Check that each tile is where it is on the screen.",
  ],
  stepInWords(rules, position, tiles) {
    const way = WAYS[rules.writeMoves(position, tiles.slice(0, 1), "tile-moves")];
    return [
      `Slide ${listOf(tiles.map(String))} ${way}`,
      tiles.length > 1 ? `Push ${tiles.at(-1)}, and they move together.` : "It is next to the gap.",
    ];
  },
  usualNotation: "tiles",
  exact: {
    usualDistance: 12,
    furthest: ({ goal }) =>
      FURTHEST.find(([cells]) => goal.length <= cells)?.[1] ?? FURTHEST_ON_BIG_BOARDS,
    limitInWords: (furthest) => `On this board it goes up to ${furthest}.`,
    mostSpareMoves: 12,
    secondsAProof: 10,
  },
};

function LiveBoard({ position, next, marks = [], onMoves }: LiveProps<TilesDraft>) {
  const board = {
    grid: { rows: position.rows, cols: position.cols, tiles: position.start },
    goal: position.goal,
    marks,
    picture: picture.value,
    pushed: typeof next === "number" ? next : undefined,
  };
  return (
    <div class="sheet-puzzle">
      {onMoves ? (
        <SlideBoard {...board} inDialog onSlide={onMoves} />
      ) : (
        <Board {...board} label="Board" controls={() => ({ disabled: true })} />
      )}
    </div>
  );
}
