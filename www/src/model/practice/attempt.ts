/** Moves made by hand from one position, counted and timed. They leave the editor's puzzle alone. */

import { batch, computed, signal } from "@preact/signals";
import type { Draft, Move } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Step } from "../player";
import type { PuzzleRecord, Records } from "../records";
import { replayed } from "../replay";

/** The name of Try it yourself's sheet. */
export const PRACTICE = "practice";

export class Attempt {
  readonly moves = signal<readonly Move[]>([]);
  readonly lastStep = signal<Step | undefined>(undefined);
  readonly position = computed<Draft>(() => this.rules.after(this.start, this.moves.value));
  readonly solved = computed(() => this.rules.isAtGoal(this.position.value));

  private earlierSeconds = 0;
  /** When the clock was last started, while it runs. */
  private since?: number;

  /** The game in the puzzle's record, which gets each move as it is made. Its clock waits for the next. */
  static keptIn(records: Records, rules: Rules, start: Draft): Attempt {
    const { game } = records.peek(start);
    const attempt = new Attempt(rules, start, (game) => records.change(start, { game }));
    if (game && replayed(rules, start, game.moves)) {
      attempt.moves.value = game.moves;
      attempt.earlierSeconds = Number(game.seconds) || 0;
    }
    return attempt;
  }

  constructor(
    private readonly rules: Rules,
    readonly start: Draft,
    private readonly keep?: (game: PuzzleRecord["game"]) => void,
  ) {}

  /** From the first move to the goal. */
  get seconds(): number {
    const running = this.since === undefined ? 0 : (performance.now() - this.since) / 1000;
    return this.earlierSeconds + running;
  }

  /** The move must be playable. */
  make(move: Move): void {
    this.change(this.rules.withMove(this.start, this.moves.value, move), { move, undone: false });
  }

  undo(): void {
    const move = this.moves.value.at(-1);
    if (move !== undefined) this.change(this.moves.value.slice(0, -1), { move, undone: true });
  }

  restart(): void {
    [this.earlierSeconds, this.since] = [0, undefined];
    batch(() => {
      this.moves.value = [];
      this.lastStep.value = undefined;
    });
    this.keep?.(undefined);
  }

  private change(moves: readonly Move[], step: Step): void {
    this.earlierSeconds = this.seconds;
    batch(() => {
      this.moves.value = moves;
      this.lastStep.value = step;
      this.since = this.solved.value ? undefined : performance.now();
    });
    this.keep?.({ moves, seconds: this.earlierSeconds });
  }
}
