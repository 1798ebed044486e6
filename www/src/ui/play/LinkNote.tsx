import { useMemo } from "preact/hooks";
import { useModel } from "../../controls/context";

/** What the puzzle's link or text claims, in words that do not vouch for it. */
export function LinkNote() {
  const { editor, counting, player, rules } = useModel();
  const [puzzle, moves] = [editor.puzzle.value, player.given.value];
  const [par, source] = [counting.par.value, editor.reading.value?.source];
  const solves = useMemo(() => rules.isAtGoal(rules.after(puzzle, moves)), [puzzle, moves]);
  const senders = counting.senders.value;
  const length = useMemo(
    () => rules.length(puzzle, moves, senders.metric),
    [puzzle, moves, senders],
  );
  const count = counting.inWords(length, senders);

  const sentences = [
    par &&
      `A challenge: the sender says that this can be solved in ${counting.inWords(par, senders)}.`,
    moves.length > 0 &&
      (solves
        ? `The ${source} came with a solution of ${count}. Only Solve can prove how few are needed.`
        : `The ${source} came with ${count}, which will not reach the goal.`),
  ].filter(Boolean);

  if (sentences.length === 0 || editor.fault.value) return null;
  return (
    <p class="link-note" data-testid="link-note">
      {sentences.join(" ")}
    </p>
  );
}
