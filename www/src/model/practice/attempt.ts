/** Moves made by hand from one position, counted and timed. They leave the editor's puzzle alone. */

import { batch, computed, signal } from "@preact/signals";
import type { Draft, Move } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Step } from "../player";

export class Attempt {
  readonly moves = signal<readonly Move[]>([]);
  readonly lastStep = signal<Step | undefined>(undefined);
  readonly position = computed<Draft>(() => this.rules.after(this.start, this.moves.value));
  readonly solved = computed(() => this.rules.isAtGoal(this.position.value));

  private began?: number;
  private ended?: number;

  constructor(
    private readonly rules: Rules,
    readonly start: Draft,
  ) {}

  /** From the first move to the goal. */
  get seconds(): number {
    return this.began === undefined ? 0 : ((this.ended ?? performance.now()) - this.began) / 1000;
  }

  /** The move must be playable. */
  make(move: Move): void {
    this.began ??= performance.now();
    this.change(this.rules.withMove(this.start, this.moves.value, move), { move, undone: false });
  }

  undo(): void {
    const move = this.moves.value.at(-1);
    if (move !== undefined) this.change(this.moves.value.slice(0, -1), { move, undone: true });
  }

  private change(moves: readonly Move[], step: Step): void {
    batch(() => {
      this.moves.value = moves;
      this.lastStep.value = step;
      this.ended = this.solved.value ? performance.now() : undefined;
    });
  }
}
