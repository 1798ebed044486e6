/** What the page says of the puzzle on show, and what it is about. */

import { computed } from "@preact/signals";
import type { Model } from ".";
import { solves } from "./replay";
import {
  type Report,
  reportArranging,
  reportAtGoal,
  reportDetermined,
  reportFault,
  reportGiven,
  reportGoalMet,
  reportReady,
  reportSearch,
  reportUnread,
} from "./report";

type Parts = Pick<Model, "rules" | "editor" | "counting" | "solver" | "player">;

export class Summary {
  /** The whole cube, once every sticker that is still unpainted follows from the others. */
  readonly completion = computed(() => {
    const { editor, rules } = this.parts;
    const { traits, puzzle, reading } = editor;
    // What a stray symbol stood for is offered as a repair, and never assumed.
    const inText = reading.value?.draft && reading.value.fault;
    if (inText && !inText.incomplete) return undefined;
    return traits.value.completion(rules, puzzle.value);
  });

  /** Someone's own puzzle, which happens to meet its partial goal. */
  private readonly meetsGoalUnsolved = computed(() => {
    const { editor, rules } = this.parts;
    const puzzle = editor.puzzle.value;
    if (!editor.isOdd.value || !rules.isAtGoal(puzzle)) return false;
    return `${puzzle.start}` !== `${rules.atGoal(puzzle).start}`;
  });

  readonly report = computed<Report>(() => {
    const { counting, editor, player, rules, solver } = this.parts;
    const { puzzle, traits, fault, unread } = editor;
    if (unread.value) return reportUnread(unread.value.source, unread.value.fault);
    if (this.completion.value) return reportDetermined();
    const search = solver.search.value;
    if (search)
      return reportSearch(
        { ...search, nearest: player.nearest.value },
        counting,
        editor.partialGoal.value !== undefined,
      );
    if (editor.isVerdictHeld.value) return reportArranging(fault.value);
    if (fault.value) return reportFault(traits.value, fault.value);
    if (this.meetsGoalUnsolved.value) return reportGoalMet();
    if (rules.isAtGoal(puzzle.value)) return reportAtGoal(traits.value);
    return solves(rules, puzzle.value, player.given.value)
      ? reportGiven(counting.count(player.length.value))
      : reportReady(counting.par.value !== undefined);
  });

  /** What the page is about: getting a puzzle in, the puzzle, or its answer. */
  readonly focus = computed<"start" | "puzzle" | "answer">(() => {
    const { editor, player, rules, solver } = this.parts;
    const { puzzle, fault, unread } = editor;
    if (unread.value) return "puzzle";
    if (solver.working.value || player.moves.value.length > 0) return "answer";
    if (editor.isVerdictHeld.value) return "puzzle";
    const isUntouched = !fault.value && !solver.search.value && !this.meetsGoalUnsolved.value;
    return isUntouched && rules.isAtGoal(puzzle.value) ? "start" : "puzzle";
  });

  constructor(private readonly parts: Parts) {}
}
