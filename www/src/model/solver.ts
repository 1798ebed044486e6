/** The search for each puzzle visited. An answer is only ever visible beside the puzzle it solves, under its rules. */

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Engine, Outlook, Result, SearchOptions } from "../engine";
import type { Move, Nearest } from "../engine/messages";
import { bestOf, draftOf, type KeptAnswers, type Subject, withoutProof } from "./answers";
import type { Counting } from "./counting";
import type { Editor } from "./editor";

/** As much of the engine as a search needs. */
export type Solves = Pick<Engine, "solve">;
export type Recalls = Pick<Engine, "recall">;

export interface Search extends Subject {
  working: boolean;
  /** What was asked. The settings may have changed since. */
  options: SearchOptions;
  /** The best so far. */
  answer?: Result;
  /** The answer is from the puzzle's record, and the proof that is kept with it is still being checked. */
  isRecalling?: boolean;
  /** The length that this search itself came to, if one before it did better. */
  ownLength?: number;
  /** The latest estimate. Progress has none between two lengths, and offers must not blink. */
  outlook?: Outlook;
  /** What the engine threw, if it gave up. */
  failure?: unknown;
}

const NO_MOVES: readonly Move[] = [];
const COSTLY_SECONDS = 30;

export class Solver {
  private readonly searches = signal<Readonly<Record<string, Search>>>({});
  private running?: { key: string; stopper: AbortController };

  /** Names the puzzle on show, under the rules in use. */
  readonly key = computed(() => `${this.editor.identity.value} ${this.counting.key.value}`);

  /** A text that cannot be read hides it, but does not stop it. */
  private readonly current = computed<Search | undefined>(() => {
    const search = this.searches.value[this.key.value];
    const stands = search?.nearest ? this.editor.nearest.value : !this.editor.fault.value;
    return stands ? search : undefined;
  });

  readonly search = computed(() => (this.editor.unread.value ? undefined : this.current.value));
  readonly working = computed(() => this.current.value?.working ?? false);
  readonly moves = computed<readonly Move[]>(() => this.search.value?.answer?.moves ?? NO_MOVES);

  /** Whether the allowed moves cannot reach the goal. */
  readonly isOutOfReach = computed(() => this.search.value?.answer?.status === "unsolvable");
  readonly hasSolution = computed(() => (this.search.value?.answer?.length ?? -1) >= 0);

  /** A link, a game or another tab has brought a shorter solution than the search on show came to. */
  private readonly isOutdone = computed(() => {
    const search = this.current.value;
    if (search?.answer?.length === undefined || search.working) return false;
    return (this.kept.of(search)?.length ?? Infinity) < search.answer.length;
  });

  /** `elsewhere` counts what other tabs have stored. */
  constructor(
    private readonly engine: Solves & Recalls,
    private readonly editor: Editor,
    private readonly counting: Counting,
    private readonly kept: KeptAnswers,
    elsewhere: ReadonlySignal<number>,
  ) {
    effect(() => {
      const [key, isWorking] = [this.key.value, this.working.value];
      if (!isWorking || key !== this.running?.key) this.stop();
    });
    effect(() => {
      [this.key.value, elsewhere.value, this.isOutdone.value];
      untracked(() => void this.recall());
    });
  }

  /** Is `working` by the time that it returns its promise, which never rejects. */
  async solve(options: SearchOptions = {}, nearest = this.search.value?.nearest): Promise<void> {
    if (hasCostlyProof(this.search.value, options)) return;
    if (nearest || this.editor.solvable.value) await this.run(options, nearest);
  }

  /** Goes on with the search on show, under changed options. */
  async resume(change: SearchOptions): Promise<void> {
    const search = this.search.value;
    if (search) await this.run({ ...search.options, ...change }, search.nearest);
  }

  /** Keeps the best answer so far. */
  stop(): void {
    this.running?.stopper.abort();
  }

  private subject(nearest: Nearest | undefined): Subject {
    return { puzzle: this.editor.puzzle.value, rules: this.counting.rules.value, nearest };
  }

  /** Bounds only ever tighten, whichever method runs. */
  private async run(options: SearchOptions, nearest: Nearest | undefined): Promise<void> {
    this.stop();
    const [key, subject] = [this.key.value, this.subject(nearest)];
    const run = { key, stopper: new AbortController() };
    const [shown, kept] = [this.current.value, this.kept.of(subject)];
    const known = kept ? bestOf(shown?.answer, { ...kept, proof: undefined }) : shown?.answer;
    const earlier = firmest(known, kept);
    // Solving a proven puzzle again is a new search. One that took long is in the engine's store, and answers at once.
    const isAgain = earlier?.is_proven && !options.all;
    const spent = workToAddTo(isAgain ? undefined : shown, options);
    let search: Search = { ...subject, working: true, options, answer: known };
    let keptBounds = "";

    const update = (change: Partial<Search>) => {
      // A later search of the same puzzle has taken over.
      if (this.running !== run && this.running?.key === key) return;
      search = { ...search, ...change };
      this.show(key, search);
    };
    const take = (result: Result, working: boolean) => {
      const [nodes, seconds] = [spent.nodes + result.nodes, spent.seconds + result.seconds];
      const answer = { ...bestOf(known, result), nodes, seconds };
      const ownLength = result.length === answer.length ? undefined : result.length;
      const bounds = `${answer.lower_bound} ${answer.length} ${working}`;
      if (bounds !== keptBounds) this.kept.keep(subject, answer);
      keptBounds = bounds;
      update({ answer, working, ownLength, ...outlookIn(result) });
    };

    this.running = run;
    update({});
    try {
      const answer = await this.engine.solve(draftOf(subject), {
        ...options,
        ...(!isAgain && { earlier, known: known?.moves }),
        signal: run.stopper.signal,
        onProgress: (progress) => take(progress, true),
      });
      take(answer, false);
    } catch (failure) {
      // A solver that never began has cast no doubt on what was proved before it.
      const answer = keptBounds && search.answer ? withoutProof(search.answer) : search.answer;
      if (keptBounds && answer) this.kept.keep(subject, answer, true);
      update({ failure, answer, working: false });
    }
  }

  /** Shows what earlier visits and other tabs have found for the puzzle on show. */
  private async recall(): Promise<void> {
    const [key, subject] = [this.key.value, this.subject(this.editor.nearest.value)];
    const wasSolved = this.kept.has(subject);
    if (this.working.value || (this.editor.fault.value && !(subject.nearest && wasSolved))) return;
    const kept = this.kept.of(subject);
    const merge = (found: Result | undefined, isRecalling: boolean) => {
      const search = this.searches.peek()[key];
      if (search?.working) return;
      // What this visit's search said of itself stays, unless there is news.
      const answer = found && search?.answer ? bestOf(found, search.answer) : found;
      if (answer)
        this.show(key, { ...subject, working: false, options: {}, ...search, answer, isRecalling });
      else if (search?.isRecalling) this.show(key, { ...search, isRecalling });
    };
    // The next link or game would otherwise take its moves away with it.
    if (kept && wasSolved) this.kept.keep(subject, kept);
    if (kept && wasSolved && !this.current.value)
      merge({ ...kept, proof: undefined }, kept.proof !== undefined);
    const asked = { ...subject.rules, earlier: kept?.proof, known: kept?.moves };
    // Without the solver, the moves still stand.
    const recalled = await this.engine.recall(draftOf(subject), asked).catch(() => undefined);
    merge(recalled ?? (wasSolved && kept ? { ...kept, proof: undefined } : undefined), false);
  }

  private show(key: string, search: Search): void {
    this.searches.value = { ...this.searches.peek(), [key]: search };
  }
}

/** Whether searching again would only throw away work that took long. */
function hasCostlyProof(search: Search | undefined, options: SearchOptions): boolean {
  const isSame = (name: "method" | "heuristic" | "weight" | "all" | "within") =>
    search?.options[name] === options[name];
  return (
    search?.answer?.status === "optimal" &&
    search.answer.seconds > COSTLY_SECONDS &&
    search.answer.has_every_solution !== false &&
    (["method", "heuristic", "weight", "all", "within"] as const).every(isSame)
  );
}

/** The usual method goes on from where it was, so its work adds up. The others start again. */
function workToAddTo(before: Search | undefined, { method }: SearchOptions) {
  const goesOn = method === undefined && before?.options.method === undefined;
  return (goesOn && before?.answer) || { nodes: 0, seconds: 0 };
}

function firmest(one: Result | undefined, other: Result | undefined): Result["proof"] {
  const boundOf = (result: Result | undefined) => result?.proof?.lower_bound ?? -1;
  return (boundOf(other) > boundOf(one) ? other : one)?.proof;
}

function outlookIn({ activity }: Result): Pick<Search, "outlook"> {
  return activity?.kind === "checking" && activity.outlook ? { outlook: activity.outlook } : {};
}
