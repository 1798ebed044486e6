// Gives each session its workers, tables and storage. The policy is the session's, in Rust.
import { untilAborted } from "./abort";
import { keptAwake } from "./awake";
import { causeOf } from "./cause";
import type { Session } from "./generated/solver.js";
import { Job, type Result } from "./job";
import { entryOf, fractionOfAll, isListed } from "./manifest";
import type {
  Draft,
  Failure,
  Message,
  Mishap,
  Move,
  Options,
  Rung,
  SavedProof,
  Tier,
} from "./messages";
import { MemoryRefused, type Pool } from "./pool";
import { Pools } from "./pools";
import { hasProofs, migrateProofs, proofStore } from "./proofs";
import { WorkerLost } from "./remote";
import { type EngineSettings, partUrlFrom } from "./settings";
import { instantiate } from "./solver";
import { removeTable, storedTables } from "./store";
import { Supplier, type SupplyWatcher, type TableActivity } from "./supply";

export interface SearchOptions extends Partial<Options> {
  /** The default is every core. A page that is not cross-origin isolated always has one. */
  threads?: number;
}

export interface SolveOptions extends SearchOptions {
  /** Aborting resolves at once, with the best answer so far. */
  signal?: AbortSignal;
  onProgress?: (progress: Result) => void;
  /** The `proof` of a result for this puzzle, to go on from even if it was too cheap to be saved. */
  earlier?: SavedProof;
  /** A solution for `auto` and `quick` to improve on. It is ignored unless it reaches the goal. */
  known?: readonly Move[];
}

export type RecallOptions = Pick<
  SolveOptions,
  "metric" | "moves" | "auf" | "nearest" | "earlier" | "known"
>;

/** `fraction` is of the table in hand, and `overall` of its whole tier. */
export type TierActivity = TableActivity & { overall: number };

export interface GetTablesOptions extends SearchOptions {
  /** Aborting rejects. */
  signal?: AbortSignal;
  onActivity?: (activity: TierActivity) => void;
}

export interface GotTables {
  /** A smaller one than was asked for, if that adds nothing or its memory was refused. */
  tier: Tier;
  /** The least memory that was refused. */
  refusedBytes: number;
  remarks: Message[];
}

/** One tier, for one puzzle. */
export interface TierState {
  tier: Tier;
  tables: string[];
  /** What its tables take, in memory and in storage. */
  bytes: number;
  /** How much of what is missing would be downloaded; the rest is built. */
  downloadBytes: number;
  /** The memory that a search with it reserves. */
  memoryBytes: number;
  /** Whether all its tables are stored or in memory. */
  isReady: boolean;
}

const MOST_THREADS = 64;

function threadCount(wanted: number | undefined): number {
  if (globalThis.crossOriginIsolated === false) return 1;
  const threads = Math.floor(wanted || globalThis.navigator?.hardwareConcurrency || 1);
  return Math.min(Math.max(threads, 1), MOST_THREADS);
}

/** The answer of a search that was stopped before the solver had loaded. */
function unbegun(): Result {
  const stop = { stopped_by: "interrupt", message: "The search was interrupted." } as const;
  return { status: "stopped", lower_bound: 0, moves: [], nodes: 0, seconds: 0, ...stop };
}

function failureFrom(error: unknown): Failure {
  if (error instanceof MemoryRefused) return { kind: "memory", bytes: error.bytes };
  return { kind: "other", cause: causeOf(error) };
}

export class Engine {
  readonly #pools = new Pools();
  readonly #supplier: Supplier;
  /** Interrupts every running search, so that it looks again at which tables there are. */
  #tablesChange = new AbortController();
  /** Searches wait while tables are being got on request, and so leave the cores to the build. */
  #gettingTables: Promise<unknown> = Promise.resolve();

  constructor(settings: EngineSettings) {
    this.#supplier = new Supplier(partUrlFrom(settings));
  }

  /**
   * An impossible puzzle, a stop or a failed search all resolve, with a status and a message. It rejects if the
   * solver cannot be loaded or is faulty. Of searches on the same tables, the newest runs while the others wait.
   */
  async solve(
    draft: Draft,
    { signal, onProgress, earlier, known, threads, ...options }: SolveOptions = {},
  ): Promise<Result> {
    const bindings = await untilAborted(instantiate(), signal).catch((error: unknown) => {
      if (!signal?.aborted) throw error;
    });
    if (!bindings) return unbegun();
    const session = bindings.Session.open(draft, options);
    if ("status" in session) return session;
    migrateProofs(bindings.moveProofsOver);
    session.resume(proofStore, earlier, known);
    const job = new Job(session, { draft, options }, onProgress);
    const running = keptAwake(() => this.#run(job, session, threads, signal));
    const failure = await running.catch((error: unknown) => {
      // After a trap, the session can be neither believed nor freed.
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return failureFrom(error);
    });
    try {
      return job.conclude(failure);
    } finally {
      session.free();
    }
  }

  /**
   * What earlier searches have found of a puzzle, if anything, with no worker, table or search. A damaged `earlier`
   * is ignored. A goal that `moves` cannot reach gets its refusal. It rejects if the solver is needed and cannot be loaded.
   */
  async recall(
    draft: Draft,
    { earlier, known, metric, moves, auf, nearest }: RecallOptions = {},
  ): Promise<Result | undefined> {
    if (!earlier && !moves && !hasProofs()) return undefined;
    const options = {
      ...(metric && { metric }),
      ...(moves && { moves }),
      ...(auf && { auf }),
      ...(nearest && { nearest }),
    };
    const bindings = await instantiate();
    const session = bindings.Session.open(draft, options);
    if ("status" in session) return moves && session.status === "unsolvable" ? session : undefined;
    migrateProofs(bindings.moveProofsOver);
    try {
      if (!session.resume(proofStore, earlier, known)) return undefined;
      const [{ activity, ...answer }, proof] = [session.progress(0), session.snapshot(0)];
      return { ...answer, ...(proof && { proof }) };
    } finally {
      session.free();
    }
  }

  async #run(
    job: Job,
    session: Session,
    threads: number | undefined,
    stop: AbortSignal | undefined,
  ): Promise<undefined> {
    while (!job.isOver && !stop?.aborted) {
      const signal = AbortSignal.any([this.#tablesChange.signal, ...(stop ? [stop] : [])]);
      try {
        await untilAborted(this.#gettingTables, signal);
        session.choose(await untilAborted(this.#atHandFor(session), signal));
        const search = (pool: Pool) =>
          pool.scheduler.run(signal, (turn) => job.runOn(pool, this.#supplier, turn));
        await untilAborted(this.#withPool(session, threads, search), signal);
      } catch (error) {
        const canGoOn =
          signal.aborted ||
          (error instanceof MemoryRefused && session.fallBack(error.bytes)) ||
          (error instanceof WorkerLost && session.survivesLossOfWorkers());
        if (!canGoOn) throw error;
      }
    }
  }

  /** Storage is slow to list, so it is left alone for a session that has no choice to make. */
  async #atHandFor(session: Session): Promise<string[]> {
    return session.hasChoice() ? this.#atHand() : [];
  }

  async #atHand(): Promise<string[]> {
    return [...(await storedTables()).map(({ name }) => name), ...this.#pools.tables()];
  }

  /** On the pool for the plan that the session has chosen. */
  #withPool<T>(
    session: Session,
    threads: number | undefined,
    task: (pool: Pool, rung: Rung) => Promise<T>,
  ): Promise<T> {
    const count = threadCount(threads);
    const rung = session.rung(count);
    return this.#pools.use(rung, count, (pool) => task(pool, rung));
  }

  async #withSession<T>(
    draft: Draft,
    options: Partial<Options>,
    task: (session: Session) => Promise<T>,
  ): Promise<T> {
    const bindings = await instantiate();
    const session = bindings.Session.open(draft, options);
    if ("status" in session) throw new Error(session.message);
    return task(session).finally(() => session.free());
  }

  /** Starts the workers for a puzzle like this one, so that its first answer comes sooner. It fetches no table. */
  prepare(draft: Draft, { threads, ...options }: SearchOptions = {}): Promise<void> {
    const open = async (session: Session) => {
      session.choose(await this.#atHandFor(session));
      await this.#withPool(session, threads, async () => {});
    };
    // If this fails, so will `solve`, which says why.
    return this.#withSession(draft, options, open).catch(() => {});
  }

  /** The tiers that differ for a puzzle like this one, from `starter` up. The puzzle must be legal. */
  tiers(draft: Draft, { threads, ...options }: SearchOptions = {}): Promise<TierState[]> {
    return this.#withSession(draft, options, async (session) => {
      const atHand = await this.#atHand();
      return session.ladder(threadCount(threads)).map(({ tier, tables: all, memory_bytes }) => {
        const tables = all.filter(isListed);
        const missing = tables.filter((table) => !atHand.includes(table)).map(entryOf);
        return {
          tier,
          tables,
          bytes: tables.reduce((sum, table) => sum + entryOf(table).bytes, 0),
          downloadBytes: missing.reduce((sum, entry) => sum + (entry.download_bytes ?? 0), 0),
          memoryBytes: memory_bytes,
          isReady: missing.length === 0,
        };
      });
    });
  }

  /**
   * Gets and stores every table of the tier `options.tables` for a puzzle like this one. Running searches wait
   * meanwhile, then go on with the new tables and their finished shards.
   */
  getTables(
    draft: Draft,
    { signal = new AbortController().signal, onActivity, threads, ...options }: GetTablesOptions,
  ): Promise<GotTables> {
    const getLargestThatFits = async (session: Session) => {
      const mishaps: Mishap[] = [];
      const getAll = async (pool: Pool, { tier, tables }: Rung) => {
        const watcher: SupplyWatcher = {
          signal,
          endsDownloads: true,
          onActivity(activity) {
            if (!signal.aborted)
              onActivity?.({ ...activity, overall: fractionOfAll(tables, pool.shelf, activity) });
          },
          onMishap: (mishap) => void mishaps.push(mishap),
        };
        for (const table of tables.filter(isListed))
          await (await this.#supplier.supply(pool, table, watcher)).stored;
        return tier;
      };
      session.choose([]);
      for (let refusedBytes = Infinity; ; ) {
        try {
          const tier = await this.#withPool(session, threads, getAll);
          for (const mishap of mishaps) session.note(mishap);
          return { tier, refusedBytes, remarks: session.remarks() };
        } catch (error) {
          signal.throwIfAborted();
          refusedBytes = session.rung(threadCount(threads)).memory_bytes;
          if (!(error instanceof MemoryRefused && session.fallBack(error.bytes))) throw error;
        }
      }
    };
    const asked = { ...options, tables: options.tables ?? "starter" };
    const getting = untilAborted(this.#withSession(draft, asked, getLargestThatFits), signal);
    this.#gettingTables = Promise.allSettled([this.#gettingTables, getting]).then(() => {});
    this.#tablesChange.abort();
    this.#tablesChange = new AbortController();
    return getting;
  }

  /** The tables in this browser's storage. */
  async storedTables(): Promise<{ name: string; bytes: number }[]> {
    return (await storedTables()).map(({ name, bytes }) => ({ name, bytes }));
  }

  /** The tables that workers hold, stored or not. */
  tablesInMemory(): string[] {
    return this.#pools.tables();
  }

  /** Deletes tables from storage, and frees the memory that no search is using. */
  async removeTables(names: readonly string[]): Promise<void> {
    this.close();
    await Promise.all(names.map(removeTable));
  }

  /** Ends the workers that no search is using. The engine starts new ones when it needs them. */
  close(): void {
    this.#pools.closeIdle();
  }
}
