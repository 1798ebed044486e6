// What the tables that the other benchmarks leave out cost to get, in the browser.
import type { SolveOptions } from "../src/engine";
import { failureOf } from "../src/engine/stops";
import { scrambled } from "./cases";
import { megabytes, seconds, table } from "./report";
import { type Rig, THREADS } from "./rig";

const THIN_BOARDS = ["2x7", "2x8", "3x5"];

const SETS: [puzzle: string, options: SolveOptions][] = [
  ["cube", { tables: "starter" }],
  ["cube", { tables: "starter", method: "korf" }],
  ...(["starter", "large"] as const).flatMap((tables): typeof SETS => [
    ...THIN_BOARDS.map((size): [string, SolveOptions] => [size, { tables }]),
    ...[...THIN_BOARDS, "4x4"].map((size): [string, SolveOptions] => [
      size,
      { tables, metric: "multi" },
    ]),
  ]),
];

export async function setUp(rig: Rig): Promise<void> {
  const row = table("Puzzle", "Options", "Set-up", "Tables", "Memory");
  for (const [puzzle, options] of SETS) {
    await rig.reset();
    const text = scrambled(puzzle, 1)[0]?.text ?? "";
    const tables = await rig.run("getTables", text, { ...options, threads: THREADS });
    // A search that outgrew the memory would end in a failure.
    const [answer] = await rig.run("solve", [text], {
      ...options,
      threads: THREADS,
      time_limit: 1,
    });
    const failure = answer && failureOf(answer);
    if (failure) throw new Error(`${puzzle}: ${failure}`);
    row(
      puzzle,
      Object.values(options).join(", "),
      seconds(tables.seconds),
      megabytes(tables.bytes),
      megabytes(tables.memoryBytes),
    );
  }
}
