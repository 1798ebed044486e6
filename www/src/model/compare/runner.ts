/**
 * Runs one entrant on one puzzle. So that times can be compared, it has one thread, and has its
 * tables in memory and a short untimed run behind it when its clock starts.
 */

import type { Result, SearchOptions, SolveOptions, TierActivity, TierState } from "../../engine";
import { causeOf } from "../../engine/cause";
import type { Draft, Heuristic, Move, TraceNode } from "../../engine/messages";
import { figuresIn } from "./kept";
import type { KorfTables, Supplies } from "./korf";
import { isCostly, type Repertoire, suited } from "./methods";
import type { Entrant, Setup, Way } from "./setup";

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
  phase: "waiting" | "preparing" | "running" | "finished" | "stopped" | "skipped";
  activity?: TierActivity;
  answer?: Figures;
  /** What the engine threw, in its English. */
  failure?: string;
  /** Its heuristic's value for the start. */
  estimate?: number;
  tableBytes?: number;
  /** The depth cap of Korf's tables, if they had one. */
  maxDepth?: number | null;
}

const WARM_UP_SECONDS = 0.05;
const BRIEF_SECONDS = 0.25;
const RUNS_IF_BRIEF = 3;
/** Any limit above zero lets a search take its first step. */
const FIRST_STEP_SECONDS = 1e-6;

export class Runner {
  private readonly stopper = new AbortController();
  readonly signal = this.stopper.signal;

  constructor(
    private readonly engine: Supplies,
    private readonly korf: KorfTables,
    readonly repertoire: Repertoire,
    readonly setup: Setup,
  ) {}

  stop(): void {
    this.stopper.abort();
  }

  get isStopped(): boolean {
    return this.signal.aborted;
  }

  /** Never rejects: an entrant that fails says why. `show` follows the run until it ends. */
  async run(puzzle: Draft, entrant: Entrant, show: (run: Run) => void): Promise<Run> {
    let run: Run = { ...entrant, phase: "preparing" };
    const update = (change: Partial<Run>) => {
      run = { ...run, ...change };
      show(run);
    };
    try {
      if (!this.isStopped) await this.measure(puzzle, entrant, update);
    } catch (error) {
      // An engine that throws cannot vouch for the figures so far.
      run = { ...run, answer: undefined, failure: this.isStopped ? undefined : causeOf(error) };
    }
    return { ...run, phase: this.isStopped ? "stopped" : "finished" };
  }

  /** A search's first nodes. Nothing if they would take a costly table. */
  async trace(puzzle: Draft, way: Way, count: number): Promise<TraceNode<Move>[] | undefined> {
    const first = await this.begin(puzzle, way, count, WARM_UP_SECONDS);
    return first && (first.trace ?? []);
  }

  /** Likewise, a heuristic's value. */
  async estimate(puzzle: Draft, heuristic: Heuristic): Promise<number | undefined> {
    const first = await this.begin(puzzle, { method: "ida", heuristic }, 1, FIRST_STEP_SECONDS);
    return first && estimateIn(first);
  }

  private async begin(puzzle: Draft, way: Way, trace_nodes: number, time_limit: number) {
    const { options, tier } = await this.plan(puzzle, way);
    if (isCostly(tier)) return undefined;
    return this.engine.solve(puzzle, { ...options, time_limit, trace_nodes });
  }

  private async measure(puzzle: Draft, way: Way, update: (change: Partial<Run>) => void) {
    update({ phase: "preparing" });
    const { options, tier, tiers } = await this.plan(puzzle, way);
    const onActivity = (activity: TierActivity) => update({ activity });
    // A big build is worth every core, though its tables must then be read into another pool.
    if (isCostly(tier) && tier.downloadBytes === 0) {
      await this.engine.getTables(puzzle, { ...options, threads: undefined, onActivity });
    }
    const got = await this.engine.getTables(puzzle, { ...options, onActivity });
    // The device may have refused the memory for the tier that was planned.
    const { bytes } = tiers.find((one) => one.tier === got.tier) ?? tier;
    const warmUp = { ...options, time_limit: WARM_UP_SECONDS, trace_nodes: 1 };
    const first = await this.engine.solve(puzzle, warmUp);
    if (this.isStopped) return;
    const estimate = way.heuristic && estimateIn(first);
    update({ phase: "running", estimate, tableBytes: bytes, maxDepth: options.max_depth });
    const show = (answer: Result) => update({ answer: figuresIn(answer) });
    show(await this.time(puzzle, { ...options, time_limit: this.setup.seconds }, show));
  }

  /** Drawing the page can take longer than a brief search, so one is not shown, and is repeated. */
  private async time(puzzle: Draft, options: SolveOptions, show: (progress: Result) => void) {
    const onProgress = (progress: Result) => progress.seconds > BRIEF_SECONDS && show(progress);
    let fastest = await this.engine.solve(puzzle, { ...options, onProgress });
    for (let run = 1; run < RUNS_IF_BRIEF && fastest.seconds < BRIEF_SECONDS; run++) {
      const again = await this.engine.solve(puzzle, options);
      if (this.isStopped) break;
      const isAlike = again.status === fastest.status && again.stopped_by === fastest.stopped_by;
      if (isAlike && again.seconds < fastest.seconds) fastest = again;
    }
    return fastest;
  }

  /** The options of a fair run, on the best tables at hand. */
  private async plan(puzzle: Draft, { method, heuristic, weight }: Way) {
    const wishes = { method, heuristic, weight, memoryCap: this.setup.megabytes };
    const fair: SearchOptions = { ...suited(this.repertoire, wishes), threads: 1, afresh: true };
    const options = await this.korf.deepest(fair);
    const tiers = await this.engine.tiers(puzzle, options);
    const tier = tiers.findLast(({ isReady }) => isReady) ?? (tiers[0] as TierState);
    return { options: { ...options, tables: tier.tier, signal: this.signal }, tier, tiers };
  }
}

/** A puzzle at its goal is answered with no search, and so no tree. */
const estimateIn = ({ trace, length }: Result) => (length === 0 ? 0 : trace?.[0]?.h);
