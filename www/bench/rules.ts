// Partial goals, move sets and the 2×2×2, in the browser, from no workers and no tables.
import type { SolveOptions } from "../src/engine";
import type { ReadOptions } from "../src/engine/messages";
import { OLL, PLL } from "../src/puzzles/cube/lastLayer";
import { scrambled, texts, turned, turnedIn } from "./cases";
import { mean, median, megabytes, proven, ratio, seconds, table } from "./report";
import { type Rig, THREADS } from "./rig";
import { or18, type RivalRun, twips } from "./rivals";

const SLOW_SECONDS = 10;

interface Race {
  name: string;
  cases: { text: string; name?: string }[];
  reading?: Partial<ReadOptions>;
  options?: SolveOptions;
  /** Absent if the peer was not given. */
  rival?: (scrambles: string[]) => RivalRun | Promise<RivalRun>;
}

/** A peer has one core, so its ratio is given to one worker too. */
async function race(rig: Rig, peer: string, races: Race[]): Promise<void> {
  const ours = ["One worker", "Two workers", "Slowest case", "Memory"];
  const row = table("Work", ...ours, peer, "Its memory", "Ratio, one", "Ratio, two");
  const slow: string[] = [];
  for (const { name, cases: all, reading = {}, options, rival } of races) {
    const cases = all.slice(0, rig.peers.most);
    const theirs = await rival?.(texts(cases));
    const known = cases.map(({ text }, at) => ({ text, length: theirs?.lengths[at] }));
    const run = async (threads: number) => {
      await rig.reset();
      const answers = await rig.run("solve", texts(cases), { ...options, threads }, reading);
      return { times: answers.map((answer) => answer.seconds), ...proven(known, answers) };
    };
    const [one, two] = [await run(1), await run(THREADS)];
    const memory = await rig.run(
      "memory",
      cases[0]?.text ?? "",
      { ...options, threads: THREADS },
      reading,
    );
    for (const [at, time] of two.times.entries())
      if (time > SLOW_SECONDS)
        slow.push(`${cases[at]?.name ?? `${name}, ${at + 1}`} (${seconds(time)})`);
    const bound = theirs && theirs.lengths.length < cases.length ? "at least " : "";
    row(
      `${cases.length} ${name}`,
      ...[one.seconds, two.seconds, Math.max(...two.times)].map(seconds),
      megabytes(memory),
      bound
        ? `${seconds(theirs?.seconds)} for ${theirs?.lengths.length}`
        : seconds(theirs?.seconds),
      theirs ? megabytes(theirs.bytes) : "",
      ...[one, two].map((ours) => bound + ratio(theirs?.seconds, ours.seconds)),
    );
  }
  console.log(`\nOver ${SLOW_SECONDS} s on two workers: ${slow.join(", ") || "none"}.`);
}

export function crosses(rig: Rig): Promise<void> {
  const { or18: folder } = rig.peers;
  const races = (["cross", "xcross"] as const).map((goal) => ({
    name: goal === "cross" ? "crosses" : "x-crosses",
    cases: turned(60, 100),
    reading: { goal },
    rival: folder ? (scrambles: string[]) => or18(folder, goal, scrambles) : undefined,
  }));
  return race(rig, "or18", races);
}

function twipsWith({ peers }: Rig, ...args: string[]): Race["rival"] {
  const { twips: program } = peers;
  return program ? (scrambles) => twips(program, args, scrambles) : undefined;
}

export function lastLayer(rig: Rig): Promise<void> {
  const sets = [
    ["OLL", OLL, "oll"],
    ["PLL", PLL, "solved"],
  ] as const;
  const races = sets.map(([set, cases, goal]) => ({
    name: `${set} cases in ⟨R,U,F⟩`,
    cases: cases.map(({ name, scramble }) => ({ name: `${set} ${name}`, text: scramble })),
    reading: { goal },
    options: { moves: "R U F", auf: true },
    rival: twipsWith(rig, "3x3x3", "R U F", goal, "auf"),
  }));
  return race(rig, "twips", races);
}

export function pocketCubes(rig: Rig): Promise<void> {
  return race(rig, "twips", [
    {
      name: "2×2×2 cubes",
      cases: turnedIn("RUF", 100, 1000),
      reading: { kind: "cube", size: [2, 2] },
      rival: twipsWith(rig, "2x2x2", "R U F", "solved"),
    },
  ]);
}

export function twoFaces(rig: Rig): Promise<void> {
  return race(rig, "twips", [
    {
      name: "⟨R,U⟩ cubes",
      cases: turnedIn("RU", 300, 100),
      options: { moves: "R U" },
      rival: twipsWith(rig, "3x3x3", "R U", "solved"),
    },
  ]);
}

export async function fiveFaces(rig: Rig): Promise<void> {
  const options = { moves: "U R F D L", threads: THREADS };
  const runs = [];
  for (const { text } of rig.forPeers(scrambled("cube", 100)))
    runs.push(await rig.run("firstSecond", text, options));
  const times = runs.map((run) => run.seconds ?? Number.POSITIVE_INFINITY);
  const lengths = runs.flatMap((run) => run.length ?? []);
  const head = [
    "Answered within 1 s",
    "Median",
    "Slowest",
    "Mean length at 1 s",
    "Longest",
    "Memory",
  ];
  table("Five faces, from cold", ...head)(
    `${runs.length} random cubes`,
    lengths.length,
    seconds(median(times)),
    seconds(Math.max(...times)),
    ...(lengths.length > 0 ? [mean(lengths).toFixed(2), Math.max(...lengths)] : ["", ""]),
    megabytes(await rig.run("memory", "R U F B", options, {})),
  );
}
