import { useMemo } from "preact/hooks";
import { CopyButton } from "../controls/CopyButton";
import { useModel } from "../controls/context";
import { useSteadyHeight } from "../controls/useSteadyHeight";
import { sentences, t } from "../messages";
import { type HandStep, stepsOf, withFreeTurns } from "../model/steps";
import { useDescriptor } from "./useDescriptor";
import "./MoveList.css";

/** A big board's solution has thousands of moves; the list shows the page that holds the next. */
const PAGE = 30;

/** The moves being followed, a word each. Free U turns are in brackets. */
export function useWrittenMoves(): string[] {
  const { rules, editor, player, notation } = useModel();
  const inputs = [editor.puzzle.value, player.moves.value, notation.value] as const;
  return withFreeTurns(
    useMemo(() => rules.moveWords(...inputs), inputs),
    player.counted.value,
  );
}

/** The moves being followed, grouped as they are counted: in the multi-tile metric, a push is one. */
function useListedMoves(): HandStep[] {
  const { rules, editor, player, counting } = useModel();
  const [puzzle, moves, measure] = [
    editor.puzzle.value,
    player.moves.value,
    counting.measure.value,
  ];
  return useMemo(
    () =>
      measure.countsSteps
        ? stepsOf(rules, puzzle, moves)
        : moves.map((move, from) => ({ from, moves: [move] })),
    [puzzle, moves, measure],
  );
}

export interface Place {
  listed: readonly HandStep[];
  /** How many of them have been made. */
  made: number;
}

export function usePlace(): Place {
  const cursor = useModel().player.cursor.value;
  const listed = useListedMoves();
  return { listed, made: listed.filter(({ from, moves }) => from + moves.length <= cursor).length };
}

function firstOnPage({ listed, made }: Place): number {
  return PAGE * Math.floor(Math.min(made, listed.length - 1) / PAGE);
}

export function MoveList(place: Place) {
  const { solver, counting } = useModel();
  const words = useWrittenMoves();
  const list = useSteadyHeight<HTMLOListElement>(solver.key.value);
  const { listed, made } = place;
  const first = firstOnPage(place);
  return (
    <ol
      class={counting.measure.value.countsSteps ? "moves is-grouped" : "moves"}
      ref={list}
      start={first + 1}
      aria-label={t("Moves")}
      data-testid="moves"
    >
      {listed.slice(first, first + PAGE).map(({ from, moves }, index) => (
        <li
          key={from}
          class={first + index < made ? "is-made" : undefined}
          data-free={words[from]?.startsWith("(") || undefined}
          data-long={(words[from]?.length ?? 0) > 3 || undefined}
          aria-current={first + index === made ? "step" : undefined}
        >
          {words.slice(from, from + moves.length).join(" ")}
        </li>
      ))}
    </ol>
  );
}

/** How to read the list, and what it leaves out. */
export function MovesFoot(place: Place) {
  const { counting, player, solver, notation, writtenMoves } = useModel();
  const { legend } = useDescriptor();
  const foot = useSteadyHeight<HTMLDivElement>(solver.key.value);
  const [from, to] = player.counted.value;
  const later = place.listed.length - firstOnPage(place) - PAGE;
  return (
    <div class="moves-foot" ref={foot}>
      <p class="hint">
        {sentences(
          later > 0 && t("Then {later, number} more.", { later }),
          counting.measure.value.explain(player.moves.value.length),
          to - from < player.moves.value.length && t("A turn in brackets is free."),
          legend(notation.value, player.moves.value),
        )}
      </p>
      <CopyButton
        label={t("Copy")}
        aria-label={t("Copy the moves")}
        look="quiet"
        stacked
        text={writtenMoves.value}
      />
    </div>
  );
}
