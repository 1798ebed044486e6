import type { Notation } from "../../engine/messages";
import { type Phrase, phrase, say, sentences, t } from "../../messages";
import type { Descriptor } from "../descriptor";
import { isOdd, type TilesDraft } from "./edits";
import { partsOfSlide } from "./grid";
import { counting } from "./measures";
import { NotationChoice } from "./NotationChoice";
import { renumbered } from "./picture";
import { sketch } from "./sketch";
import { TilesWorkspace } from "./TilesWorkspace";

const LEGENDS: Partial<Record<Notation, Phrase>> = {
  tiles: phrase("Slide each numbered tile into the blank."),
  "tile-moves": phrase("Letters are the way that the tile moves."),
  "blank-moves": phrase("Letters are the way that the blank moves."),
};

export const tiles: Descriptor<TilesDraft> = {
  verdicts: {
    invitation: phrase("Scan your puzzle, arrange the tiles like it, or type their numbers."),
    unreal: phrase("Not a real board yet."),
    unsolvable: phrase("This board cannot be solved."),
  },
  isScrambledByMoves: false,
  millisecondsAMove: 240,
  counting,
  usualEntrants: [
    "auto",
    "bfs",
    "bidirectional",
    "astar.manhattan",
    "ida.manhattan",
    "ida.linear-conflict",
  ],
  solved: (rules, like) => rules.solvedTiles(like?.rows ?? 4, like?.cols ?? 4),
  isOdd,
  completion: () => undefined,
  renumbered,
  notation: (settings) => settings.get("tilesNotation"),
  words: {
    name: phrase("Tiles"),
    kept: phrase("The board that you were entering is kept."),
    placeholder: "2 8 3 / 1 0 4 / 7 6 5",
    pasteHint: phrase("The numbers, row by row, with 0 for the gap. Or drop a file."),
    nearlySolve: phrase("Nearly solve"),
    chooseRepair: null,
    make: (move) => t("Slide {move}", { move }),
    instruction(move) {
      const { tile, way } = partsOfSlide(move);
      return way
        ? t("Slide tile {tile} {way, select, U {up} D {down} L {left} other {right}}", {
            tile,
            way,
          })
        : t("Slide tile {tile}", { tile });
    },
    tablesFor: ({ rows, cols }) => phrase("{shape} boards", { shape: `${rows}×${cols}` }),
    purposeOf(table) {
      const [, metric, rows, cols] = /^(tiles|multi)-(?:(\d+)x(\d+))?/.exec(table) ?? [];
      if (!metric) return undefined;
      const boards = rows
        ? phrase("{shape} boards", { shape: `${rows}×${cols}` })
        : phrase("All boards");
      return metric === "multi" ? phrase("{boards}, multi-tile", { boards }) : boards;
    },
  },
  examples: [
    [phrase("Hardest 3×3"), "8 6 7 / 2 5 4 / 3 0 1"],
    [phrase("To a goal"), "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5"],
    [phrase("14–15 swap"), "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"],
  ],
  forms: [
    ["canonical", phrase("One line")],
    ["grid", phrase("Rows")],
    ["arrays", phrase("Nested arrays")],
  ],
  legend: (notation, moves) =>
    LEGENDS[notation] &&
    sentences(
      say(LEGENDS[notation]),
      notation === "tiles" &&
        moves.some((move) => partsOfSlide(move).way) &&
        t("U, D, L or R after a number is the way that the tile goes: up, down, left or right."),
    ),
  viewer: null,
  Workspace: TilesWorkspace,
  NotationChoice,
  sketch,
  likelihoodIn: async (...asked) => (await import("./scan/sight")).likelihoodIn(...asked),
  loadPlay: async () => (await import("./play")).play,
};
