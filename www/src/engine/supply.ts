// Gets a table into a pool's memory: from storage, else from the site, else by building it with every worker.
import type { Request } from "./job";
import { withLock } from "./lock";
import { entryOf, isListed, partNames, type TableEntry } from "./manifest";
import type { Activity, Mishap } from "./messages";
import { MemoryRefused, type Pool } from "./pool";
import { WorkerLost } from "./remote";
import type { PartUrl } from "./settings";
import { storedTables } from "./store";

export type TableActivity = Extract<Activity, { table: string }>;

export interface SupplyWatcher {
  signal: AbortSignal;
  /** Whether the signal also ends a download. A search's goes on, as the next search will want it. */
  endsDownloads?: boolean;
  /** The search that wants the table, which alone can describe one that is built on the spot. */
  request?: Request;
  onActivity(activity: TableActivity): void;
  onMishap(mishap: Mishap): void;
}

export class Supplier {
  readonly #partUrl: PartUrl;
  /** Everyone who is waiting for a table. A download outlives its search, and the next one sees it go on. */
  readonly #waiting = new Set<{ table: string; watcher: SupplyWatcher }>();

  constructor(partUrl: PartUrl) {
    this.#partUrl = partUrl;
  }

  /** Resolves as soon as the table can be used; `stored` follows once it has been kept for the next visit. */
  async supply(
    pool: Pool,
    table: string,
    watcher: SupplyWatcher,
  ): Promise<{ stored: Promise<void> }> {
    if (pool.shelf.has(table)) return { stored: Promise.resolve() };
    if (!isListed(table)) {
      await this.#build(pool, table, watcher);
      pool.shelf.add(table);
      return { stored: Promise.resolve() };
    }
    const source = await pool.last.call("sourceOf", table);
    if (source) await this.supply(pool, source, watcher);
    watcher.onActivity({ kind: "loading", table, fraction: 0 });
    const waiter = { table, watcher };
    this.#waiting.add(waiter);
    return new Promise((resolve, reject) => {
      const deliver = async () => {
        const unstored = pool.shelf.has(table) ? undefined : await this.#get(pool, table, watcher);
        pool.shelf.add(table);
        resolve({ stored });
        if (unstored) await this.#save(pool, unstored, watcher);
      };
      // The pool has room for one copy, so a second request waits for the first, lock or no lock.
      const stored: Promise<void> = Promise.resolve(pool.deliveries.get(table))
        .then(() => withLock(table, watcher.signal, deliver))
        .catch((error: Error) => {
          reject(error);
          // What failed may have left the memory short or unsound, so the next try starts afresh.
          if (!watcher.signal.aborted) pool.close(error);
        })
        .finally(() => this.#waiting.delete(waiter));
      pool.deliveries.set(table, stored);
    });
  }

  /** Resolves to the table's entry if it has yet to be stored. */
  async #get(pool: Pool, table: string, watcher: SupplyWatcher): Promise<TableEntry | undefined> {
    const entry = entryOf(table);
    if (await this.#load(pool, entry, watcher)) return undefined;
    if (!(await this.#download(pool, entry, watcher))) await this.#build(pool, table, watcher);
    return entry;
  }

  async #load(pool: Pool, entry: TableEntry, watcher: SupplyWatcher): Promise<boolean> {
    if (!(await storedTables()).includes(entry)) return false;
    const onFraction = (fraction: number) =>
      watcher.onActivity({ kind: "loading", table: entry.name, fraction });
    const outcome = await withRoomFor(entry.name, pool.last.call("load", entry, onFraction));
    if (outcome === "damaged") watcher.onMishap({ kind: "damaged" });
    return outcome === "loaded";
  }

  async #download(pool: Pool, entry: TableEntry, watcher: SupplyWatcher): Promise<boolean> {
    const urls = partNames(entry).map(this.#partUrl);
    if (entry.download_bytes === null || !urls.every((url) => url !== undefined)) return false;
    const onFraction = (fraction: number) => {
      for (const { table, watcher } of this.#waiting) {
        if (table === entry.name) watcher.onActivity({ kind: "downloading", table, fraction });
      }
    };
    const cancelled = watcher.endsDownloads ? watcher.signal : undefined;
    const cancel = () => void pool.last.call("cancelDownload", entry.name).catch(() => {});
    cancelled?.throwIfAborted();
    cancelled?.addEventListener("abort", cancel);
    onFraction(0);
    try {
      await pool.last.call("download", { entry, urls }, onFraction);
      return true;
    } catch (error) {
      if (pool.isClosed || cancelled?.aborted || !(error instanceof Error)) throw error;
      watcher.onMishap({ kind: "not-downloaded", cause: error.message });
      return false;
    } finally {
      cancelled?.removeEventListener("abort", cancel);
    }
  }

  /** A build that is stopped stays in the pool, and goes on from there if it is wanted again. */
  async #build(pool: Pool, table: string, watcher: SupplyWatcher): Promise<void> {
    const { signal, request, onActivity } = watcher;
    signal.throwIfAborted();
    onActivity({ kind: "building", table, fraction: 0 });
    const entry = isListed(table) ? entryOf(table) : undefined;
    const begun = pool.first.call("beginBuild", { table, ...request });
    await (entry ? withRoomFor(table, begun) : begun);
    const build = { table, checksum: entry?.checksum };
    const shifts = pool.workers.map(async (worker) => {
      for (;;) {
        signal.throwIfAborted();
        const fraction = await worker.call("advanceBuild", build);
        if (fraction === undefined) return;
        onActivity({ kind: "building", table, fraction });
      }
    });
    await Promise.all(shifts);
  }

  async #save(pool: Pool, entry: TableEntry, { onMishap }: SupplyWatcher): Promise<void> {
    // Outside a page there is no next visit.
    if (!(await pool.last.call("save", entry)) && "document" in globalThis)
      onMishap({ kind: "not-stored" });
  }
}

/** For a call that a living worker only fails for want of memory. */
function withRoomFor<T>(table: string, call: Promise<T>): Promise<T> {
  return call.catch((error: unknown) => {
    throw error instanceof WorkerLost ? error : new MemoryRefused(entryOf(table).bytes);
  });
}
