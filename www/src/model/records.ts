/**
 * One record for each puzzle visited, kept on the device. Every later release must read what is stored:
 *
 *     fewest.puzzle.LINK = {"version":1,"changed":MILLISECONDS, …the fields of a PuzzleRecord}
 *
 * LINK holds the start and the goal alone. Nothing here is believed as it stands: whoever reads
 * moves replays them, and a bound counts only once the solver has checked its seal.
 */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Draft, Move, Parentheses, SavedProof, Scan } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { KeptRace } from "./compare/kept";
import type { Source } from "./reading";
import type { NamedRules } from "./rulebook";
import { objectIn, type Store } from "./store";

export interface PuzzleRecord {
  /** This and `routes` go by the key of the rules. */
  answers?: Partial<Record<string, KeptAnswer>>;
  routes?: Partial<Record<string, Route>>;
  /** The moves that a link or a text came with. */
  given?: { moves: readonly Move[]; source: Source } & NamedRules;
  /** The moves that a challenge says are enough. */
  par?: { length: number } & NamedRules;
  game?: Game;
  /** The game that Start again ended, until a move of the next is made. */
  abandoned?: Game;
  /** The solve that a link or a text came with, as it was written. */
  written?: Written;
  graded?: Graded;
  /** What reviews have found of the positions along a solve, by the key of the rules. */
  measured?: Partial<Record<string, Measured[]>>;
  /** The step that was picked in the review of this solve. */
  picked?: { text: string; made: number };
  /** Turns that make this position on a solved puzzle. */
  scramble?: readonly Move[];
  /** What a scan was unsure of. */
  scan?: Pick<Scan, "doubtful">;
  /** The last race in Compare. */
  race?: KeptRace;
}

/** A longer text is not kept: it would crowd other puzzles' records out. */
export const MOST_KEPT_CHARACTERS = 20_000;

/** A solve as it was written, and what its parentheses were chosen to mean. */
export interface Written {
  text: string;
  parentheses?: Parentheses;
}

/** What was typed or pasted in Grade. */
export interface Graded extends Written {
  /** The game's moves at the time. */
  played: readonly Move[];
  /** The solve that the puzzle had come with at the time. */
  given?: string;
  /** The text that this one took the place of. */
  earlier?: string;
}

/** The moves made in Try it yourself, and how long they took. */
export interface Game {
  moves: readonly Move[];
  seconds: number;
}

/** For an impossible puzzle, it is the answer to the nearest that is possible. */
export interface KeptAnswer {
  moves: readonly Move[];
  proof?: SavedProof;
}

export interface Measured extends KeptAnswer {
  /** The position's. */
  link: string;
}

/** The solution that the user chose or set out on, and how many of its moves are shown made. */
export interface Route {
  moves: readonly Move[];
  cursor: number;
  /** It was picked from the list, or begun in Guide me, so it holds even at its start. */
  isChosen?: boolean;
  guided?: Guided;
}

/** The moves made on a real puzzle in Guide me: so many of a solution's, and then any wrong ones. */
export interface Guided extends Pick<Route, "moves" | "cursor"> {
  slip?: readonly Move[];
}

const PREFIX = "fewest.puzzle.";
const VERSION = 1;
/** Past either, the records changed longest ago go. Saved proofs need the rest of the storage. */
const MOST_RECORDS = 500;
const MOST_CHARACTERS = 2_000_000;

export class Records {
  private readonly writes = signal(0);
  /** So that an unchanged record is the same object each time. */
  private last?: { text: string | null; record: PuzzleRecord };

  constructor(
    private readonly rules: Rules,
    private readonly store: Store,
  ) {}

  /** Counts what other tabs have written. */
  get changesElsewhere(): ReadonlySignal<number> {
    return this.store.changes;
  }

  /** Follows this tab's changes, and those of others. */
  of(puzzle: Draft): PuzzleRecord {
    this.writes.value;
    this.store.changes.value;
    return this.peek(puzzle);
  }

  peek(puzzle: Draft): PuzzleRecord {
    const text = this.store.get(this.keyOf(puzzle));
    if (this.last?.text !== text) {
      const { version, changed: _, ...record } = objectIn(text);
      this.last = { text, record: version === VERSION ? record : {} };
    }
    return this.last.record;
  }

  /** Replaces the fields given, and leaves the rest as any tab last wrote them. */
  change(puzzle: Draft, fields: PuzzleRecord): void {
    const [key, before] = [this.keyOf(puzzle), this.peek(puzzle)];
    const record = { ...before, ...fields };
    if (JSON.stringify(record) === JSON.stringify(before)) return;
    if (this.store.get(key) === null) this.makeRoom();
    if (JSON.stringify(record) === "{}") this.store.remove(key);
    else this.store.set(key, JSON.stringify({ version: VERSION, changed: Date.now(), ...record }));
    this.writes.value = this.writes.peek() + 1;
  }

  private keyOf(puzzle: Draft): string {
    return PREFIX + this.rules.toLink(puzzle);
  }

  private makeRoom(): void {
    const items = this.store
      .keys()
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ key, text: this.store.get(key) ?? "" }));
    let characters = items.reduce((sum, { key, text }) => sum + key.length + text.length, 0);
    let count = items.length;
    const isFull = () => count >= MOST_RECORDS || characters > MOST_CHARACTERS;
    if (!isFull()) return;
    const dated = items.map((item) => ({ ...item, at: Number(objectIn(item.text).changed) || 0 }));
    for (const { key, text } of dated.sort((one, other) => one.at - other.at)) {
      if (!isFull()) return;
      this.store.remove(key);
      characters -= key.length + text.length;
      count--;
    }
  }
}
