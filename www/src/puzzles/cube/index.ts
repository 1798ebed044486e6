import { type Phrase, phrase, t } from "../../messages";
import { isSameScheme, NET_SCHEME } from "../../model/scheme";
import type { Descriptor } from "../descriptor";
import { CubeWorkspace } from "./CubeWorkspace";
import type { CubeDraft } from "./edits";
import { completion } from "./entry/suggestions";
import { aimedAt, leavesGoalOpen } from "./keptGoal";
import { counting } from "./measures";
import { NotationChoice } from "./NotationChoice";
import { sketch } from "./sketch";
import { instruction, legend } from "./turns";

/** By the first word of a table's name. */
const PURPOSES: Record<string, Phrase> = {
  cube: phrase("Cube"),
  korf: phrase("Cube, Korf’s method"),
};

export const cube: Descriptor<CubeDraft> = {
  verdicts: {
    invitation: phrase("Scan your cube, enter it by hand, or paint it on the net."),
    unreal: phrase("Not a real cube yet."),
    unsolvable: phrase("This cube cannot be solved."),
  },
  isScrambledByMoves: true,
  millisecondsAMove: 600,
  counting,
  usualEntrants: ["auto", "korf", "bidirectional", "ida.manhattan", "ida.korf"],
  solved: (rules) => rules.solvedCube(),
  completion,
  goalKeeping: { leavesGoalOpen, aimedAt },
  notation(settings, scheme) {
    const chosen = settings.get("cubeNotation");
    if (chosen !== "auto") return chosen;
    return isSameScheme(scheme, NET_SCHEME) ? "colours" : "faces";
  },
  words: {
    name: phrase("Cube"),
    kept: phrase("The cube that you were entering is kept."),
    placeholder: "R U R' F2 D",
    pasteHint: phrase("A scramble, 54 stickers, a net, or rows of numbers. Or drop a file."),
    nearlySolve: phrase("Solve everything else"),
    chooseRepair: phrase("Any one of these makes it legal. Compare them with your cube."),
    make: (move) => t("Turn {move}", { move }),
    instruction,
    tablesFor: () => phrase("the cube"),
    purposeOf: (table) => PURPOSES[table.split("-")[0] ?? ""],
  },
  examples: [
    [phrase("Twelve turns"), "F2 D' L B2 U R' F D2 B' L2 U' R"],
    [phrase("T permutation"), "R U R' U' R' F R2 U' R' U' R U R' F'"],
    [phrase("Four spots"), "R2 L2 U D' F2 B2 U D'"],
  ],
  forms: [
    ["canonical", phrase("54 facelets")],
    ["colour-net", phrase("Twelve-line net")],
    ["cross-net", phrase("Cross net")],
    ["labelled-faces", phrase("Labelled faces")],
    ["reid", phrase("Reid’s notation")],
  ],
  legend,
  viewer: { name: "Twizzle", link: (rules, start, moves) => rules.twizzleLink(start, moves) },
  Workspace: CubeWorkspace,
  NotationChoice,
  sketch,
  likelihoodIn: async (picture) =>
    (await import("../../engine/scanner")).askScanner("cubeLikelihood", { picture, layers: 3 }),
  loadPlay: async () => (await import("./play")).play,
};
