// The package's one engine, whose searches take turns.
import { Engine, type Result, type SolveOptions } from "../src/engine";
import { untilAborted } from "../src/engine/abort";
import type { Draft } from "../src/engine/messages";

/** Each address is written out, because that is how a bundler learns of a file. Every other table is built. */
const partUrls = {
  "cube-face-7.af84bd59b80da389.0.table": new URL(
    "../public/tables/cube-face-7.af84bd59b80da389.0.table",
    import.meta.url,
  ).href,
  "tiles-4x4-663.fdbea2b7e916266b.0.table": new URL(
    "../public/tables/tiles-4x4-663.fdbea2b7e916266b.0.table",
    import.meta.url,
  ).href,
  "tiles-automaton.00056ea9276400bd.0.table": new URL(
    "../public/tables/tiles-automaton.00056ea9276400bd.0.table",
    import.meta.url,
  ).href,
};

let engine: Engine | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

/** First come, first served. The engine alone would favour the newest, and open a pool for each kind of puzzle at once. */
export function searchInTurn(draft: Draft, options: SolveOptions): Promise<Result> {
  const before = lastTurn;
  const result = search(draft, options, before);
  lastTurn = Promise.allSettled([before, result]).then(() => {});
  return result;
}

async function search(
  draft: Draft,
  { signal, onProgress, ...options }: SolveOptions,
  before: Promise<unknown>,
): Promise<Result> {
  const failed = new AbortController();
  const stop = AbortSignal.any([failed.signal, ...(signal ? [signal] : [])]);
  const tell = (progress: Result) => {
    try {
      if (!stop.aborted) onProgress?.(progress);
    } catch (error) {
      failed.abort({ error });
    }
  };
  // In Node, workers never hold the process open, so that it can exit when idle. This does, while it is not.
  const keepAlive = setInterval(() => {}, 60_000);
  try {
    await untilAborted(before, stop).catch(() => {});
    engine ??= new Engine({ partUrls });
    const result = await engine.solve(draft, {
      ...options,
      signal: stop,
      onProgress: onProgress && tell,
    });
    if (failed.signal.aborted) throw failed.signal.reason.error;
    return result;
  } finally {
    clearInterval(keepAlive);
  }
}

export async function closeAfterSearches(): Promise<void> {
  await lastTurn;
  await closeIdleWorkers();
}

export function tablesInMemory(): string[] {
  return engine?.tablesInMemory() ?? [];
}

export async function closeIdleWorkers(): Promise<void> {
  // The engine lets go of its workers just after it answers.
  await new Promise((resolve) => setTimeout(resolve));
  engine?.close();
}
