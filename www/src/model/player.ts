/** Follows a solution. Playing, stepping and scrubbing all move one cursor; the position is derived. */

import { computed, effect, signal } from "@preact/signals";
import type { Draft, Move } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Counting } from "./counting";
import type { Editor } from "./editor";
import { isSameScheme, type Scheme } from "./scheme";
import type { Settings } from "./settings";
import type { Solver } from "./solver";

interface Following {
  puzzle: Draft;
  moves: readonly Move[];
  /** How many of the moves have been made. */
  cursor: number;
  playing: boolean;
  /** The user has set out on these moves, even if none is made yet. */
  begun?: boolean;
  lastStep?: Step;
}

/** A single move of the cursor, which views can animate. */
export interface Step {
  move: Move;
  undone: boolean;
}

export class Player {
  private readonly state = signal<Following | undefined>(undefined);

  /** Tied to its puzzle, so that no moves are ever applied to another. */
  private readonly following = computed(() => {
    const state = this.state.value;
    return state?.puzzle === this.editor.puzzle.value ? state : undefined;
  });

  readonly cursor = computed(() => this.following.value?.cursor ?? 0);
  readonly playing = computed(() => this.following.value?.playing ?? false);
  readonly lastStep = computed(() => this.following.value?.lastStep);

  /** The moves that the puzzle's link or text came with. Nothing is known of them but that they can be played. */
  readonly given = computed<readonly Move[]>(() => {
    const reading = this.editor.reading.value;
    return reading?.draft && !reading.fault ? reading.moves : [];
  });

  private readonly best = computed(() => {
    const found = this.solver.moves.value;
    return found.length > 0 || this.given.value.length === 0 ? found : this.given.value;
  });

  /** The best solution, until the user sets out on one: from then on it is never swapped. */
  readonly moves = computed<readonly Move[]>(() => {
    const following = this.following.value;
    const underWay = following && (following.cursor > 0 || following.playing || following.begun);
    return underWay ? following.moves : this.best.value;
  });

  /** The length of a shorter solution than the one being followed. `restart` takes it. */
  readonly shorter = computed(() => {
    const [found, followed] = [this.solver.moves.value, this.moves.value];
    if (found === followed) return undefined;
    const length = this.lengthOf(found);
    return length > 0 && length < this.lengthOf(followed) ? length : undefined;
  });

  /** How many moves are still to be made. */
  readonly left = computed(
    () =>
      this.lengthOf(this.moves.value) - this.lengthOf(this.moves.value.slice(0, this.cursor.value)),
  );

  /** The puzzle after the moves made so far: what the page draws. */
  readonly position = computed<Draft>(() => {
    const [puzzle, cursor] = [this.editor.puzzle.value, this.cursor.value];
    return cursor === 0 ? puzzle : this.rules.after(puzzle, this.moves.value.slice(0, cursor));
  });

  /** The colours of that position. A slice turn changes which is on top. */
  readonly scheme = computed<Scheme>(() => {
    const [puzzle, first] = [this.editor.puzzle.value, this.editor.scheme.value];
    const scheme = this.rules.coloursAfter(
      puzzle,
      this.moves.value.slice(0, this.cursor.value),
      first,
    );
    return isSameScheme(scheme, first) ? first : scheme;
  });

  /** What these moves leave of an impossible puzzle, as it is then held. */
  readonly nearest = computed(() => {
    if (!this.solver.search.value?.nearest) return undefined;
    return this.rules.nearest(this.editor.puzzle.value, this.moves.value) ?? undefined;
  });

  readonly millisecondsAMove = computed(
    () => this.editor.traits.value.millisecondsAMove / this.settings.get("speed"),
  );

  constructor(
    private readonly rules: Rules,
    private readonly editor: Editor,
    private readonly solver: Solver,
    private readonly settings: Settings,
    private readonly counting: Counting,
  ) {
    editor.puzzle.subscribe(() => this.restart());
    effect(() => {
      if (!this.playing.value) return;
      const timer = setInterval(() => this.advance(), this.millisecondsAMove.value);
      return () => clearInterval(timer);
    });
  }

  /** Plays from the cursor, or from the start if it is at the end. */
  play(): void {
    if (this.cursor.value < this.moves.value.length) this.advance();
    else this.moveTo(0, true);
  }

  /** Settles on the present solution, so that even its first step does not change under the user. */
  begin(): void {
    this.moveTo(this.cursor.value, false, true);
  }

  pause(): void {
    if (this.playing.value) this.seek(this.cursor.value);
  }

  step(by: 1 | -1): void {
    this.seek(this.cursor.value + by);
  }

  seek(cursor: number): void {
    this.moveTo(cursor, false);
  }

  /** Goes back to the start, and to the best solution known. */
  restart(): void {
    this.state.value = undefined;
  }

  /** As the search counts it. */
  private lengthOf(moves: readonly Move[]): number {
    return this.rules.length(this.editor.puzzle.value, moves, this.counting.metric.value);
  }

  private advance(): void {
    this.moveTo(this.cursor.value + 1, true);
  }

  private moveTo(wanted: number, playing: boolean, begun = this.following.value?.begun): void {
    const [moves, from] = [this.moves.value, this.cursor.value];
    const cursor = Math.min(Math.max(wanted, 0), moves.length);
    const move = Math.abs(cursor - from) === 1 ? moves[Math.min(cursor, from)] : undefined;
    this.state.value = {
      puzzle: this.editor.puzzle.value,
      moves,
      cursor,
      begun,
      playing: playing && cursor < moves.length,
      lastStep: move === undefined ? undefined : { move, undone: cursor < from },
    };
  }
}
