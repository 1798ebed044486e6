import { useMemo } from "preact/hooks";
import { useModel } from "../../controls/context";
import { t } from "../../messages";
import { solves } from "../../model/replay";

/** The moves that the puzzle's link or text came with, in words that do not vouch for them. */
export function LinkNote() {
  const { editor, claims, counting, player, rules } = useModel();
  const [puzzle, moves, given] = [editor.puzzle.value, player.given.value, claims.given.value];
  const measure = counting.measureOf(given?.metric);
  const [length, reachesGoal] = useMemo(
    () =>
      [
        rules.length(puzzle, moves, counting.rulesOf(given ?? {})),
        solves(rules, puzzle, moves),
      ] as const,
    [puzzle, moves, given],
  );
  if (!given || moves.length === 0) return null;
  const args = { source: given.source, moves: counting.count(length, measure) };
  return (
    <p class="answer-note" data-testid={counting.par.value === undefined ? "link-note" : undefined}>
      {reachesGoal
        ? t(
            "{source, select, link {The link} file {The file} other {The text}} came with a solution of {moves}.",
            args,
          )
        : t(
            "{source, select, link {The link} file {The file} other {The text}} came with {moves}, which will not reach the goal.",
            args,
          )}
    </p>
  );
}
