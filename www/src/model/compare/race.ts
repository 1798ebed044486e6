/** A race on one puzzle. The entrants take turns. */

import { signal } from "@preact/signals";
import type { Draft, Heuristic } from "../../engine/messages";
import { heuristicsIn } from "./methods";
import type { Run, Runner } from "./runner";
import { entrantsOf, type Limits } from "./setup";

export interface Standings {
  /** In milliseconds since 1970. It tells one race from another. */
  began: number;
  /** Earlier releases did not keep them. */
  limits: Partial<Limits>;
  runs: readonly Run[];
  /** Each heuristic's value for the start. */
  estimates: Partial<Record<Heuristic, number>>;
  isRunning: boolean;
}

export class Race {
  readonly standings;

  /** An entrant that finished in `earlier` does not run again. */
  constructor(
    readonly runner: Runner,
    readonly puzzle: Draft,
    earlier?: Standings,
  ) {
    const { seconds, megabytes } = runner.setup;
    const finished = earlier?.runs.filter(({ phase }) => phase === "finished");
    this.standings = signal<Standings>({
      began: Date.now(),
      limits: { seconds, megabytes },
      runs: entrantsOf(runner.repertoire, runner.setup).map(
        (entrant) =>
          finished?.find(({ id }) => id === entrant.id) ?? { ...entrant, phase: "waiting" },
      ),
      estimates: earlier?.estimates ?? {},
      isRunning: true,
    });
  }

  /** Never rejects. `onResult` follows each run, and the estimates. */
  async start(onResult = () => {}): Promise<void> {
    const { runner, puzzle } = this;
    for (const [place, entrant] of this.standings.value.runs.entries()) {
      if (entrant.phase === "finished") continue;
      const show = (run: Run) => this.change({ runs: this.standings.value.runs.with(place, run) });
      const run = await runner.run(puzzle, entrant, show);
      show(run);
      if (run.heuristic) this.noteEstimate(run.heuristic, run.estimate);
      onResult();
    }
    for (const heuristic of heuristicsIn(runner.repertoire)) {
      if (runner.isStopped || heuristic in this.standings.value.estimates) continue;
      // One that cannot be had is shown as unknown.
      this.noteEstimate(heuristic, await runner.estimate(puzzle, heuristic).catch(() => undefined));
    }
    onResult();
    this.change({ isRunning: false });
  }

  private change(part: Partial<Standings>): void {
    this.standings.value = { ...this.standings.value, ...part };
  }

  private noteEstimate(heuristic: Heuristic, value: number | undefined): void {
    if (value !== undefined)
      this.change({ estimates: { ...this.standings.value.estimates, [heuristic]: value } });
  }
}
