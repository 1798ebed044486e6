// Passes one session's orders to a pool. The session lives on the main thread, so its bounds outlive any pool.
import { untilAborted } from "./abort";
import type { Session } from "./generated/solver.js";
import { fractionOfAll } from "./manifest";
import type { Answer, Draft, Failure, Message, Mishap, Options, SavedProof } from "./messages";
import type { Pool } from "./pool";
import { proofStore } from "./proofs";
import type { Remote } from "./remote";
import { Stopwatch } from "./stopwatch";
import type { Supplier, TableActivity } from "./supply";

export type Result = Answer & {
  /** What the user would want to know of how the answer was reached. */
  remarks?: Message[];
  /** From any method, once it has an answer: the `earlier` of a later search or recall. */
  proof?: SavedProof;
};

/** What a worker needs to make the session's task for itself. */
export interface Request {
  draft: Draft;
  options: Partial<Options>;
}

const MILLISECONDS_BETWEEN_UPDATES = 100;

export class Job {
  readonly #session: Session;
  readonly #request: Request;
  readonly #timeLimit: number;
  readonly #onProgress: ((result: Result) => void) | undefined;
  readonly #stopwatch = new Stopwatch();
  #tableActivity: TableActivity | undefined;
  #isAwaitingTable = false;
  /** Workers with nothing to do, waiting for another's report or a table. */
  #sleepers: (() => void)[] = [];
  #toldAt = 0;
  #toldLength: number | undefined;
  #isConcluded = false;

  constructor(session: Session, request: Request, onProgress?: (result: Result) => void) {
    this.#session = session;
    this.#request = request;
    this.#timeLimit = session.timeLimit();
    this.#onProgress = onProgress;
  }

  get isOver(): boolean {
    return this.#session.isFinished() || this.#stopwatch.seconds >= this.#timeLimit;
  }

  #showTable(activity: TableActivity): void {
    const isNews = activity.kind !== this.#tableActivity?.kind;
    this.#tableActivity = activity;
    this.#tell(isNews);
  }

  /** Searches until the job is over or `stop` is aborted. Nothing touches the session after that. */
  async runOn(pool: Pool, supplier: Supplier, stop: AbortSignal): Promise<void> {
    if (stop.aborted) return;
    const ended = new AbortController();
    const signal = AbortSignal.any([stop, ended.signal]);
    this.#session.start(pool.workers.length);
    this.#tableActivity = undefined;
    this.#isAwaitingTable = false;
    for (const table of pool.shelf) this.#session.tableReady(table);
    const firstToEnd = new Promise<void>((resolve, reject) => {
      const getTables = () => void this.#getWantedTable(pool, supplier, signal).catch(reject);
      for (const [index, worker] of pool.workers.entries())
        this.#work(worker, index, getTables, signal).then(resolve, reject);
    });
    try {
      await untilAborted(firstToEnd, stop);
    } catch (error) {
      if (!stop.aborted) throw error;
    } finally {
      ended.abort();
      this.#wake();
    }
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
      const order: object | null =
        this.#tableActivity?.kind === "building"
          ? null
          : this.#session.order(index, this.#stopwatch.seconds);
      if (order === null) {
        await new Promise<void>((resolve) => this.#sleepers.push(resolve));
        continue;
      }
      const report = await this.#stopwatch.time(worker.call("run", { ...order, ...this.#request }));
      if (signal.aborted) return;
      this.#session.report(index, report);
      this.#wake();
      this.#session.saveIfDue(proofStore, this.#stopwatch.seconds);
      if (!this.isOver) this.#tell(this.#session.length() !== this.#toldLength);
    }
  }

  async #getWantedTable(pool: Pool, supplier: Supplier, signal: AbortSignal): Promise<void> {
    const table = this.#isAwaitingTable ? undefined : this.#session.wanted();
    if (table === undefined) return;
    this.#isAwaitingTable = true;
    // `auto` gets a table only once its search has need of it. The others get all theirs in a row.
    const { method = "auto" } = this.#request.options;
    const inARow = method === "auto" ? [] : this.#session.rung(pool.workers.length).tables;
    const onActivity = (activity: TableActivity) => {
      if (signal.aborted || pool.shelf.has(activity.table)) return;
      this.#showTable({ ...activity, fraction: fractionOfAll(inARow, pool.shelf, activity) });
    };
    // A table is stored after it is delivered, and by then the search may be over.
    const onMishap = (mishap: Mishap) => this.#isConcluded || this.#session.note(mishap);
    await supplier.supply(pool, table, { signal, request: this.#request, onActivity, onMishap });
    if (signal.aborted) return;
    this.#session.tableReady(table);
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
    const progress = this.#session.progress(this.#stopwatch.seconds);
    this.#toldAt = performance.now();
    this.#toldLength = progress.length;
    this.#onProgress(
      this.#resultOf({ ...progress, activity: this.#tableActivity ?? progress.activity }),
    );
  }

  #resultOf(answer: Answer): Result {
    const [remarks, proof] = [
      this.#session.remarks(),
      this.#session.snapshot(this.#stopwatch.seconds),
    ];
    return { ...answer, ...(remarks.length > 0 && { remarks }), ...(proof && { proof }) };
  }

  /** Throws if the solvers have disagreed, since then no bound that the caller has seen is to be believed. */
  conclude(failure?: Failure): Result {
    this.#isConcluded = true;
    const answer = this.#session.conclude(proofStore, this.#stopwatch.seconds, failure);
    if (this.#session.isContradicted()) throw new Error(answer.message);
    return this.#resultOf(answer);
  }
}
