/** Moves made by hand from one position, counted and timed. They leave the editor's puzzle alone. */

import { batch, computed, signal } from "@preact/signals";
import type { Draft, Move } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Step } from "../player";
import type { Game, Records } from "../records";
import { replayed } from "../replay";

/** The name of Try it yourself's sheet. */
export const PRACTICE = "practice";
/** The same sheet, opened at the review of the solve that the puzzle came with. */
export const REVIEW = "review";

const NO_GAME: Game = { moves: [], seconds: 0 };

export class Attempt {
  readonly moves = signal<readonly Move[]>([]);
  readonly lastStep = signal<Step | undefined>(undefined);
  readonly position = computed<Draft>(() => this.rules.after(this.start, this.moves.value));
  readonly solved = computed(() => this.rules.isAtGoal(this.position.value));

  readonly canUndo = computed(() => this.moves.value.length > 0 || Boolean(this.abandoned.value));
  private readonly abandoned = signal<Game | undefined>(undefined);
  private earlierSeconds = 0;
  /** When the clock was last started, while it runs. */
  private since?: number;

  /** The game in the puzzle's record, which gets each move as it is made. Its clock waits for the next. */
  static keptIn(records: Records, rules: Rules, start: Draft): Attempt {
    const attempt = new Attempt(rules, start, (game, abandoned) =>
      records.change(start, { game, abandoned }),
    );
    const { game, abandoned } = records.peek(start);
    attempt.takeUp(game);
    attempt.abandoned.value = abandoned;
    return attempt;
  }

  constructor(
    private readonly rules: Rules,
    readonly start: Draft,
    private readonly keep?: (game: Game | undefined, abandoned?: Game) => void,
  ) {}

  /** From the first move to the goal. */
  get seconds(): number {
    const running = this.since === undefined ? 0 : (performance.now() - this.since) / 1000;
    return this.earlierSeconds + running;
  }

  /** Goes on from a game that an earlier visit or another tab has kept, if it can be played. */
  takeUp(game: Game | undefined): void {
    const { moves, seconds } = game ?? NO_GAME;
    if (`${moves}` === `${this.moves.peek()}` || !replayed(this.rules, this.start, moves)) return;
    [this.earlierSeconds, this.since] = [Number(seconds) || 0, undefined];
    batch(() => {
      this.moves.value = moves;
      this.lastStep.value = undefined;
    });
  }

  /** The move must be playable. */
  make(move: Move): void {
    this.change(this.rules.withMove(this.start, this.moves.value, move), { move, undone: false });
  }

  /** Takes back a move, or a restart. */
  undo(): void {
    const [move, abandoned] = [this.moves.value.at(-1), this.abandoned.value];
    if (move !== undefined) this.change(this.moves.value.slice(0, -1), { move, undone: true });
    else if (abandoned) {
      this.takeUp(abandoned);
      this.keep?.(abandoned);
      this.abandoned.value = undefined;
    }
  }

  restart(): void {
    const moves = this.moves.value;
    if (moves.length > 0) this.abandoned.value = { moves, seconds: this.seconds };
    this.takeUp(NO_GAME);
    [this.earlierSeconds, this.since] = [0, undefined];
    this.keep?.(undefined, this.abandoned.value);
  }

  private change(moves: readonly Move[], step: Step): void {
    this.earlierSeconds = this.seconds;
    batch(() => {
      this.moves.value = moves;
      this.lastStep.value = step;
      this.abandoned.value = undefined;
      this.since = this.solved.value ? undefined : performance.now();
    });
    this.keep?.({ moves, seconds: this.earlierSeconds });
  }
}
