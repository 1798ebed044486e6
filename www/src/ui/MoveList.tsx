import { useMemo } from "preact/hooks";
import { CopyButton } from "../controls/CopyButton";
import { useModel } from "../controls/context";
import type { Notation } from "../engine/messages";
import "./MoveList.css";

/** A big board's solution has thousands of moves; the list shows the page that holds the next. */
const PAGE = 30;

const LEGENDS = {
  faces: "A letter turns that face clockwise; ' is anticlockwise, 2 a half turn.",
  colours: "A centre’s colour in the twelve-line net, then clockwise quarter turns.",
  tiles: "Slide each numbered tile into the blank.",
  "tile-moves": "Letters are the way that the tile moves.",
  "blank-moves": "Letters are the way that the blank moves.",
};

/** One word for each move of a written solution. */
export function wordsOf(text: string, notation: Notation): string[] {
  return text.match(notation === "colours" ? /../g : /\S+/g) ?? [];
}

/** The moves being followed, a word each. */
export function useWrittenMoves(): string[] {
  const { notation, writtenMoves } = useModel();
  return useMemo(() => wordsOf(writtenMoves.value, notation.value), [writtenMoves.value]);
}

export function MoveList() {
  const { player, notation, writtenMoves } = useModel();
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
          {later > 0 && `Then ${later.toLocaleString("en")} more. `}
          {LEGENDS[notation.value]}
        </p>
        <CopyButton
          label="Copy the moves"
          look="quiet"
          iconOnly="always"
          text={writtenMoves.value}
        />
      </div>
    </>
  );
}
