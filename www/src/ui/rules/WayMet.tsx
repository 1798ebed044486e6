import { useModel } from "../../controls/context";
import { wayMet } from "../../model/stages";

/** For a goal that leaves the colour or the slot open: the one that the moves on show build. */
export function WayMet() {
  const { rules, editor, player } = useModel();
  const [puzzle, moves] = [editor.puzzle.value, player.moves.value];
  const end = moves.length > 0 && rules.goalView(rules.after(puzzle, moves));
  const text = end && wayMet(end, rules.coloursAfter(puzzle, moves, editor.scheme.value));
  return text ? (
    <p class="answer-note" data-testid="way-met">
      {text}
    </p>
  ) : null;
}
