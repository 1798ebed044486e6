// Sliding tiles, in the browser.
import type { Tier } from "../src/engine/messages";
import { scrambled, texts } from "./cases";
import { count, mean, medians, megabytes, proven, ratio, seconds, table } from "./report";
import { type Rig, THREADS } from "./rig";

export async function fifteen(rig: Rig): Promise<void> {
  const { name, cases } = rig.cases.get("korf-100");
  const tiers = ["starter", "standard", "huge"] as const;
  const getTables = (tables: Tier) =>
    rig.run("getTables", cases[0]?.text ?? "", { tables, threads: 1 });
  const setUps = [];
  for (const tier of tiers) setUps.push(await getTables(tier));
  const timeTier = (tables: Tier) => async () => {
    await getTables(tables);
    return proven(cases, await rig.run("solve", texts(cases), { tables, threads: 1 }));
  };
  const timeZiap = async () => proven(cases, await rig.run("ziap", texts(cases)));
  const runs = await medians([...tiers.map(timeTier), ...(rig.peers.ziap ? [timeZiap] : [])]);
  const theirs = runs[tiers.length]?.seconds;

  const row = table(
    `${name}, one worker`,
    "Fewest",
    "ziap",
    "Ratio",
    "Nodes a board",
    "ns a node",
    "Tables",
    "Memory",
    "Set-up",
  );
  for (const [index, tables] of setUps.entries()) {
    const ours = runs[index] ?? { seconds: 0, nodes: 0 };
    row(
      `\`${tiers[index]}\``,
      seconds(ours.seconds),
      seconds(theirs),
      ratio(theirs, ours.seconds),
      count(ours.nodes / cases.length),
      ((ours.seconds * 1e9) / ours.nodes).toFixed(1),
      megabytes(tables.bytes),
      megabytes(tables.memoryBytes),
      seconds(tables.seconds),
    );
  }
}

const BIG_BOARDS = [
  ["deepcubea-5x5", "single"],
  ["deepcubea-6x6", "single"],
  ["deepcubea-7x7", "single"],
  ["boards-5x5", "single"],
  ["boards-7x7", "single"],
  ["boards-10x10", "single"],
  ["boards-16x16", "single"],
  ["boards-3x12", "single"],
  ["boards-5x5", "multi"],
] as const;

export async function bigBoards(rig: Rig): Promise<void> {
  const row = table("5 s a board", "Metric", "Mean length", "Memory");
  for (const [set, metric] of BIG_BOARDS) {
    const { name, cases } = rig.cases.get(set);
    if (!cases[0]) continue;
    const options = { metric, tables: "starter", threads: THREADS, time_limit: 5 } as const;
    const { memoryBytes } = await rig.run("getTables", cases[0].text, options);
    const answers = await rig.run("solve", texts(cases), options);
    const found = mean(answers.map(({ length }) => length ?? Number.NaN));
    row(name, metric, found.toFixed(1), megabytes(memoryBytes));
  }
}

export async function firstBoardAnswer(rig: Rig): Promise<void> {
  const row = table("Ten random boards, from cold", "Slowest first answer");
  for (const size of ["5x5", "10x10", "2x16", "16x16"]) {
    const times = [];
    for (const { text } of scrambled(size, 10))
      times.push((await rig.run("firstAnswer", text, Number.MAX_SAFE_INTEGER)).any);
    row(size, seconds(Math.max(...times)));
  }
}

export async function multiTile(rig: Rig): Promise<void> {
  const cases = scrambled("4x4", 10);
  const options = { metric: "multi", tables: "large", threads: THREADS } as const;
  await rig.run("getTables", cases[0]?.text ?? "", options);
  const answers = await rig.run("solve", texts(cases), options);
  const total = proven(cases, answers);
  table("Multi-tile, `large`", "In all", "Slowest", "Nodes")(
    "Ten random 4×4 boards",
    seconds(total.seconds),
    seconds(Math.max(...answers.map((answer) => answer.seconds))),
    count(total.nodes),
  );
}

export async function fiveByFive(rig: Rig): Promise<void> {
  const { name, cases } = rig.cases.get("korf-felner-50");
  if (!cases[0]) return console.log("Skipped: this needs the case file korf-felner-50.tsv.");
  const options = { tables: "large", threads: THREADS, time_limit: 600 } as const;
  const tables = await rig.run("getTables", cases[0].text, options);
  const row = table(`${name}, \`large\``, "Time", "Nodes", "Memory");
  row("Building", seconds(tables.seconds), "", megabytes(tables.memoryBytes));
  for (const number of [25, 38, 40]) {
    const board = cases.slice(number - 1, number);
    const proof = proven(board, await rig.run("solve", texts(board), options));
    row(`Number ${number}`, seconds(proof.seconds), count(proof.nodes), "");
  }
}
