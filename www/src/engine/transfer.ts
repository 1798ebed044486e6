// In a worker: brings a table into the pool's memory from storage or the site, and stores it.
import { Arrival, storedPart } from "./generated/solver.js";
import { partNames, type TableEntry } from "./manifest";
import { openStore, removeTable } from "./store";

type OnFraction = (fraction: number) => void;

/** The pauses before each further try at one part. */
const RETRY_MILLISECONDS = [300, 1500];
const STALL_MILLISECONDS = 8000;

async function arrive(
  entry: TableEntry,
  getPart: (arrival: Arrival, name: string) => Promise<void>,
): Promise<void> {
  const arrival = new Arrival(entry.name);
  try {
    for (const name of partNames(entry)) await getPart(arrival, name);
    arrival.finish(BigInt(`0x${entry.checksum}`));
  } finally {
    arrival.free();
  }
}

/** Resolves to whether a sound copy was stored. A damaged one is deleted. */
export async function load(entry: TableEntry, onFraction: OnFraction): Promise<boolean> {
  const store = await openStore();
  if (!store) return false;
  try {
    await arrive(entry, async (arrival, name) => {
      arrival.takePart(await store.read(name));
      onFraction(arrival.progress());
    });
    return true;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    await removeTable(entry.name);
    return false;
  }
}

async function fetchPart(
  arrival: Arrival,
  url: string,
  isRetry: boolean,
  onFraction: OnFraction,
): Promise<void> {
  const connection = new AbortController();
  const watch = () =>
    setTimeout(() => connection.abort(new Error("the download stalled")), STALL_MILLISECONDS);
  let watchdog = watch();
  try {
    await arrival.fetch(url, connection.signal, isRetry);
    while (!(await arrival.pull())) {
      clearTimeout(watchdog);
      watchdog = watch();
      onFraction(arrival.progress());
    }
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}

/** Parts that have arrived are kept while a later one is tried again. */
export function download(
  entry: TableEntry,
  tablesUrl: string,
  onFraction: OnFraction,
): Promise<void> {
  return arrive(entry, async (arrival, name) => {
    for (let tries = 0; ; tries++) {
      try {
        return await fetchPart(arrival, new URL(name, tablesUrl).href, tries > 0, onFraction);
      } catch (error) {
        const pause = RETRY_MILLISECONDS[tries];
        if (pause === undefined) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  });
}

/** Resolves to whether the table is now stored. Half a table is of no use, so none is left behind. */
export async function save(entry: TableEntry): Promise<boolean> {
  const store = await openStore();
  if (!store) return false;
  await removeTable(entry.name);
  try {
    for (const [part, name] of partNames(entry).entries()) {
      await store.write(name, storedPart(entry.name, part) as Uint8Array<ArrayBuffer>);
    }
    return true;
  } catch {
    await removeTable(entry.name);
    return false;
  }
}
