/** Moves that put a real, solved puzzle into a scrambled position: a quick solution, backwards. */

import { computed, signal } from "@preact/signals";
import type { Draft, Move } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Editor } from "./editor";
import type { Records } from "./records";
import { replayed } from "./replay";
import type { Solves } from "./solver";

/** Competition scrambles are no shorter than this, and the first few answers reach it. */
const SHORT_ENOUGH = 21;
const MOST_SECONDS = 1;

export class Scrambles {
  private readonly sought = signal<string | undefined>(undefined);

  /** Empty while they are being found, and nothing for a puzzle that Scramble did not make. */
  readonly moves = computed<readonly Move[] | undefined>(() => {
    const puzzle = this.editor.puzzle.value;
    const { scramble } = this.records.of(puzzle);
    const made = scramble && replayed(this.rules, this.solvedLike(puzzle), scramble);
    if (`${made?.start}` === `${puzzle.start}`) return scramble;
    return this.sought.value === this.editor.identity.value ? [] : undefined;
  });

  constructor(
    private readonly rules: Rules,
    private readonly engine: Solves,
    private readonly editor: Editor,
    private readonly records: Records,
  ) {}

  /** For the puzzle on show. It never rejects: Solve reports a solver that cannot be had. */
  async find(): Promise<void> {
    const [puzzle, identity] = [this.editor.puzzle.value, this.editor.identity.value];
    if (!this.editor.traits.value.isScrambledByMoves) return;
    const toSolved = { ...puzzle, goal: this.solvedLike(puzzle).goal } as Draft;
    const enough = new AbortController();
    this.sought.value = identity;
    const answer = await this.engine
      .solve(toSolved, {
        method: "quick",
        time_limit: MOST_SECONDS,
        signal: enough.signal,
        onProgress: ({ length = Infinity }) => length <= SHORT_ENOUGH && enough.abort(),
      })
      .catch(() => undefined);
    if (answer?.length)
      this.records.change(puzzle, { scramble: this.rules.inverse(toSolved, answer.moves) });
    if (this.sought.value === identity) this.sought.value = undefined;
  }

  private solvedLike(puzzle: Draft): Draft {
    return this.editor.traits.value.solved(this.rules, puzzle);
  }
}
