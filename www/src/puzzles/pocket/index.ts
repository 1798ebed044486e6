import { onDemand } from "../../controls/onDemand";
import { phrase, t } from "../../messages";
import { cube } from "../cube";
import { completion } from "../cube/entry/suggestions";
import { sketch } from "../cube/sketch";
import type { Descriptor } from "../descriptor";
import { instruction, type PocketDraft } from "./turns";

const [faceTurns, ...otherMeasures] = cube.counting.measures;

export const pocket: Descriptor<PocketDraft> = {
  verdicts: {
    ...cube.verdicts,
    invitation: phrase(
      "Scan your 2×2×2, enter it by hand, or paint it on the net. Hold it any way up.",
    ),
  },
  isScrambledByMoves: true,
  millisecondsAMove: cube.millisecondsAMove,
  counting: {
    ...cube.counting,
    measures: [faceTurns, ...otherMeasures.filter(({ metric }) => metric === "quarter")],
  },
  usualEntrants: ["auto", "bfs", "bidirectional", "ida.manhattan"],
  solved: (rules) => rules.solvedPocket(),
  completion,
  notation: () => "faces",
  words: {
    name: phrase("2×2×2"),
    kept: phrase("The 2×2×2 that you were entering is kept."),
    placeholder: "R U R' F2 U'",
    pasteHint: phrase("A scramble for the 2×2×2, its 24 stickers, or a net. Or drop a file."),
    nearlySolve: cube.words.nearlySolve,
    chooseRepair: cube.words.chooseRepair,
    make: (move) => t("Turn {move}", { move }),
    instruction,
    tablesFor: () => phrase("the 2×2×2"),
    purposeOf: () => undefined,
  },
  examples: [
    [phrase("Six turns"), "2x2: R U' F2 R' U F'"],
    [phrase("Two corners swapped"), "2x2: R U' R' U' F2 U' R U R' D R2"],
    [phrase("In colours"), "ryrw ogby bbow wryr gyog owgb"],
  ],
  forms: [
    ["canonical", phrase("24 facelets")],
    ...cube.forms.filter(([form]) => form === "cross-net" || form === "labelled-faces"),
  ],
  legend: cube.legend,
  viewer: null,
  Workspace: onDemand(async () => (await import("./PocketWorkspace")).PocketWorkspace),
  NotationChoice: () => null,
  sketch,
  likelihoodIn: async (picture) =>
    (await import("../../engine/scanner")).askScanner("cubeLikelihood", { picture, layers: 2 }),
  loadPlay: async () => (await import("./play")).play,
};
