import { useMemo } from "preact/hooks";
import { CopyButton } from "../controls/CopyButton";
import { useModel } from "../controls/context";
import { exactly } from "../model/words";
import { useDescriptor } from "./useDescriptor";
import "./MoveList.css";

/** A big board's solution has thousands of moves; the list shows the page that holds the next. */
const PAGE = 30;

/** The moves being followed, a word each. */
export function useWrittenMoves(): string[] {
  const { rules, editor, player, notation } = useModel();
  const inputs = [editor.puzzle.value, player.moves.value, notation.value] as const;
  return useMemo(() => rules.moveWords(...inputs), inputs);
}

export function MoveList() {
  const { player, notation, writtenMoves } = useModel();
  const { legend } = useDescriptor();
  const cursor = player.cursor.value;
  const words = useWrittenMoves();
  const first = PAGE * Math.floor(Math.min(cursor, words.length - 1) / PAGE);
  const later = words.length - first - PAGE;
  return (
    <>
      <ol class="moves" start={first + 1} aria-label="Moves" data-testid="moves">
        {words.slice(first, first + PAGE).map((word, index) => (
          <li
            key={first + index}
            class={first + index < cursor ? "is-made" : undefined}
            aria-current={first + index === cursor ? "step" : undefined}
          >
            {word}
          </li>
        ))}
      </ol>
      <div class="moves-foot">
        <p class="hint">
          {later > 0 && `Then ${exactly(later)} more. `}
          {legend(notation.value, player.moves.value)}
        </p>
        <CopyButton label="Copy the moves" look="quiet" stacked text={writtenMoves.value} />
      </div>
    </>
  );
}
