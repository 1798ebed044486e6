import { batch, useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Button } from "../../controls/Button";
import { CopyButton } from "../../controls/CopyButton";
import { useModel } from "../../controls/context";
import { Segmented } from "../../controls/Segmented";
import type { Move } from "../../engine/messages";
import { t } from "../../messages";
import { Listing } from "../../model/listing";
import { stepsOf } from "../../model/steps";
import { saveCsv } from "../saveCsv";
import "./SolutionList.css";

/** The engine's cap. */
const MOST_SOLUTIONS = 10_000;
const ROW_PX = 44;
const ROWS_IN_VIEW = 5;
/** Drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 6;

const KEY_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: ROWS_IN_VIEW,
  PageUp: -ROWS_IN_VIEW,
  End: MOST_SOLUTIONS,
  Home: -MOST_SOLUTIONS,
};

/** The solutions, as they are found. Only the rows in view are written and drawn. */
export function SolutionList() {
  const { rules, editor, solver, player, notation, counting, settings } = useModel();
  const list = useRef<HTMLDivElement>(null);
  const top = useSignal(0);
  const active = useSignal(0);
  const search = solver.search.value;
  const { solutions: found, has_every_solution } = search?.answer ?? {};
  const order = settings.get("listOrder");
  const listing = useMemo(
    () => new Listing(rules, editor.puzzle.value, counting.rules.value),
    [solver.key.value],
  );
  const solutions = useMemo(() => listing.rows(found ?? [], order), [listing, found, order]);
  const count = solutions.length;
  const followed = player.moves.value.join();
  const written = (moves: readonly Move[]) => listing.text(moves, notation.value);
  const hasEffort = typeof solutions[0]?.effort === "number";

  /** Where a push of several tiles counts as one move, commas part the pushes. */
  function shown(moves: readonly Move[]): string {
    if (!counting.measure.value.countsSteps) return written(moves);
    const puzzle = editor.puzzle.value;
    const words = rules.moveWords(puzzle, moves, notation.value);
    return stepsOf(rules, puzzle, moves)
      .map(({ from, moves }) => words.slice(from, from + moves.length).join(" "))
      .join(", ");
  }

  function pick(index: number) {
    const moves = solutions[index]?.moves;
    if (!moves) return;
    batch(() => {
      active.value = index;
      player.choose(moves);
      player.play();
    });
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = KEY_STEPS[event.key];
    if (event.key === "Enter" || event.key === " ") pick(active.value);
    else if (step) moveTo(Math.min(Math.max(active.value + step, 0), count - 1));
    else if (!event.key.startsWith("Arrow")) return;
    // The arrows would otherwise also slide a tile.
    event.stopPropagation();
    if (step || event.key === " ") event.preventDefault();
  }

  function moveTo(index: number) {
    active.value = index;
    const first = Math.min(Math.max(top.value, index + 1 - ROWS_IN_VIEW), index);
    top.value = first;
    list.current?.scrollTo({ top: first * ROW_PX });
  }

  const first = Math.max(Math.min(Math.floor(top.value), count - ROWS_IN_VIEW) - SPARE_ROWS, 0);
  const rows = solutions.slice(first, first + ROWS_IN_VIEW + 2 * SPARE_ROWS);
  const isActiveDrawn = active.value >= first && active.value < first + rows.length;

  return (
    <div class="solutions">
      <div class="solutions-head">
        <div>
          <h3 id="solutions-title">
            {search?.options.within
              ? t("{count, plural, one {# solution} other {# solutions}}", { count })
              : t("{count, plural, one {# shortest solution} other {# shortest solutions}}", {
                  count,
                })}
          </h3>
          <p class="hint">{extent(count, solver.working.value, has_every_solution)}</p>
        </div>
        <CopyButton
          label={t("Copy all")}
          look="quiet"
          stacked
          text={() => solutions.map(({ moves }) => written(moves)).join("\n")}
        />
        <Button
          label={t("Save CSV")}
          icon="file"
          look="quiet"
          stacked
          data-testid="solutions-csv"
          onClick={() => saveCsv("fewest-solutions.csv", listing.csv(solutions, notation.value))}
        />
      </div>
      {hasEffort && (
        <Segmented
          label={t("Order of the list")}
          choices={[
            ["length", t("Shortest first")],
            ["ease", t("Easiest to turn")],
          ]}
          value={order}
          onChange={(chosen) => {
            settings.set("listOrder", chosen);
            moveTo(0);
          }}
        />
      )}
      <div
        ref={list}
        class="solutions-list"
        role="listbox"
        tabIndex={0}
        aria-labelledby="solutions-title"
        aria-activedescendant={isActiveDrawn ? `solution-${active.value}` : undefined}
        data-testid="solutions"
        data-count={count}
        style={{ "--row": `${ROW_PX}px`, "--in-view": ROWS_IN_VIEW }}
        onKeyDown={onKeyDown}
        onScroll={({ currentTarget }) => {
          top.value = currentTarget.scrollTop / ROW_PX;
        }}
      >
        <div class="solutions-rows" style={{ "--count": count, "--first": first }}>
          {rows.map(({ moves, length }, row) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and takes the keys
            <div
              key={first + row}
              id={`solution-${first + row}`}
              role="option"
              class={first + row === active.value ? "is-active" : undefined}
              aria-selected={moves.join() === followed}
              aria-posinset={first + row + 1}
              aria-setsize={count}
              onClick={() => pick(first + row)}
            >
              <small title={counting.inWords(length)}>{length}</small>
              <span>{shown(moves)}</span>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

function extent(count: number, working: boolean, isComplete: boolean | undefined): string {
  const cap = MOST_SOLUTIONS;
  if (isComplete)
    return count === 1 ? t("There is no other.") : t("That is all. Pick one to play it.");
  if (count >= cap) return t("The list stops at {cap, number}; there may be more.", { cap });
  return working
    ? t("Still looking, for up to {cap, number}.", { cap })
    : t("The search stopped; there may be more.");
}
