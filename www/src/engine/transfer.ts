// In a worker: brings a table into the pool's memory from storage or the site, and stores it.
import { database } from "./database";
import { IncomingTable, storedPart } from "./generated/solver.js";
import { partNames, type TableEntry } from "./manifest";
import { readPart, removeTable } from "./store";

type OnFraction = (fraction: number) => void;

/** The pauses before each further try at one part. */
const RETRY_MILLISECONDS = [300, 1500];
const STALL_MILLISECONDS = 8000;

/** The latest download of each table. */
const downloads = new Map<string, AbortController>();

/** After a trap, the memory is not to be used again. */
function rethrowTrap(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) throw error;
}

/** Gets each part from its place, then puts the table on the shelf. It frees `incoming`. */
async function receive(
  incoming: IncomingTable,
  { checksum }: TableEntry,
  places: string[],
  getPart: (place: string) => Promise<void>,
): Promise<void> {
  try {
    for (const place of places) await getPart(place);
    incoming.finish(BigInt(`0x${checksum}`));
  } catch (error) {
    rethrowTrap(error);
    incoming.free();
    throw error;
  }
  incoming.free();
}

/** A copy that is not sound is deleted. It rejects only for want of memory, which is no fault of the copy. */
export async function load(
  entry: TableEntry,
  onFraction: OnFraction,
): Promise<"loaded" | "absent" | "damaged"> {
  const incoming = new IncomingTable(entry.name);
  let isAbsent = false;
  try {
    await receive(incoming, entry, partNames(entry), async (name) => {
      const bytes = await readPart(name);
      isAbsent = !bytes;
      if (!bytes) throw new Error(`${name} is not stored.`);
      incoming.pushPart(bytes);
      onFraction(incoming.progress());
    });
    return "loaded";
  } catch (error) {
    rethrowTrap(error);
    await removeTable(entry.name);
    return isAbsent ? "absent" : "damaged";
  }
}

async function fetchPart(
  incoming: IncomingTable,
  url: string,
  isRetry: boolean,
  cancelled: AbortSignal,
  onFraction: OnFraction,
): Promise<void> {
  cancelled.throwIfAborted();
  const connection = new AbortController();
  const watch = () =>
    setTimeout(() => connection.abort(new Error("the download stalled")), STALL_MILLISECONDS);
  let watchdog = watch();
  try {
    await incoming.fetch(url, AbortSignal.any([cancelled, connection.signal]), isRetry);
    while (!(await incoming.readChunk())) {
      clearTimeout(watchdog);
      watchdog = watch();
      onFraction(incoming.progress());
    }
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}

/** Parts that have arrived are kept while a later one is tried again. */
export function download(
  { entry, urls }: { entry: TableEntry; urls: string[] },
  onFraction: OnFraction,
): Promise<void> {
  const incoming = new IncomingTable(entry.name);
  const cancel = new AbortController();
  downloads.set(entry.name, cancel);
  return receive(incoming, entry, urls, async (url) => {
    for (let tries = 0; ; tries++) {
      try {
        return await fetchPart(incoming, url, tries > 0, cancel.signal, onFraction);
      } catch (error) {
        rethrowTrap(error);
        const pause = RETRY_MILLISECONDS[tries];
        if (pause === undefined || cancel.signal.aborted) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  });
}

export function cancelDownload(table: string): void {
  downloads.get(table)?.abort();
}

/** Resolves to whether the table is now stored. Half a table is of no use, so none is left behind. */
export async function save(entry: TableEntry): Promise<boolean> {
  await removeTable(entry.name);
  try {
    for (const [part, name] of partNames(entry).entries()) {
      await database.write(name, storedPart(entry.name, part) as Uint8Array<ArrayBuffer>);
    }
    return true;
  } catch (error) {
    rethrowTrap(error);
    await removeTable(entry.name);
    return false;
  }
}
