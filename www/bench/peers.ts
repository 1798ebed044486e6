// In the browser: drives other people's solvers, which the benchmark's server offers under /peers/.
import type { Solved } from "./report";

const since = (began: number) => (performance.now() - began) / 1000;

/** cube48opt, through the messages of its own worker. It builds its table on every core. */
export async function cubeopt(variant: string, scrambles: string[], threads: number) {
  const worker = new Worker("/peers/cubeopt/wasm-worker.js");
  const ask = (message: object) =>
    new Promise<{ log: string; seconds: number }>((resolve, reject) => {
      const began = performance.now();
      let log = "";
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if (data.code < 0) log += `${data.data}\n`;
        else resolve({ log, seconds: since(began) });
      };
      worker.postMessage(message);
    });
  await ask({ cmd: "select solver", data: variant });
  console.info(`${variant} is building its table`);
  const build = await ask({ cmd: "generate table" });
  console.info(`${variant} built it in ${Math.round(build.seconds)} s`);
  const answers: Solved[] = [];
  for (const scramble of scrambles) {
    const { log, seconds } = await ask({
      cmd: "start solve",
      scramble,
      n_threads: threads,
      n_group: 1,
      debug: 1,
    });
    const moves = log.match(/Solution found!?:(.*)/)?.[1]?.match(/[URFDLB]/g);
    answers.push({ status: moves ? "optimal" : log, length: moves?.length, nodes: 0, seconds });
    console.info(`${variant}, cube ${answers.length}: ${seconds.toFixed(1)} s`);
  }
  worker.terminate();
  return { buildSeconds: build.seconds, answers };
}

interface ZiapExports {
  memory: WebAssembly.Memory;
  databasePtr(): number;
  solve(board: bigint): void;
}

/** Its answer is room for 80 boards, and then how many of them it uses. */
const ZIAP_LENGTH_OFFSET = 80 * 8;

/** ziap/sliding-puzzle knows one goal, so each board is turned and renumbered to fit it. */
function forZiap(text: string): bigint {
  const [start = [], given] = text
    .split("->")
    .map((board) => board.match(/\d+/g)?.map(Number) ?? []);
  const goal = given ?? start.map((_, cell) => (cell + 1) % 16);
  if (goal[0] === 0) for (const board of [start, goal]) board.reverse();
  return start.reduceRight(
    (packed, tile) => (packed << 4n) | BigInt((goal.indexOf(tile) + 1) % 16),
    0n,
  );
}

export async function ziap(boards: string[]): Promise<Solved[]> {
  let length = 0;
  const doneSearch = (answer: number) => {
    length = new Uint8Array(solver.memory.buffer)[answer + ZIAP_LENGTH_OFFSET] ?? 0;
  };
  const module = await (await fetch("/peers/ziap/zig-out/worker.wasm")).arrayBuffer();
  const solver = (await WebAssembly.instantiate(module, { env: { doneSearch } })).instance
    .exports as unknown as ZiapExports;
  const table = (await fetch("/peers/ziap/patterns.gz")).body?.pipeThrough(
    new DecompressionStream("deflate-raw"),
  );
  new Uint8Array(solver.memory.buffer).set(
    new Uint8Array(await new Response(table).arrayBuffer()),
    solver.databasePtr(),
  );
  return boards.map(forZiap).map((board) => {
    const began = performance.now();
    solver.solve(board);
    return { status: "optimal", length, nodes: 0, seconds: since(began) };
  });
}
