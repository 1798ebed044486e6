import type { Notation } from "../../engine/messages";
import type { Descriptor } from "../descriptor";
import type { TilesDraft } from "./edits";
import { counting } from "./measures";
import { NotationChoice } from "./NotationChoice";
import { sketch } from "./sketch";
import { TilesStage } from "./TilesStage";

const LEGENDS: Partial<Record<Notation, string>> = {
  tiles: "Slide each numbered tile into the blank.",
  "tile-moves": "Letters are the way that the tile moves.",
  "blank-moves": "Letters are the way that the blank moves.",
};

export const tiles: Descriptor<TilesDraft> = {
  noun: "board",
  invitation: "Slide or arrange the tiles, paste a board, or scramble. Then press Solve.",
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
  completion: () => undefined,
  notation: (settings) => settings.get("tilesNotation"),
  words: {
    name: "Tiles",
    placeholder: "2 8 3 / 1 0 4 / 7 6 5",
    nearlySolve: "Nearly solve",
    chooseRepair: null,
    verb: "Slide",
    instruction: (tile) => `Slide tile ${tile}`,
    tablesFor: ({ rows, cols }) => `${rows}×${cols} boards`,
    purposeOf(table) {
      const [, metric, rows, cols] = /^(tiles|multi)-(?:(\d+)x(\d+))?/.exec(table) ?? [];
      const shape = rows ? `${rows}×${cols}` : "All";
      return metric && `${shape} boards${metric === "multi" ? ", multi-tile" : ""}`;
    },
  },
  examples: {
    "Hardest 3×3": "8 6 7 / 2 5 4 / 3 0 1",
    "To a goal": "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5",
    "14–15 swap": "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
  },
  forms: [
    ["canonical", "One line"],
    ["grid", "Rows"],
    ["arrays", "Nested arrays"],
  ],
  legend: (notation) => LEGENDS[notation],
  viewer: null,
  Stage: TilesStage,
  NotationChoice,
  sketch,
  loadPlay: async () => (await import("./play")).play,
};
