// The cube, in the browser.
import { type SetName, scrambled, texts } from "./cases";
import { count, mean, medians, megabytes, proven, ratio, seconds, table } from "./report";
import { type Rig, THREADS } from "./rig";

export async function firstAnswer(rig: Rig): Promise<void> {
  const times = [];
  for (const { text } of scrambled("cube", 100)) times.push(await rig.run("firstAnswer", text, 20));
  const row = table("100 random cubes, from cold", "Within 1 s", "Median", "Slowest");
  for (const [label, key] of [
    ["Some answer", "any"],
    ["At most 20 moves", "short"],
  ] as const) {
    const sorted = times.map((time) => time[key]).sort((a, b) => a - b);
    row(label, sorted.filter((time) => time <= 1).length, seconds(sorted[50]), seconds(sorted[99]));
  }
}

const LADDER = {
  standard: { peer: "cube48opt2", sets: ["cubes-16", "cubes-17"] },
  large: { peer: "cube48opt3", sets: ["cubes-random"] },
  huge: { peer: "cube48opt5", sets: ["cubes-random"] },
} satisfies Record<string, { peer: string; sets: SetName[] }>;

export async function cubeLadder(rig: Rig, tier: keyof typeof LADDER): Promise<void> {
  const { peer, sets } = LADDER[tier];
  const chosen = sets.map((name) => rig.cases.get(name));
  const cases = chosen.flatMap((set) => set.cases);
  const options = { tables: tier, threads: THREADS };
  const tables = await rig.run("getTables", "R", options);
  const answers = await rig.run("solve", texts(cases), options);
  const ours = proven(cases, answers);
  console.error(`Fewest: built in ${seconds(tables.seconds)}, proven in ${seconds(ours.seconds)}`);
  await rig.reset();
  const theirs = rig.peers.cubeopt
    ? await rig.run("cubeopt", peer, texts(cases), THREADS)
    : undefined;
  const agreed = cases.map(({ text }, index) => ({ text, length: answers[index]?.length }));
  const theirSeconds = theirs && proven(agreed, theirs.answers).seconds;

  const row = table(
    `\`${tier}\``,
    "Fewest",
    peer,
    "Ratio",
    "Nodes",
    "ns a node",
    "Tables",
    "Memory",
  );
  row(
    chosen.map(({ name }) => name).join(", "),
    seconds(ours.seconds),
    seconds(theirSeconds),
    ratio(theirSeconds, ours.seconds),
    count(ours.nodes),
    ((ours.seconds * THREADS * 1e9) / ours.nodes).toFixed(1),
    megabytes(tables.bytes),
    megabytes(tables.memoryBytes),
  );
  row(
    "Building",
    seconds(tables.seconds),
    seconds(theirs?.buildSeconds),
    ratio(theirs?.buildSeconds, tables.seconds),
    "",
    "",
    "",
    "",
  );
}

export async function scaling(rig: Rig): Promise<void> {
  const { name, cases } = rig.cases.get("cubes-17");
  const timeWith = (threads: number) => async () => {
    const options = { tables: "large", threads } as const;
    await rig.run("getTables", "R", options);
    return proven(cases, await rig.run("solve", texts(cases), options));
  };
  const [one = 0, two = 0] = (await medians([1, 2].map(timeWith))).map((run) => run.seconds);
  table("`large`", "One worker", "Two workers", "Ratio")(
    name,
    seconds(one),
    seconds(two),
    ratio(one, two),
  );
}

export async function quickCubes(rig: Rig): Promise<void> {
  const options = { method: "quick", tables: "standard", threads: THREADS, time_limit: 1 } as const;
  await rig.run("getTables", "R", options);
  const lengths = (await rig.run("solve", texts(scrambled("cube", 100)), options)).map(
    ({ length }) => length ?? Number.NaN,
  );
  table("`quick`, `standard`", "Mean length", "Longest")(
    "100 random cubes, 1 s each",
    mean(lengths).toFixed(2),
    Math.max(...lengths),
  );
}
