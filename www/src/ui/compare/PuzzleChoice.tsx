import { batch } from "@preact/signals";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Segmented } from "../../controls/Segmented";
import { phrase, say, sentences, t } from "../../messages";
import { recipeOf } from "../../model/compare/generated";
import { Sketch } from "../../puzzles/Sketch";
import { GeneratedSet } from "./GeneratedSet";
import { useCompare } from "./LazyCompare";
import { OWN, OwnSet } from "./OwnSet";
import type { SetUpProps } from "./SetUp";

/** Puzzles that make a good race. */
const EXAMPLES = [
  [phrase("Easy 3×3"), "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5"],
  [phrase("Hardest 3×3"), "8 6 7/2 5 4/3 0 1"],
  [phrase("A 4×4"), "3 6 4 8/2 12 7 5/15 11 14 10/1 13 9 0"],
  [phrase("A cube"), "R U2 F' L D B2 R' U F2"],
] as const;

/** Sets that do, with their greatest depth and their step. */
const SETS = [
  [phrase("8-puzzles"), "1 2 3/4 5 6/7 8 0", 24, 2],
  [phrase("15-puzzles"), "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", 30, 4],
  [phrase("Cubes"), "R R'", 9, 1],
] as const;

/** What is to be raced on: the page's puzzle, a set of its kind, or the user's own. */
export function PuzzleChoice({ racing, onChange }: SetUpProps) {
  const { editor, rules } = useModel();
  const { close } = useCompare();
  const { recipe, own, limits, isSound } = racing;
  const fault = editor.unread.value?.fault ?? editor.fault.value;
  const sources = {
    one: undefined,
    generated: { is_own: false, ...recipeOf({}, limits) },
    own: OWN,
  };
  const source = own ? "own" : recipe ? "generated" : "one";
  // As a link, it sets an unfinished entry aside and leaves the paste box alone.
  const open = (text: string, part = {}) =>
    batch(() => {
      const { draft } = rules.read(text);
      if (draft) editor.openLink(rules.toLink(draft));
      onChange(part);
    });
  const hint = recipe
    ? t("Every puzzle of the set has this goal.")
    : rules.isAtGoal(racing.puzzle)
      ? t("The page’s puzzle is already solved. Try one of these, or a set.")
      : t("The race is on the page’s puzzle.");
  const isFaulty = fault && !isSound;
  return (
    <>
      <Segmented
        label={t("Puzzles")}
        choices={[
          ["one", t("puzzles::One")],
          ["generated", t("puzzles::A set")],
          ["own", t("puzzles::My own")],
        ]}
        value={source}
        onChange={(chosen) => chosen !== source && onChange({ set: sources[chosen] })}
      />
      {own ? (
        <OwnSet own={own} onChange={() => onChange({})} />
      ) : (
        <>
          <div class="compare-puzzle">
            <Sketch
              scheme={editor.scheme.value}
              draft={racing.puzzle}
              side={recipe ? "goal" : "start"}
              label={recipe ? t("The goal") : t("The puzzle")}
            />
            <p class={isFaulty ? "hint is-error" : "hint"}>
              {isFaulty ? sentences(t("This puzzle cannot be raced."), say(fault.coded)) : hint}
            </p>
            <Button label={t("Change it")} onClick={close} />
          </div>
          <div class="compare-examples">
            {recipe
              ? SETS.map(([name, text, to, step]) => {
                  const set = { ...recipe, is_own: false, from: 2, to, step };
                  return (
                    <Button key={text} label={say(name)} onClick={() => open(text, { set })} />
                  );
                })
              : EXAMPLES.map(([name, text]) => (
                  <Button key={text} label={say(name)} onClick={() => open(text)} />
                ))}
          </div>
        </>
      )}
      {recipe && (
        <GeneratedSet
          recipe={recipe}
          furthest={limits.furthest}
          onChange={(recipe) => onChange({ set: { is_own: false, ...recipe } })}
        />
      )}
    </>
  );
}
