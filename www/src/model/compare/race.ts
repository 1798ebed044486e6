/**
 * Races searches on one puzzle. So that their times can be compared, they take turns on one thread,
 * and each has its tables in memory and a short untimed run behind it when its clock starts. That
 * run also records the top of its tree, so the timed one pays nothing for it.
 */

import { signal } from "@preact/signals";
import type { Result, SearchOptions, SolveOptions, TableActivity, TierState } from "../../engine";
import { causeOf } from "../../engine/cause";
import type { Draft, Heuristic, Move, TraceNode } from "../../engine/messages";
import type { KorfTables, Supplies } from "./korf";
import { heuristicsIn, isCostly, type Repertoire, suited } from "./methods";
import { type Entrant, entrantsOf, type Setup } from "./setup";

/** As much of an answer as a race shows. */
export interface Figures
  extends Pick<
    Result,
    "status" | "length" | "lower_bound" | "nodes" | "seconds" | "stopped_by" | "coded"
  > {
  statistics?: {
    expanded: number;
    peak_bytes: number;
    iterations: { bound: number; generated: number }[];
  };
}

export interface Run extends Entrant {
  phase: "waiting" | "preparing" | "running" | "finished" | "stopped";
  activity?: TableActivity;
  answer?: Figures;
  /** What the engine threw, in its English. */
  failure?: string;
  tableBytes?: number;
  /** The depth cap of Korf's tables, if they had one. */
  maxDepth?: number | null;
  trace?: TraceNode<Move>[];
}

export interface Standings {
  /** In milliseconds since 1970. It tells one race from another. */
  began: number;
  runs: readonly Run[];
  /** Each heuristic's value for the start. */
  estimates: Partial<Record<Heuristic, number>>;
  isRunning: boolean;
}

export const TRACE_NODES = 400;
const WARM_UP_SECONDS = 0.05;
const BRIEF_SECONDS = 0.25;
const RUNS_IF_BRIEF = 3;
/** Any limit above zero lets a search take its first step. */
const FIRST_STEP_SECONDS = 1e-6;

export class Race {
  readonly standings = signal<Standings>({
    began: Date.now(),
    runs: [],
    estimates: {},
    isRunning: true,
  });
  private readonly stopper = new AbortController();

  constructor(
    private readonly engine: Supplies,
    private readonly korf: KorfTables,
    readonly puzzle: Draft,
    readonly repertoire: Repertoire,
    readonly setup: Setup,
  ) {}

  /** Never rejects: an entrant that fails says why, and the rest go on. `onResult` follows each run, and the estimates. */
  async start(onResult = () => {}): Promise<void> {
    const entrants = entrantsOf(this.repertoire, this.setup);
    this.change({ runs: entrants.map((entrant) => ({ ...entrant, phase: "waiting" })) });
    for (const entrant of entrants) {
      const update = (change: Partial<Run>) => {
        const changed = (run: Run) => (run.id === entrant.id ? { ...run, ...change } : run);
        this.change({ runs: this.standings.value.runs.map(changed) });
      };
      try {
        if (!this.isStopped) await this.run(entrant, update);
      } catch (error) {
        // An engine that throws cannot vouch for the figures so far.
        update({ answer: undefined, failure: this.isStopped ? undefined : causeOf(error) });
      }
      update({ phase: this.isStopped ? "stopped" : "finished" });
      onResult();
    }
    for (const heuristic of heuristicsIn(this.repertoire)) {
      // One that cannot be had is shown as unknown.
      if (!this.isStopped) await this.estimate(heuristic).catch(() => {});
    }
    onResult();
    this.change({ isRunning: false });
  }

  stop(): void {
    this.stopper.abort();
  }

  get isStopped(): boolean {
    return this.stopper.signal.aborted;
  }

  private change(part: Partial<Standings>): void {
    this.standings.value = { ...this.standings.value, ...part };
  }

  private async run(entrant: Entrant, update: (change: Partial<Run>) => void): Promise<void> {
    update({ phase: "preparing" });
    const { options, tier, tiers } = await this.plan(entrant);
    const onActivity = (activity: TableActivity) => update({ activity });
    // A big build is worth every core, though its tables must then be read into another pool.
    if (isCostly(tier) && tier.downloadBytes === 0) {
      await this.engine.getTables(this.puzzle, { ...options, threads: undefined, onActivity });
    }
    const got = await this.engine.getTables(this.puzzle, { ...options, onActivity });
    // The device may have refused the memory for the tier that was planned.
    const { bytes } = tiers.find((one) => one.tier === got.tier) ?? tier;
    const warmUp = { ...options, time_limit: WARM_UP_SECONDS, trace_nodes: TRACE_NODES };
    const first = await this.engine.solve(this.puzzle, warmUp);
    if (this.isStopped) return;
    if (entrant.heuristic) this.noteEstimate(entrant.heuristic, first);
    const { trace } = first;
    update({ phase: "running", trace, tableBytes: bytes, maxDepth: options.max_depth });
    const timed = { ...options, time_limit: this.setup.seconds };
    update({ answer: await this.time(timed, (answer) => update({ answer })) });
  }

  /** Drawing the page can take longer than a brief search, so one is not shown, and is repeated. */
  private async time(options: SolveOptions, show: (progress: Result) => void): Promise<Result> {
    const onProgress = (progress: Result) => progress.seconds > BRIEF_SECONDS && show(progress);
    let fastest = await this.engine.solve(this.puzzle, { ...options, onProgress });
    for (let run = 1; run < RUNS_IF_BRIEF && fastest.seconds < BRIEF_SECONDS; run++) {
      const again = await this.engine.solve(this.puzzle, options);
      if (this.isStopped) break;
      const isAlike = again.status === fastest.status && again.stopped_by === fastest.stopped_by;
      if (isAlike && again.seconds < fastest.seconds) fastest = again;
    }
    return fastest;
  }

  /** The options of a fair run, on the best tables at hand. */
  private async plan({ method, heuristic }: Pick<Entrant, "method" | "heuristic">) {
    const wishes = { method, heuristic, memoryCap: this.setup.megabytes };
    const fair: SearchOptions = { ...suited(this.repertoire, wishes), threads: 1, afresh: true };
    const options = await this.korf.deepest(fair);
    const tiers = await this.engine.tiers(this.puzzle, options);
    const tier = tiers.findLast(({ isReady }) => isReady) ?? (tiers[0] as TierState);
    return { options: { ...options, tables: tier.tier, signal: this.stopper.signal }, tier, tiers };
  }

  /** For a heuristic that has not raced. Its value alone is not worth a costly table. */
  private async estimate(heuristic: Heuristic): Promise<void> {
    if (heuristic in this.standings.value.estimates) return;
    const { options, tier } = await this.plan({ method: "ida", heuristic });
    if (isCostly(tier)) return;
    const firstStep = { ...options, time_limit: FIRST_STEP_SECONDS, trace_nodes: 1 };
    this.noteEstimate(heuristic, await this.engine.solve(this.puzzle, firstStep));
  }

  private noteEstimate(heuristic: Heuristic, { trace, length }: Result): void {
    // A puzzle at its goal is answered with no search, and so no tree.
    const value = length === 0 ? 0 : trace?.[0]?.h;
    if (value !== undefined)
      this.change({ estimates: { ...this.standings.value.estimates, [heuristic]: value } });
  }
}
