// Solves puzzles in web workers, and looks after their tables.
import { untilAborted } from "./abort";
import { causeOf } from "./cause";
import type { Request } from "./generated/solver.js";
import { type Failure, Job, type Result } from "./job";
import { entryOf } from "./manifest";
import type { Answer, Draft, Options, Plan, Tier } from "./messages";
import { MemoryRefused, type Pool } from "./pool";
import { Pools, tablesOf } from "./pools";
import { WorkerLost } from "./remote";
import { type EngineSettings, partUrlFrom } from "./settings";
import { instantiate } from "./solver";
import { removeTable, storedTables } from "./store";
import { Supplier, type TableActivity } from "./supply";
import { isAbove } from "./tiers";

export interface SearchOptions extends Partial<Options> {
  /** The default is every core. A page that is not cross-origin isolated always has one. */
  threads?: number;
}

export interface SolveOptions extends SearchOptions {
  /** Aborting resolves at once, with the best answer so far. */
  signal?: AbortSignal;
  onProgress?: (progress: Result) => void;
}

export interface GetTablesOptions extends SearchOptions {
  /** Aborting rejects. */
  signal?: AbortSignal;
  onActivity?: (activity: TableActivity) => void;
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

/** A search whose workers die more often than this gives up, with its best answer. */
const MOST_RESTARTS = 2;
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
  const cause = causeOf(error).replace(/\.$/, "");
  const isMemory = error instanceof MemoryRefused;
  const advice = isMemory ? "Close other tabs or programs, then try" : "Try";
  return {
    stopped_by: isMemory ? "out-of-memory" : "failure",
    message: `The search could not go on: ${cause}. ${advice} again.`,
  };
}

export class Engine {
  readonly #pools = new Pools();
  readonly #supplier: Supplier;
  /** Interrupts each running search, so that it looks again at which tables there are. */
  readonly #interrupts = new Set<() => void>();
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
    { signal, onProgress, threads, ...options }: SolveOptions = {},
  ): Promise<Result> {
    const bindings = await untilAborted(instantiate(), signal).catch((error: unknown) => {
      if (!signal?.aborted) throw error;
    });
    if (!bindings) return unbegun();
    const { Request, Search } = bindings;
    const refusal: Answer | null = Request.refusal(draft, options);
    if (refusal) return refusal;
    const request = new Request(draft, options);
    const job = new Job(request, new Search(request), onProgress);
    try {
      await this.#run(job, request, { ...options, threads: threadCount(threads) }, signal);
      return job.finish();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) return job.finish(failureFrom(error));
      // The coordinator traps when its bounds contradict each other, and then neither can be believed.
      job.disown();
      throw new Error("The search contradicted itself, so its proof is dropped. Try again.", {
        cause: error,
      });
    } finally {
      request.free();
    }
  }

  async #run(
    job: Job,
    request: Request,
    options: SearchOptions,
    stop: AbortSignal | undefined,
  ): Promise<void> {
    let ladder: Plan[] = request.ladder();
    let restarts = 0;
    while (!job.isOver && !stop?.aborted) {
      const stint = new AbortController();
      const interrupt = () => stint.abort();
      stop?.addEventListener("abort", interrupt);
      this.#interrupts.add(interrupt);
      let plan: Plan | undefined;
      try {
        await untilAborted(this.#gettingTables, stint.signal);
        const chosen = await untilAborted(this.#choose(ladder, options.tables), stint.signal);
        plan = chosen;
        const search = (pool: Pool) =>
          pool.turns.take(stint.signal, (turn) => job.runOn(pool, chosen, this.#supplier, turn));
        await untilAborted(this.#withPool(request, chosen, options.threads, search), stint.signal);
      } catch (error) {
        if (error instanceof MemoryRefused && plan && plan !== ladder[0]) {
          ladder = ladder.slice(0, ladder.indexOf(plan));
          job.remark(`The ${plan.tier} tables are not used, because ${error.message}.`);
        } else if (
          !stint.signal.aborted &&
          !(error instanceof WorkerLost && restarts++ < MOST_RESTARTS)
        ) {
          throw error;
        }
      } finally {
        stop?.removeEventListener("abort", interrupt);
        this.#interrupts.delete(interrupt);
      }
    }
  }

  /** The largest plan that is no larger than `tier`, or without one the largest that is at hand. */
  async #choose(ladder: Plan[], tier: Tier | null | undefined): Promise<Plan> {
    const isAtHand = tier || ladder.length === 1 ? () => false : await this.#atHand();
    const suits = (plan: Plan) => (tier ? !isAbove(plan.tier, tier) : plan.deep.every(isAtHand));
    return ladder.findLast(suits) ?? (ladder[0] as Plan);
  }

  async #atHand(): Promise<(table: string) => boolean> {
    const stored = await storedTables();
    return (table) => this.#pools.holds(table) || stored.some(({ name }) => name === table);
  }

  #withPool<T>(
    request: Request,
    plan: Plan,
    threads: number | undefined,
    task: (pool: Pool) => Promise<T>,
  ): Promise<T> {
    const count = threadCount(threads);
    return this.#pools.use(plan, request.memoryBytes(plan.tier, count), count, task);
  }

  async #withRequest<T>(
    draft: Draft,
    options: Partial<Options>,
    task: (request: Request) => Promise<T>,
  ): Promise<T> {
    const request = new (await instantiate()).Request(draft, options);
    return task(request).finally(() => request.free());
  }

  /** Starts the workers for a puzzle like this one, so that its first answer comes sooner. It fetches no table. */
  prepare(draft: Draft, { threads, ...options }: SearchOptions = {}): Promise<void> {
    const open = async (request: Request) =>
      this.#withPool(
        request,
        await this.#choose(request.ladder(), options.tables),
        threads,
        async () => {},
      );
    // If this fails, so will `solve`, which says why.
    return this.#withRequest(draft, options, open).catch(() => {});
  }

  /** The tiers that differ for a puzzle like this one, from `starter` up. The puzzle must be legal. */
  tiers(draft: Draft, { threads, ...options }: SearchOptions = {}): Promise<TierState[]> {
    return this.#withRequest(draft, options, async (request) => {
      const isAtHand = await this.#atHand();
      return (request.ladder() as Plan[]).map((plan) => {
        const tables = tablesOf(plan);
        const missing = tables.filter((table) => !isAtHand(table));
        return {
          tier: plan.tier,
          tables,
          bytes: tables.reduce((sum, table) => sum + (entryOf(table)?.bytes ?? 0), 0),
          downloadBytes: missing.reduce(
            (sum, table) => sum + (entryOf(table)?.download_bytes ?? 0),
            0,
          ),
          memoryBytes: request.memoryBytes(plan.tier, threadCount(threads)),
          isReady: missing.length === 0,
        };
      });
    });
  }

  /**
   * Gets and stores every table of the tier `options.tables` for a puzzle like this one, and resolves to any
   * remarks. Running searches wait meanwhile, then go on with the new tables and their finished shards.
   */
  getTables(
    draft: Draft,
    { signal, onActivity, threads, ...options }: GetTablesOptions,
  ): Promise<string[]> {
    const remarks = new Set<string>();
    const watcher = {
      signal: signal ?? new AbortController().signal,
      endsDownloads: true,
      onActivity: (activity: TableActivity) => void (signal?.aborted || onActivity?.(activity)),
      onRemark: (sentence: string) => void remarks.add(sentence),
    };
    const getAll = async (request: Request) => {
      const plan = await this.#choose(request.ladder(), options.tables ?? "starter");
      await this.#withPool(request, plan, threads, async (pool) => {
        for (const table of tablesOf(plan))
          await (await this.#supplier.supply(pool, table, watcher)).stored;
      });
      return [...remarks];
    };
    const getting = untilAborted(this.#withRequest(draft, options, getAll), watcher.signal);
    this.#gettingTables = Promise.allSettled([this.#gettingTables, getting]).then(() => {});
    for (const interrupt of this.#interrupts) interrupt();
    return getting;
  }

  /** The tables in this browser's storage. */
  async storedTables(): Promise<{ name: string; bytes: number }[]> {
    return (await storedTables()).map(({ name, bytes }) => ({ name, bytes }));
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
