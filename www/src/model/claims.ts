/** What a puzzle's link or text says of it: a par, or a solution. They stay with the puzzle, and prove nothing. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Rules } from "../engine/rules";
import type { Editor } from "./editor";
import type { SourcedReading } from "./reading";
import { MOST_KEPT_CHARACTERS, type PuzzleRecord, type Records } from "./records";
import { replayed, solves } from "./replay";
import { namedBy } from "./rulebook";

export class Claims {
  private readonly record = computed(() => this.records.of(this.editor.puzzle.value));

  readonly par = steady(() => {
    const { par } = this.record.value;
    return par && Number.isInteger(par.length) && par.length > 0 ? par : undefined;
  });

  /** Nothing is known of these moves but that they can be played. */
  readonly given = steady(() => {
    const { given } = this.record.value;
    return replayed(this.rules, this.editor.puzzle.value, given?.moves) && given;
  });

  /** Whether it came with a solve in someone's own words. */
  readonly hasWritten = computed(() => Boolean(this.record.value.written));

  constructor(
    private readonly rules: Rules,
    private readonly editor: Editor,
    private readonly records: Records,
  ) {
    editor.onChange(({ cause }) => {
      const reading = editor.reading.value;
      if (cause === "import" && reading && !reading.fault)
        records.change(editor.puzzle.value, this.newsIn(reading));
    });
  }

  private newsIn(reading: SourcedReading): PuzzleRecord {
    const { par, moves, source, isTyped, solution, parentheses } = reading;
    const [known, rules] = [this.given.value, namedBy(reading)];
    const news: PuzzleRecord = par ? { par: { length: par, ...rules } } : {};
    if (moves.length > 0) news.given = { moves, ...rules, source };
    else if (!solves(this.rules, this.editor.puzzle.value, known?.moves)) news.given = undefined;
    // Back and a reload come by link, and keep the place in a solution. Other moves, or a paste, begin anew.
    const hasOtherMoves = moves.length > 0 && `${moves}` !== `${known?.moves}`;
    if (solution && solution.length <= MOST_KEPT_CHARACTERS)
      news.written = { text: solution, parentheses };
    else if (hasOtherMoves) news.written = undefined;
    if (hasOtherMoves || (source !== "link" && !isTyped)) news.routes = undefined;
    return news;
  }
}

/** A record is read anew whenever any of it changes, which should not disturb those who watch one field. */
function steady<T>(read: () => T | undefined): ReadonlySignal<T | undefined> {
  const text = computed(() => JSON.stringify(read()));
  return computed(() => text.value && JSON.parse(text.value));
}
