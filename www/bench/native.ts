// The CLI and the library, compiled for this computer.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Case, CLI, ROOT, texts } from "./cases";
import { batch, execute } from "./programs";
import { count, proven, ratio, type Solved, seconds, table } from "./report";
import { type Rig, THREADS } from "./rig";

/** vcube gives each thread a cube of its own. */
function vcube(rig: Rig, program: string, cases: Case[]): number {
  const args = ["--coord=108", `--workers=${THREADS}`, "--ordered"];
  const { lines, remarks } = execute(rig, program, args, `${texts(cases).join("\n")}\n`);
  proven(
    cases,
    lines.map((line) => ({
      status: "optimal",
      length: Number(line.split(" ")[2]),
      nodes: 0,
      seconds: 0,
    })),
  );
  return Number(remarks.match(/Total time: ([\d.]+)/)?.[1]);
}

export async function native(rig: Rig): Promise<void> {
  const row = table(
    "Work",
    "Native",
    "wasm",
    "Native against wasm",
    "vcube 108 (325 MB)",
    "Native against vcube",
  );
  for (const [command, set, tables, threads] of [
    ["cube", "cubes-17", "starter", THREADS],
    ["slide", "korf-100", "starter", 1],
  ] as const) {
    const { name, cases } = rig.cases.get(set);
    const ours = proven(
      cases,
      batch(rig, CLI, command, cases, ["--afresh", "--tables", tables, "--threads", `${threads}`]),
    ).seconds;
    await rig.run("getTables", cases[0]?.text ?? "", { tables, threads });
    const wasm = proven(cases, await rig.run("solve", texts(cases), { tables, threads })).seconds;
    const theirs =
      command === "cube" && rig.peers.vcube ? vcube(rig, rig.peers.vcube, cases) : undefined;
    row(
      `${name}, \`${tables}\``,
      seconds(ours),
      seconds(wasm),
      ratio(wasm, ours),
      seconds(theirs),
      ratio(theirs, ours),
    );
  }
}

export async function korfSamples(rig: Rig): Promise<void> {
  const began = performance.now();
  execute(rig, CLI, ["tables", "build", "korf"]);
  console.log(`Building the three tables: ${seconds((performance.now() - began) / 1000)}\n`);
  const folder = join(ROOT, "docs/korf-samples");
  const row = table("File", "Solution", "`korf` nodes", "Time", "`auto` nodes", "Time");
  for (const file of readdirSync(folder).sort()) {
    const [korf, auto] = ["korf", "auto"].map((method): Solved & { moves: string[] } => {
      const args = [
        "cube",
        join(folder, file),
        "--json",
        "--afresh",
        "--method",
        method,
        "--tables",
        "starter",
        "--threads",
        `${THREADS}`,
      ];
      return JSON.parse(execute(rig, CLI, args).lines[0] ?? "");
    });
    if (!korf || !auto) continue;
    const sample = { text: file, length: Number.parseInt(file, 10) };
    proven([sample, sample], [korf, auto]);
    const colours = korf.moves.map(
      (turn) =>
        "RBYOGW"["URFDLB".indexOf(turn.charAt(0))] + (turn[1] === "'" ? "3" : (turn[1] ?? "1")),
    );
    row(
      file,
      `\`${colours.join("")}\``,
      count(korf.nodes),
      seconds(korf.seconds),
      count(auto.nodes),
      seconds(auto.seconds),
    );
  }
}

export async function packedBoard(): Promise<void> {
  const run = spawnSync("cargo", ["bench", "--quiet", "--locked", "--bench", "manhattan"], {
    cwd: ROOT,
    stdio: "inherit",
  });
  if (run.status !== 0) throw new Error("cargo bench failed");
}
