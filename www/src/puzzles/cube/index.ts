import { isSameScheme, NET_SCHEME } from "../../model/scheme";
import type { Descriptor } from "../descriptor";
import { CubeStage } from "./CubeStage";
import type { CubeDraft } from "./edits";
import { completion } from "./entry/suggestions";
import { counting } from "./measures";
import { NotationChoice } from "./NotationChoice";
import { sketch } from "./sketch";
import { instruction, legend } from "./turns";

/** By the first word of a table's name. */
const PURPOSES: Record<string, string> = { cube: "Cube", korf: "Cube, Korf’s method" };

export const cube: Descriptor<CubeDraft> = {
  noun: "cube",
  invitation: "Scan your cube, paint its colours, or scramble this one. Then press Solve.",
  millisecondsAMove: 600,
  counting,
  usualEntrants: ["auto", "korf", "bidirectional", "ida.manhattan", "ida.korf"],
  solved: (rules) => rules.solvedCube(),
  completion,
  notation(settings, scheme) {
    const chosen = settings.get("cubeNotation");
    if (chosen !== "auto") return chosen;
    return isSameScheme(scheme, NET_SCHEME) ? "colours" : "faces";
  },
  words: {
    name: "Cube",
    placeholder: "R U R' F2 D",
    nearlySolve: "Solve everything else",
    chooseRepair: "Any one of these makes it legal. Compare them with your cube.",
    verb: "Turn",
    instruction,
    tablesFor: () => "the cube",
    purposeOf: (table) => PURPOSES[table.split("-")[0] ?? ""],
  },
  examples: {
    "Twelve turns": "F2 D' L B2 U R' F D2 B' L2 U' R",
    "T permutation": "R U R' U' R' F R2 U' R' U' R U R' F'",
    "Four spots": "R2 L2 U D' F2 B2 U D'",
  },
  forms: [
    ["canonical", "54 facelets"],
    ["colour-net", "Twelve-line net"],
    ["cross-net", "Cross net"],
    ["labelled-faces", "Labelled faces"],
    ["reid", "Reid’s notation"],
  ],
  legend,
  viewer: { name: "Twizzle", link: (rules, start, moves) => rules.twizzleLink(start, moves) },
  Stage: CubeStage,
  NotationChoice,
  sketch,
  loadPlay: async () => (await import("./play")).play,
};
