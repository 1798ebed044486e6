/**
 * The latest race on each set, kept on the device a run at a time. Every later release must read
 *
 *     fewest.set.KEY = {"version":1,"began":MILLISECONDS,"ids":[…],"seconds":5,"megabytes":512,
 *                       "problems":[{"link":"…","depth":12,"isHard":…,"runs":[…as in a puzzle's record]}]}
 *
 * `runs` can also have those of earlier entrants, which `ids` lacks.
 */

import { signal } from "@preact/signals";
import type { Rules } from "../../engine/rules";
import { objectIn, type Store } from "../store";
import { countIn, fieldsOf, keptRun, listIn, runsIn } from "./kept";
import type { Repertoire } from "./methods";
import type { Problem, PuzzleSet, SetRace, SetStandings } from "./setRace";
import { fieldFor, USUAL_SETUP } from "./setup";

const PREFIX = "fewest.set.";
const VERSION = 1;
/** Past this, the races begun longest ago go. Records and saved proofs need the rest of the storage. */
const MOST_CHARACTERS = 1_000_000;

export class SetRaces {
  readonly latest = signal<SetRace | undefined>(undefined);
  /** So that an unchanged race is read once. */
  private last?: { text: string | null; set: PuzzleSet; standings?: SetStandings };

  constructor(
    private readonly rules: Rules,
    private readonly store: Store,
  ) {}

  on(set: PuzzleSet, repertoire: Repertoire): SetStandings | undefined {
    this.store.changes.value;
    const latest = this.latest.value;
    const own = latest?.set.key === set.key ? latest.standings.value : undefined;
    if (own?.isRunning) return own;
    const text = this.store.get(PREFIX + set.key);
    if (this.last?.text !== text || this.last.set !== set)
      this.last = { text, set, standings: this.read(text, set, repertoire) };
    const kept = this.last.standings;
    return own && own.began >= (kept?.began ?? 0) ? own : kept;
  }

  async run(race: SetRace): Promise<void> {
    this.stop();
    this.latest.value = race;
    const key = PREFIX + race.set.key;
    const earlier = this.store.get(key);
    // A false start does not replace the race before it.
    const isWorthKeeping = () =>
      !earlier || race.standings.value.problems.some(({ runs }) => runs.some((run) => run.answer));
    await race.start(() => {
      if (!isWorthKeeping()) return;
      const text = this.written(race.standings.value);
      this.makeRoom(key, key.length + text.length);
      this.store.set(key, text);
    });
    const isFalseStart = race.runner.isStopped && !isWorthKeeping();
    if (isFalseStart && this.latest.value === race) this.latest.value = undefined;
  }

  stop(): void {
    this.latest.peek()?.runner.stop();
  }

  private written({ began, setup, entrants, problems }: SetStandings): string {
    return JSON.stringify({
      version: VERSION,
      began,
      ids: entrants.map(({ id }) => id),
      seconds: setup.seconds,
      megabytes: setup.megabytes,
      problems: problems.map(({ puzzle, origin, depth, isHard, runs }) => ({
        // The key holds those of the user's own.
        link: puzzle && !origin ? this.rules.toLink(puzzle) : undefined,
        depth,
        isHard,
        runs: runs.map(keptRun),
      })),
    });
  }

  /** Storage may hold anything, so whatever is not of its type is left out. */
  private read(text: string | null, set: PuzzleSet, repertoire: Repertoire) {
    const kept = objectIn(text);
    const field = fieldFor(repertoire);
    const entrants = field.filter(({ id }) => listIn(kept.ids).includes(id));
    if (kept.version !== VERSION || entrants.length === 0) return undefined;
    const problems = set.problems.map((problem, place): Problem => {
      const { link, depth, isHard, runs } = fieldsOf(listIn(kept.problems)[place]);
      const linked = typeof link === "string" ? this.rules.fromLink(link) : undefined;
      return {
        ...problem,
        puzzle: problem.puzzle ?? (linked?.fault ? undefined : (linked?.draft ?? undefined)),
        depth: problem.depth ?? countIn(depth),
        isHard: isHard === true,
        runs: runsIn(runs, field),
      };
    });
    const setup = {
      ids: entrants.map(({ id }) => id),
      seconds: countIn(kept.seconds) || USUAL_SETUP.seconds,
      megabytes: countIn(kept.megabytes) || USUAL_SETUP.megabytes,
    };
    return { began: countIn(kept.began) ?? 0, setup, entrants, problems, isRunning: false };
  }

  private makeRoom(forKey: string, characters: number): void {
    const others = this.store
      .keys()
      .filter((key) => key.startsWith(PREFIX) && key !== forKey)
      .map((key) => ({ key, text: this.store.get(key) ?? "" }));
    let total = others.reduce((sum, { key, text }) => sum + key.length + text.length, characters);
    if (total <= MOST_CHARACTERS) return;
    const dated = others.map((one) => ({ ...one, at: countIn(objectIn(one.text).began) ?? 0 }));
    for (const { key, text } of dated.sort((one, other) => one.at - other.at)) {
      if (total <= MOST_CHARACTERS) return;
      this.store.remove(key);
      total -= key.length + text.length;
    }
  }
}
