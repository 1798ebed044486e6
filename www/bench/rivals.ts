// In Node: other people's solvers for partial goals and move sets. Each has one core, and its set-up is in its time.
import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";

/** A peer that needs longer is stopped, and its ratio is then a lower bound. */
export const CAP_SECONDS = 90;

export interface RivalRun {
  seconds: number;
  bytes: number;
  /** Of the cases that it finished. */
  lengths: number[];
}

const since = (began: number) => (performance.now() - began) / 1000;

interface Or18 {
  Module: unknown;
  ready: boolean;
  solveCross(scramble: string, options: object): Promise<string[]>;
  solveXcross(scramble: string, slot: number, options: object): Promise<string[]>;
}

/** Its x-cross is for one slot. Turning the cube brings all four there, so that it needs only one slot's tables. */
const ROTATIONS = { cross: [""], xcross: ["", "y", "y2", "y'"] };

/** or18/RubiksSolverDemo's solvers that keep their tables. */
export async function or18(
  folder: string,
  goal: keyof typeof ROTATIONS,
  scrambles: string[],
): Promise<RivalRun> {
  const path = (name: string) => join(folder, "dist/src/crossSolver", name);
  const require = createRequire(path("solver.js"));
  const began = performance.now();
  const module = await WebAssembly.compile(await readFile(path("solver.wasm")));
  let memory: WebAssembly.Memory | undefined;
  // Its memory is not otherwise to be seen.
  const instantiateWasm = (imports: WebAssembly.Imports, take: (instance: unknown) => void) => {
    const instance = new WebAssembly.Instance(module, imports);
    memory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
    take(instance);
  };
  const solver: Or18 = new (require(path("solver-helper-node.js")))();
  solver.Module = await require(path("solver.js"))({ instantiateWasm });
  solver.ready = true;
  const lengths: number[] = [];
  for (const scramble of scrambles) {
    let best = Number.POSITIVE_INFINITY;
    for (const rotation of ROTATIONS[goal]) {
      // A later slot is searched only for something shorter.
      const options = { rotation, maxSolutions: 1, maxLength: Math.min(best - 1, 12) };
      const [moves] = await (goal === "cross"
        ? solver.solveCross(scramble, options)
        : solver.solveXcross(scramble, 0, options));
      best = Math.min(best, moves?.match(/[URFDLB]/g)?.length ?? best);
    }
    lengths.push(best);
    if (since(began) > CAP_SECONDS) break;
  }
  return { seconds: since(began), bytes: memory?.buffer.byteLength ?? 0, lengths };
}

/** `program` runs twips' search on each line with one table, and prints the length, a tab and its peak bytes. */
export function twips(program: string, args: string[], scrambles: string[]): RivalRun {
  const began = performance.now();
  const input = `${scrambles.join("\n")}\n`;
  const run = spawnSync(program, args, { input, encoding: "utf8", timeout: CAP_SECONDS * 1000 });
  const seconds = since(began);
  if (run.status !== 0 && seconds < CAP_SECONDS)
    throw new Error(`${program}: ${run.error ?? run.stderr}`);
  const rows = run.stdout
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split("\t").map(Number));
  return { seconds, bytes: rows.at(-1)?.[1] ?? 0, lengths: rows.map(([length = NaN]) => length) };
}
