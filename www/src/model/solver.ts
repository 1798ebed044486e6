/** The search for the editor's puzzle. An answer is only ever visible beside the puzzle it solves, in its metric. */

import { computed, signal } from "@preact/signals";
import type { Engine, Outlook, Result, SearchOptions } from "../engine";
import { causeOf } from "../engine/cause";
import type { Metric, Move, Nearest } from "../engine/messages";
import type { Counting } from "./counting";
import type { Editor } from "./editor";

/** As much of the engine as a search needs. */
export type Solves = Pick<Engine, "solve">;

export interface Search {
  working: boolean;
  /** What was asked. The settings may have changed since. */
  options: SearchOptions;
  /** What is being solved in place of an impossible puzzle. */
  nearest?: Nearest;
  /** The best so far. */
  answer?: Result;
  /** The latest estimate. Progress has none between two lengths, and offers must not blink. */
  outlook?: Outlook;
  /** The solution that the user chose from the list. */
  picked?: readonly Move[];
  /** Why the engine gave up, if it did. */
  failure?: string;
}

const NO_MOVES: readonly Move[] = [];
const COSTLY_SECONDS = 30;

export class Solver {
  /** Kept after an edit, so that undoing a slip of the finger brings a long proof back. */
  private readonly latest = signal<(Search & { link: string; metric: Metric }) | undefined>(
    undefined,
  );
  private running?: AbortController;

  readonly search = computed<Search | undefined>(() => {
    const latest = this.latest.value;
    if (latest?.link !== this.editor.link.value) return undefined;
    if (latest.metric !== this.counting.metric.value) return undefined;
    const stands = latest.nearest ? this.editor.nearest.value : this.editor.solvable.value;
    return stands ? latest : undefined;
  });

  readonly working = computed(() => this.search.value?.working ?? false);
  readonly moves = computed<readonly Move[]>(() => {
    const search = this.search.value;
    return search?.picked ?? search?.answer?.moves ?? NO_MOVES;
  });

  constructor(
    private readonly engine: Solves,
    private readonly editor: Editor,
    private readonly counting: Counting,
  ) {
    this.working.subscribe((working) => working || this.stop());
  }

  /** Is `working` by the time that it returns its promise, which never rejects. */
  async solve(options: SearchOptions = {}, nearest = this.search.value?.nearest): Promise<void> {
    if (hasCostlyProof(this.search.value, options)) return;
    if (nearest || this.editor.solvable.value) await this.run({ working: true, options, nearest });
  }

  /** Goes on with the search on show, under changed options. Its bounds only ever tighten. */
  async resume(change: SearchOptions): Promise<void> {
    const search = this.search.value;
    if (!search) return;
    const { options, nearest, answer, picked } = search;
    await this.run({ working: true, options: { ...options, ...change }, nearest, answer, picked });
  }

  /** Keeps the best answer so far. */
  stop(): void {
    if (this.latest.peek()?.working) this.running?.abort();
  }

  pick(moves: readonly Move[]): void {
    this.update({ picked: moves });
  }

  private async run(search: Search): Promise<void> {
    this.stop();
    const run = new AbortController();
    this.running = run;
    this.latest.value = {
      ...search,
      link: this.editor.link.value,
      metric: this.counting.metric.value,
    };

    const update = (change: Partial<Search>) => this.running === run && this.update(change);
    try {
      const answer = await this.engine.solve(search.nearest?.draft ?? this.editor.puzzle.value, {
        ...search.options,
        earlier: search.answer?.proof,
        signal: run.signal,
        onProgress: (answer) =>
          update({ answer: following(search.answer, answer), ...outlookIn(answer) }),
      });
      update({ answer: following(search.answer, answer), working: false });
    } catch (error) {
      const failure = causeOf(error);
      update({ failure, answer: withoutProof(this.latest.peek()?.answer), working: false });
    }
  }

  private update(change: Partial<Search>): void {
    const latest = this.latest.peek();
    if (latest) this.latest.value = { ...latest, ...change };
  }
}

/** Whether searching again would only throw away a proof that took long. */
function hasCostlyProof(search: Search | undefined, options: SearchOptions): boolean {
  const isSame = (name: "method" | "heuristic" | "metric" | "all") =>
    search?.options[name] === options[name];
  return (
    search?.answer?.status === "optimal" &&
    search.answer.seconds > COSTLY_SECONDS &&
    search.answer.has_every_solution !== false &&
    (["method", "heuristic", "metric", "all"] as const).every(isSame)
  );
}

/** An engine that fails cannot vouch for its lower bound. The moves have been replayed, and still stand. */
function withoutProof(answer: Result | undefined): Result | undefined {
  return answer && { ...answer, status: "unproven", lower_bound: 0, proof: undefined };
}

function outlookIn({ activity }: Result): Pick<Search, "outlook"> {
  return activity?.kind === "checking" && activity.outlook ? { outlook: activity.outlook } : {};
}

/** The engine has gone on from the earlier bounds, unless it was stopped before it could. The work adds up. */
function following(earlier: Result | undefined, later: Result): Result {
  if (earlier?.length === undefined) return later;
  const { stopped_by, message } = later;
  return {
    ...(later.length === undefined ? { ...earlier, stopped_by, message } : later),
    nodes: earlier.nodes + later.nodes,
    seconds: earlier.seconds + later.seconds,
  };
}
