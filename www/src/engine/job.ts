// One search in the page. Its bounds live here, on the main thread, so they outlive any pool of workers.
import type { Request, Search } from "./generated/solver.js";
import type { Answer, Plan } from "./messages";
import type { Pool } from "./pool";
import { COSTLY_SECONDS, savedProof, saveProof } from "./proofs";
import type { Remote } from "./remote";
import type { Ending } from "./stops";
import type { Supplier, TableActivity } from "./supply";

/** Why a search could not go on. */
export type Failure = Required<Ending>;

/** An answer, with any sentences about how it was reached that the user would want to read. */
export type Result = Answer & { remarks?: string[] };

const MILLISECONDS_BETWEEN_UPDATES = 100;
const SECONDS_BETWEEN_SAVES = 2;

/** Counts only the time in which some worker is searching, which leaves out the building of tables. */
class Stopwatch {
  #milliseconds = 0;
  #since = 0;
  #running = 0;

  get seconds(): number {
    return (this.#milliseconds + (this.#running > 0 ? performance.now() - this.#since : 0)) / 1000;
  }

  async time<T>(work: Promise<T>): Promise<T> {
    if (this.#running++ === 0) this.#since = performance.now();
    try {
      return await work;
    } finally {
      if (--this.#running === 0) this.#milliseconds += performance.now() - this.#since;
    }
  }
}

export class Job {
  readonly #search: Search;
  readonly #puzzle: string;
  readonly #timeLimit: number;
  readonly #onProgress: ((result: Result) => void) | undefined;
  readonly #stopwatch = new Stopwatch();
  readonly #remarks = new Set<string>();
  #tableActivity: TableActivity | undefined;
  #isAwaitingTable = false;
  /** Workers with nothing to do, waiting for another's report or a table. */
  #sleepers: (() => void)[] = [];
  readonly #isResumed: boolean;
  #isSaved = false;
  #savedAt = 0;
  #toldAt = 0;
  #toldLength: number | undefined;

  constructor(request: Request, search: Search, onProgress?: (result: Result) => void) {
    this.#search = search;
    this.#puzzle = request.identity();
    this.#timeLimit = request.timeLimit();
    this.#onProgress = onProgress;
    this.#isResumed = search.resume(savedProof(this.#puzzle));
  }

  get isOver(): boolean {
    return this.#search.isFinished() || this.#stopwatch.seconds >= this.#timeLimit;
  }

  remark(sentence: string): void {
    this.#remarks.add(sentence);
  }

  /** Shows a table that is on its way; nothing once it has come. */
  showTable(activity: TableActivity | undefined): void {
    const isNews = activity?.kind !== this.#tableActivity?.kind;
    this.#tableActivity = activity;
    this.#tell(isNews);
  }

  /** Searches until the job is over or `stop` is aborted. Nothing touches the search after that. */
  runOn(pool: Pool, plan: Plan, supplier: Supplier, stop: AbortSignal): Promise<void> {
    if (stop.aborted) return Promise.resolve();
    const ended = new AbortController();
    const signal = ended.signal;
    return new Promise((resolve, reject) => {
      const end = (error?: unknown) => {
        if (signal.aborted) return;
        stop.removeEventListener("abort", onStop);
        ended.abort();
        this.#tableActivity = undefined;
        this.#isAwaitingTable = false;
        this.#wake();
        if (error === undefined) resolve();
        else reject(error);
      };
      const onStop = () => end();
      stop.addEventListener("abort", onStop);
      this.#search.restart(plan.tier, pool.workers.length);
      for (const table of pool.shelf) this.#search.tableReady(table);
      const getTables = () => void this.#getWantedTable(pool, supplier, signal).catch(end);
      for (const [index, worker] of pool.workers.entries()) {
        this.#work(worker, index, getTables, signal).then(() => end(), end);
      }
    });
  }

  async #work(
    worker: Remote,
    index: number,
    getTables: () => void,
    signal: AbortSignal,
  ): Promise<void> {
    while (!signal.aborted && !this.isOver) {
      getTables();
      // A build ends soonest with every worker on it, and the search is faster afterwards.
      const order: unknown =
        this.#tableActivity?.kind === "building" ? null : this.#search.order(index);
      if (order === null) {
        await new Promise<void>((resolve) => this.#sleepers.push(resolve));
        continue;
      }
      const report = await this.#stopwatch.time(worker.call("run", order));
      if (signal.aborted) return;
      this.#search.report(index, report);
      this.#wake();
      if (this.#stopwatch.seconds - this.#savedAt > SECONDS_BETWEEN_SAVES) this.#save();
      if (!this.isOver) this.#tell(this.#search.length() !== this.#toldLength);
    }
  }

  async #getWantedTable(pool: Pool, supplier: Supplier, signal: AbortSignal): Promise<void> {
    const table = this.#isAwaitingTable ? undefined : this.#search.wanted();
    if (table === undefined) return;
    this.#isAwaitingTable = true;
    const onActivity = (activity: TableActivity) => {
      if (!signal.aborted && !pool.shelf.has(activity.table)) this.showTable(activity);
    };
    await supplier.supply(pool, table, {
      signal,
      onActivity,
      onRemark: (sentence) => this.remark(sentence),
    });
    if (signal.aborted) return;
    this.#search.tableReady(table);
    this.#isAwaitingTable = false;
    this.#tableActivity = undefined;
    this.#wake();
  }

  #wake(): void {
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  #tell(isNews: boolean): void {
    if (
      !this.#onProgress ||
      (!isNews && performance.now() - this.#toldAt < MILLISECONDS_BETWEEN_UPDATES)
    )
      return;
    const progress: Answer = this.#search.progress(this.#stopwatch.seconds);
    this.#toldAt = performance.now();
    this.#toldLength = progress.length;
    this.#onProgress(
      this.#withRemarks({
        ...progress,
        ...(this.#tableActivity && { activity: this.#tableActivity }),
      }),
    );
  }

  #withRemarks(answer: Answer): Result {
    return this.#remarks.size > 0 ? { ...answer, remarks: [...this.#remarks] } : answer;
  }

  #save(): void {
    const proof = this.#search.save();
    this.#savedAt = this.#stopwatch.seconds;
    const isCostly = this.#isResumed || this.#savedAt >= COSTLY_SECONDS;
    if (proof) saveProof(this.#puzzle, isCostly || !this.#search.isFinished() ? proof : null);
    this.#isSaved = true;
  }

  /** Ends a job whose bounds are in doubt, so that no later search starts from them. */
  disown(): void {
    saveProof(this.#puzzle, null);
  }

  /** Ends the job and frees its memory. */
  finish(failure?: Failure): Result {
    if (this.#isSaved || this.#isResumed) this.#save();
    const answer: Answer = this.#search.conclude(this.#stopwatch.seconds, this.#timeLimit);
    this.#search.free();
    return this.#withRemarks({ ...answer, ...failure });
  }
}
