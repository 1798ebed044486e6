// Runs the chosen benchmarks, one after another, and prints each as a Markdown table.
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Cases } from "./cases";
import { firstAnswer, firstVisit, quickCubes, scaling } from "./cubes";
import { longCubes, specialCubes } from "./joins";
import { korfSamples, native, packedBoard } from "./native";
import { oddBoards } from "./odd";
import { firstScreen, responsiveness } from "./page";
import { type Peers, Rig } from "./rig";
import { crosses, fiveFaces, lastLayer, pocketCubes, twoFaces } from "./rules";
import { cameraFrames } from "./scan";
import { setUp } from "./tables";
import { bigBoards, fifteen, firstBoardAnswer, fiveByFive, multiTile } from "./tiles";

const BENCHMARKS: Record<string, (rig: Rig) => Promise<void>> = {
  "first-screen": firstScreen,
  "first-answer": firstAnswer,
  responsiveness,
  fifteen,
  scaling,
  "first-visit": firstVisit,
  "long-cubes": longCubes,
  "special-cubes": specialCubes,
  quick: quickCubes,
  crosses,
  "last-layer": lastLayer,
  "two-faces": twoFaces,
  "pocket-cubes": pocketCubes,
  "five-faces": fiveFaces,
  "big-boards": bigBoards,
  "first-board-answer": firstBoardAnswer,
  "odd-boards": oddBoards,
  "multi-tile": multiTile,
  "five-by-five": fiveByFive,
  "camera-frames": cameraFrames,
  "set-up": setUp,
  native,
  korf: korfSamples,
  "packed-board": packedBoard,
};

const HELP = `pkg-scripts/bench [OPTIONS]

  --only NAME,NAME  ${Object.keys(BENCHMARKS).join(", ")}
  --cases PATH      A .tsv file of puzzles and lengths, or a folder of them; may be repeated. Each replaces
                    the seeded puzzles of its name, such as cubes-random.tsv or korf-100.tsv
  --cubeopt FOLDER  A copy of cs0x7f/cubeopt-wasm
  --ziap FOLDER     A copy of ziap/sliding-puzzle, with its patterns.gz
  --vcube PROGRAM   Voltara/vcube's vc-optimal, able to use its table 108
  --plain-join PROGRAM  An untuned one-thread join, which takes a metric and reads cubes a line at a time
  --release PROGRAM     The fewest command of the last release
  --or18 FOLDER     A copy of or18/RubiksSolverDemo
  --twips PROGRAM   twips' search over one table. It takes 3x3x3 or 2x2x2, the faces, solved or oll, and perhaps auf.
                    For each line of moves it prints the length, a tab and its peak bytes
  --first N         Race cube48opt, the plain join, or18 and twips on only the first N cubes of each set`;

const { values } = parseArgs({
  args: process.argv.slice(2),
  options: {
    only: { type: "string" },
    cases: { type: "string", multiple: true, default: [] },
    cubeopt: { type: "string" },
    ziap: { type: "string" },
    vcube: { type: "string" },
    "plain-join": { type: "string" },
    release: { type: "string" },
    or18: { type: "string" },
    twips: { type: "string" },
    first: { type: "string" },
    help: { type: "boolean" },
  },
});

const chosen = values.only?.split(",") ?? Object.keys(BENCHMARKS);
if (values.help || !chosen.every((name) => name in BENCHMARKS)) {
  console.log(HELP);
  process.exit(values.help ? 0 : 2);
}

const absolute = (path: string) => resolve(process.env.INVOKED_IN ?? ".", path);
const [cubeopt, ziap, vcube, plainJoin, release, or18, twips] = [
  values.cubeopt,
  values.ziap,
  values.vcube,
  values["plain-join"],
  values.release,
  values.or18,
  values.twips,
].map((path) => path && absolute(path));
const peers: Peers = {
  cubeopt,
  ziap,
  vcube,
  plainJoin,
  release,
  or18,
  twips,
  most: Number(values.first ?? Infinity),
};
const rig = await Rig.start(new Cases(values.cases.map(absolute)), peers);
try {
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores; Chromium ${rig.version}`);
  for (const name of chosen) {
    console.log(`\n## ${name}\n`);
    await rig.reset();
    await BENCHMARKS[name]?.(rig);
  }
} finally {
  await rig.close();
}
