/**
 * A race on a set of puzzles, a depth at a time from the smallest, so that the plot grows from the left.
 * An entrant that does not finish at one depth is skipped at every greater one.
 */

import { signal } from "@preact/signals";
import type { Draft } from "../../engine/messages";
import type { Said } from "../../messages";
import { causeOf } from "../../messages/causes";
import type { Distances } from "../practice/distances";
import { hasRunOut } from "./figures";
import type { Origin } from "./own";
import type { Run, Runner } from "./runner";
import { type Entrant, entrantsOf, type Setup } from "./setup";

/** One puzzle of a set, and what has been found of it. */
export interface Problem {
  /** A generated one has none until its turn comes. */
  puzzle?: Draft;
  origin?: Origin;
  /** Its proven fewest moves. */
  depth?: number;
  /** The proof of its depth took too long. An entrant may yet prove it. */
  isHard?: boolean;
  /** Those that have ended or were skipped. An entrant that has left the race keeps its own, for its return. */
  runs: readonly Run[];
}

export interface SetStandings {
  /** In milliseconds since 1970. */
  began: number;
  setup: Setup;
  entrants: readonly Entrant[];
  problems: readonly Problem[];
  isRunning: boolean;
  /** Why the race could not go on. */
  failure?: Said;
}

/** The puzzles of a race that has yet to begin. */
export interface PuzzleSet {
  /** Sets with the same key have the same puzzles. */
  key: string;
  problems: readonly Problem[];
  /** Resolves to nothing if stopped. */
  generate?(place: number, signal: AbortSignal): Promise<Draft | undefined>;
}

/** The hard ones go last, as if deeper than any other. */
const levelOf = ({ depth = 0, isHard }: Problem) => (isHard ? Infinity : depth);

/** How many of its runs have ended or were skipped, and of how many. */
export function progressOf({ problems, entrants }: SetStandings) {
  const ids = new Set(entrants.map(({ id }) => id));
  const done = problems.flatMap(({ runs }) => runs.filter(({ id }) => ids.has(id))).length;
  return { done, count: problems.length * entrants.length };
}

export class SetRace {
  readonly standings;
  /** The puzzle in hand, by its place. With no run, it is being made or its depth proved. */
  readonly turn = signal<{ place: number; run?: Run } | undefined>(undefined);
  private onResult = () => {};

  /** It goes on from whatever results the set's problems have. */
  constructor(
    readonly runner: Runner,
    private readonly distances: Pick<Distances, "measure">,
    readonly set: PuzzleSet,
  ) {
    this.standings = signal<SetStandings>({
      began: Date.now(),
      setup: runner.setup,
      entrants: entrantsOf(runner.repertoire, runner.setup),
      problems: set.problems,
      isRunning: true,
    });
  }

  /** Never rejects. `onResult` follows each proof of a depth, each run, and the end, which may take no run. */
  async start(onResult = () => {}): Promise<void> {
    this.onResult = onResult;
    let failure: Said | undefined;
    try {
      for (const place of this.problems.keys()) await this.proveDepth(place);
      const levels = [...new Set(this.problems.map(levelOf))].sort((one, other) => one - other);
      for (const level of levels) await this.raceAt(level);
      onResult();
    } catch (error) {
      if (!this.runner.isStopped) failure = causeOf(error);
    }
    this.turn.value = undefined;
    this.standings.value = { ...this.standings.value, isRunning: false, failure };
  }

  private get problems(): readonly Problem[] {
    return this.standings.value.problems;
  }

  private note(place: number, change: (problem: Problem) => Partial<Problem>): void {
    const problem = this.problems[place] as Problem;
    const problems = this.problems.with(place, { ...problem, ...change(problem) });
    this.standings.value = { ...this.standings.value, problems };
    this.onResult();
  }

  /** What the tuned solver cannot prove on every core in an entrant's time, no entrant is likely to. */
  private async proveDepth(place: number): Promise<void> {
    const { puzzle, depth, isHard } = this.problems[place] as Problem;
    if (!puzzle || depth !== undefined || isHard) return;
    const { signal, setup } = this.runner;
    this.turn.value = { place };
    const { range } = await this.distances.measure(puzzle, { signal, time_limit: setup.seconds });
    signal.throwIfAborted();
    this.note(place, () => (range.is_exact ? { depth: range.lower } : { isHard: true }));
  }

  /** An entrant has all of a depth's puzzles in a row, since a change of entrant is a change of tables. */
  private async raceAt(level: number): Promise<void> {
    const places = this.problems.flatMap((one, place) => (levelOf(one) === level ? [place] : []));
    const { entrants } = this.standings.value;
    const isOut = (entrant: Entrant) =>
      this.problems.some(
        (one) =>
          levelOf(one) < level && one.runs.some((run) => run.id === entrant.id && hasRunOut(run)),
      );
    if (!entrants.every(isOut)) for (const place of places) await this.generate(place);
    for (const entrant of entrants)
      for (const place of places) {
        const { puzzle, runs } = this.problems[place] as Problem;
        if (runs.some(({ id }) => id === entrant.id)) continue;
        const run: Run =
          !puzzle || isOut(entrant)
            ? { ...entrant, phase: "skipped" }
            : await this.run(place, puzzle, entrant);
        const proven = run.answer?.status === "optimal" ? run.answer.length : undefined;
        this.note(place, ({ runs, depth }) => ({ runs: [...runs, run], depth: depth ?? proven }));
      }
  }

  private async generate(place: number): Promise<void> {
    if (this.problems[place]?.puzzle) return;
    this.turn.value = { place };
    const puzzle = await this.set.generate?.(place, this.runner.signal);
    this.runner.signal.throwIfAborted();
    this.note(place, () => ({ puzzle }));
  }

  /** A run that is stopped is dropped, so that it is made again if the race goes on. */
  private async run(place: number, puzzle: Draft, entrant: Entrant): Promise<Run> {
    const run = await this.runner.run(puzzle, entrant, (run) => {
      this.turn.value = { place, run };
    });
    this.runner.signal.throwIfAborted();
    return run;
  }
}
