// The cube's prover, compiled for this computer, on the cubes that are hardest for it.
import { type Case, CLI, texts } from "./cases";
import { batch, execute } from "./programs";
import { proven, ratio, seconds, table, visitsOf } from "./report";
import { type Rig, THREADS } from "./rig";

/** Each line of the program's is a length and, last, the seconds that it took. */
function plainJoin(rig: Rig, program: string, metric: string, cases: Case[]): number {
  const { lines } = execute(rig, program, [metric], `${texts(cases).join("\n")}\n`);
  const answers = lines.slice(0, cases.length).map((line) => {
    const numbers = line.match(/[\d.]+/g)?.map(Number) ?? [];
    return {
      status: "optimal",
      length: numbers[0],
      nodes: 0,
      seconds: numbers.at(-1) ?? Number.NaN,
    };
  });
  return proven(cases, answers).seconds;
}

export async function longCubes(rig: Rig): Promise<void> {
  const row = table("One thread", "Cubes", "Fewest", "Visits", "ns a visit", "Plain join", "Ratio");
  for (const [set, metric] of [
    ["cubes-19", "face"],
    ["cubes-quarter", "quarter"],
    ["cubes-slice", "slice"],
    ["cubes-20", "face"],
  ] as const) {
    const { name, cases: all } = rig.cases.get(set);
    const cases = rig.forPeers(all);
    if (cases.length === 0) continue;
    const ours = proven(
      cases,
      batch(rig, CLI, "cube", cases, ["--afresh", "--metric", metric, "--threads", "1"]),
    );
    const theirs = rig.peers.plainJoin
      ? plainJoin(rig, rig.peers.plainJoin, metric, cases)
      : undefined;
    row(
      name,
      cases.length,
      seconds(ours.seconds),
      ...visitsOf(ours, 1),
      seconds(theirs),
      ratio(theirs, ours.seconds),
    );
  }
}

/** Short or symmetric cubes, and those near a subgroup, which gain least from a join. */
export async function specialCubes(rig: Rig): Promise<void> {
  const row = table("Two threads", "Fewest", "The release, on `large`", "Ratio");
  for (const set of [
    "cubes-15",
    "cubes-last-layer",
    "cubes-patterns",
    "cubes-odd",
    "superflip",
  ] as const) {
    const { name, cases } = rig.cases.get(set);
    if (cases.length === 0) continue;
    const timeOf = (program: string, ...options: string[]) =>
      proven(
        cases,
        batch(rig, program, "cube", cases, [
          "--tables",
          "large",
          "--threads",
          `${THREADS}`,
          ...options,
        ]),
      ).seconds;
    const [ours, theirs] = [
      timeOf(CLI, "--afresh"),
      rig.peers.release ? timeOf(rig.peers.release) : undefined,
    ];
    row(name, seconds(ours), seconds(theirs), ratio(theirs, ours));
  }
}
