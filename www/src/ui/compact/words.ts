/** What the compact view says where the full page's words would point at controls that it lacks. */

import { say, sentences, t } from "../../messages";
import type { Model } from "../../model";
import { solves } from "../../model/replay";
import type { Report } from "../../model/report";
import { nameOfGoal } from "../../model/stages";
import { seriesOf } from "../../model/words";
import type { Descriptor } from "../../puzzles/descriptor";
import { unusualRules } from "../UnusualOptions";

/** Nothing where the report's own words will do. */
export function wordsBeforeSolve(model: Model): Pick<Report, "headline" | "detail"> | undefined {
  const { editor, counting, player, report, rules } = model;
  const [puzzle, par] = [editor.puzzle.value, counting.par.value];
  const { status, headline, detail } = report.value;
  if (editor.fault.value?.incomplete && status === "invalid")
    return { headline: say(editor.traits.value.verdicts.unreal), detail };
  if (status !== "idle") return undefined;
  const given = player.given.value;
  const stray =
    given.length > 0 &&
    !solves(rules, puzzle, given) &&
    t(
      "{source, select, link {The link} file {The file} other {The text}} came with {moves}, which will not reach the goal.",
      { source: "link", moves: counting.count(player.length.value) },
    );
  if (rules.isAtGoal(puzzle))
    return { headline: t("The goal is met already."), detail: stray || undefined };
  if (stray) return { headline, detail: stray };
  if (par === undefined || given.length > 0) return undefined;
  return {
    headline: t("Challenge"),
    detail: t("The sender says that this can be solved in {moves}.", {
      moves: counting.count(par),
    }),
  };
}

/** How many moves are not listed, the link's rules, whatever was left out of it, and how to read the moves. */
export function notesOn(model: Model, legend: Descriptor["legend"], later: number): string {
  const { editor, notation, player } = model;
  if (editor.unread.value) return "";
  const [rules, moves] = [unusualRules(model), player.moves.value];
  const [from, to] = player.counted.value;
  return sentences(
    later > 0 && t("Then {later, number} more.", { later }),
    rules.length > 0 && t("Rules: {rules}.", { rules: seriesOf(rules) }),
    ...(editor.reading.value?.coded.remarks ?? []).map((remark) => say(remark)),
    to - from < moves.length && t("A turn in brackets is free."),
    // What the rarer moves mean would crowd out the puzzle, which shows it.
    moves.length > 0 && legend(notation.value, []),
  );
}

export function nameOfLinkedGoal({ editor }: Model): string {
  const partial = editor.partialGoal.value;
  return partial?.stage
    ? t("Goal: {goal}", { goal: nameOfGoal(partial, editor.scheme.value) })
    : t("Goal");
}
