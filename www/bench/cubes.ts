// The cube, in the browser.
import { scrambled, texts } from "./cases";
import {
  mean,
  median,
  medians,
  megabytes,
  proven,
  ratio,
  type Solved,
  seconds,
  table,
  visitsOf,
} from "./report";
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

/** Times are those that a caller waits, with nothing stored at first: the download and the deepening are in them. */
export async function firstVisit(rig: Rig): Promise<void> {
  const { name, cases } = rig.cases.get("cubes-random");
  const options = { threads: THREADS };
  const answers = await rig.run("solve", texts(cases), options);
  const ours = proven(cases, answers);
  const { bytes, memoryBytes } = await rig.run("getTables", "R", { ...options, tables: "starter" });
  const alone: Solved[] = [];
  for (const { text } of cases) {
    await rig.reset();
    alone.push(...(await rig.run("solve", [text], options)));
  }
  const row = table("Cubes", "In all", "Median", "Visits", "ns a visit", "Tables", "Memory");
  for (const [label, run] of [
    [`${name}, in one visit`, answers],
    ["Each on a visit of its own", alone],
  ] as const) {
    const total = proven(cases, run);
    const middle = median(run.map((answer) => answer.seconds));
    const sizes = [megabytes(bytes), megabytes(memoryBytes)];
    row(label, seconds(total.seconds), seconds(middle), ...visitsOf(total, THREADS), ...sizes);
  }
  if (!rig.peers.cubeopt) return;

  await rig.reset();
  const raced = rig
    .forPeers(cases)
    .map(({ text }, index) => ({ text, length: answers[index]?.length }));
  const peer = await rig.run("cubeopt", "cube48opt3", texts(raced), THREADS);
  const theirs = proven(raced, peer.answers).seconds;
  const oursOnThose =
    raced.length < cases.length ? proven(raced, answers.slice(0, raced.length)) : ours;
  console.log();
  table("Cubes", "Fewest", "cube48opt3, its table ready", "Ratio", "Its table took")(
    `The first ${raced.length}`,
    seconds(oursOnThose.seconds),
    seconds(theirs),
    ratio(theirs, oursOnThose.seconds),
    seconds(peer.buildSeconds),
  );
}

export async function scaling(rig: Rig): Promise<void> {
  const row = table("Cubes", "One worker", "Two workers", "Ratio");
  for (const set of ["cubes-17", "cubes-random"] as const) {
    const { name, cases } = rig.cases.get(set);
    const timeWith = (threads: number) => async () => {
      await rig.run("getTables", "R", { threads });
      return proven(cases, await rig.run("solve", texts(cases), { threads }));
    };
    const [one = 0, two = 0] = (await medians([1, 2].map(timeWith))).map((run) => run.seconds);
    row(name, seconds(one), seconds(two), ratio(one, two));
  }
}

export async function quickCubes(rig: Rig): Promise<void> {
  const options = { method: "quick", threads: THREADS, time_limit: 1 } as const;
  await rig.run("getTables", "R", options);
  const lengths = (await rig.run("solve", texts(scrambled("cube", 20)), options)).map(
    ({ length }) => length ?? Number.NaN,
  );
  table("`quick`", "Mean length", "Longest")(
    "20 random cubes, 1 s each",
    mean(lengths).toFixed(2),
    Math.max(...lengths),
  );
}
