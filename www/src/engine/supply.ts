// Gets a table into a pool's memory: from storage, else from the site, else by building it with every worker.
import { entryOf, type TableEntry } from "./manifest";
import type { Activity } from "./messages";
import type { Pool } from "./pool";
import { WorkerLost } from "./remote";
import { storedTables } from "./store";

export type TableActivity = Extract<Activity, { table: string }>;

export interface SupplyWatcher {
  signal: AbortSignal;
  onActivity(activity: TableActivity): void;
  onRemark(sentence: string): void;
}

/** Keeps two tabs, or two searches in one, from getting the same table at once. */
const localTurns = new Map<string, Promise<unknown>>();

function inTurn(table: string, signal: AbortSignal, task: () => Promise<void>): Promise<void> {
  if (globalThis.navigator?.locks)
    return navigator.locks.request(`fewest-table-${table}`, { signal }, task);
  const turn = (localTurns.get(table) ?? Promise.resolve()).then(task, task);
  localTurns.set(table, turn);
  return turn;
}

export class Supplier {
  readonly #tablesUrl: string;

  constructor(tablesUrl: string) {
    this.#tablesUrl = tablesUrl;
  }

  /** Resolves as soon as the table can be used; `stored` follows once it has been kept for the next visit. */
  async supply(
    pool: Pool,
    table: string,
    watcher: SupplyWatcher,
  ): Promise<{ stored: Promise<void> }> {
    if (pool.shelf.has(table)) return { stored: Promise.resolve() };
    const source = await pool.last.call("sourceOf", table);
    if (source) await this.supply(pool, source, watcher);
    return new Promise((resolve, reject) => {
      const stored: Promise<void> = inTurn(table, watcher.signal, async () => {
        const entry = entryOf(table);
        const isNew =
          !pool.shelf.has(table) && !(entry && (await this.#load(pool, entry, watcher)));
        if (isNew && !(entry && (await this.#download(pool, entry, watcher))))
          await this.#build(pool, table, watcher);
        pool.shelf.add(table);
        resolve({ stored });
        if (isNew && entry && !(await pool.last.call("save", entry))) {
          watcher.onRemark(
            "This browser would not store the tables, so the next visit has to get them again.",
          );
        }
      }).catch(reject);
    });
  }

  async #load(pool: Pool, entry: TableEntry, watcher: SupplyWatcher): Promise<boolean> {
    if (!(await storedTables()).includes(entry)) return false;
    return pool.last.call("load", entry, (fraction) =>
      watcher.onActivity({ kind: "loading", table: entry.name, fraction }),
    );
  }

  /** A download goes on after its search has stopped, as the next search will want it. */
  async #download(pool: Pool, entry: TableEntry, watcher: SupplyWatcher): Promise<boolean> {
    if (entry.download_bytes === null) return false;
    const onFraction = (fraction: number) =>
      watcher.onActivity({ kind: "downloading", table: entry.name, fraction });
    onFraction(0);
    try {
      await pool.last.call("download", { entry, tablesUrl: this.#tablesUrl }, onFraction);
      return true;
    } catch (error) {
      if (error instanceof WorkerLost || !(error instanceof Error)) throw error;
      watcher.onRemark(
        `A table could not be downloaded (${error.message}), so this device builds it.`,
      );
      return false;
    }
  }

  /** A build that is stopped stays in the pool, and goes on from there if it is wanted again. */
  async #build(pool: Pool, table: string, { signal, onActivity }: SupplyWatcher): Promise<void> {
    signal.throwIfAborted();
    onActivity({ kind: "building", table, fraction: 0 });
    await pool.first.call("beginBuild", table);
    const build = { table, checksum: entryOf(table)?.checksum };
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
}
