/** The search for the editor's puzzle. An answer is only ever visible beside the puzzle it solves. */

import { computed, signal } from "@preact/signals";
import type { Engine, Result, SearchOptions } from "../engine";
import type { Move } from "../engine/messages";
import type { Editor } from "./editor";

/** As much of the engine as a search needs. */
export type Solves = Pick<Engine, "solve">;

export interface Search {
  working: boolean;
  /** The best so far. */
  answer?: Result;
  /** Why the engine gave up, if it did. */
  failure?: string;
}

const NO_MOVES: readonly Move[] = [];

export class Solver {
  /** Kept after an edit, so that undoing a slip of the finger brings a long proof back. */
  private readonly latest = signal<(Search & { link: string }) | undefined>(undefined);
  private running?: AbortController;

  readonly search = computed<Search | undefined>(() => {
    const latest = this.latest.value;
    return latest?.link === this.editor.link.value && this.editor.solvable.value
      ? latest
      : undefined;
  });

  readonly working = computed(() => this.search.value?.working ?? false);
  readonly moves = computed<readonly Move[]>(() => this.search.value?.answer?.moves ?? NO_MOVES);

  constructor(
    private readonly engine: Solves,
    private readonly editor: Editor,
  ) {
    this.working.subscribe((working) => working || this.stop());
  }

  /** Is `working` by the time that it returns its promise, which never rejects. */
  async solve(options: SearchOptions = {}): Promise<void> {
    if (!this.editor.solvable.value) return;
    this.stop();
    const run = new AbortController();
    this.running = run;
    this.latest.value = { link: this.editor.link.value, working: true };

    const update = (change: Partial<Search>) => {
      const latest = this.latest.peek();
      if (latest && this.running === run) this.latest.value = { ...latest, ...change };
    };
    try {
      const answer = await this.engine.solve(this.editor.puzzle.value, {
        ...options,
        signal: run.signal,
        onProgress: (answer) => update({ answer }),
      });
      update({ answer, working: false });
    } catch (error) {
      update({ failure: error instanceof Error ? error.message : String(error), working: false });
    }
  }

  /** Keeps the best answer so far. */
  stop(): void {
    if (this.latest.peek()?.working) this.running?.abort();
  }
}
