/** The latest race on each puzzle: whole if it ran in this visit, or else as its record has it. */

import { signal } from "@preact/signals";
import type { Draft } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Records } from "../records";
import { keptOf, standingsIn } from "./kept";
import type { Repertoire } from "./methods";
import type { Race, Standings } from "./race";

/** Older ones are read from their records. */
const MOST_IN_MEMORY = 8;

export class Races {
  /** Newest first. */
  private readonly own = signal<readonly { link: string; race: Race }[]>([]);

  constructor(
    private readonly rules: Rules,
    private readonly records: Records,
  ) {}

  on(puzzle: Draft, repertoire: Repertoire): Standings | undefined {
    const link = this.rules.toLink(puzzle);
    const own = this.own.value.find((one) => one.link === link)?.race.standings.value;
    const kept = standingsIn(this.records.of(puzzle).race, repertoire);
    const isOvertaken = own && kept && !own.isRunning && kept.began > own.began;
    return isOvertaken ? kept : (own ?? kept);
  }

  /** Keeps each run as it ends, since the page may close before the last. */
  async run(race: Race): Promise<void> {
    this.stop();
    const link = this.rules.toLink(race.puzzle);
    this.own.value = [{ link, race }, ...this.own.value].slice(0, MOST_IN_MEMORY);
    let isKept = false;
    await race.start(() => {
      const kept = keptOf(race.standings.value);
      if (kept) this.records.change(race.puzzle, { race: kept });
      isKept ||= kept !== undefined;
    });
    // A false start gives way to the race before it.
    if (!isKept && race.runner.isStopped)
      this.own.value = this.own.value.filter((one) => one.race !== race);
  }

  stop(): void {
    this.own.peek()[0]?.race.runner.stop();
  }
}
