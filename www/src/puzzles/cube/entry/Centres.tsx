import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useModel } from "../../../controls/context";
import { Select } from "../../../controls/Select";
import type { Side } from "../../../engine/messages";
import { language, say, t } from "../../../messages";
import { FACES, SOLVED } from "../../../model/faces";
import {
  colourName,
  colourWord,
  type Scheme,
  USUAL_SCHEME,
  withColour,
} from "../../../model/scheme";
import { keepingColours, lastPainted } from "../edits";
import { faultOf, withSuggestions } from "./suggestions";

/**
 * Which colour each centre has. Stickers copied from a real cube were right whatever the centres said,
 * and keep their colours. A solved cube, a scramble and a named pattern only say which face each
 * sticker belongs to, and change with the centres.
 */
export function Centres() {
  const { editor, rules } = useModel();
  const scheme = editor.scheme.value;
  // Judged once: a correction takes several swaps, with all manner of cubes on the way.
  const first = useMemo(() => {
    const [start, goal] = [`${editor.puzzle.value.start}`, `${editor.puzzle.value.goal}`];
    const isOwnGoal =
      goal !== SOLVED &&
      !editor.partialGoal.value?.stage &&
      !rules.patterns().some(({ stickers }) => stickers === goal);
    const sides: Side[] = [];
    if (start !== SOLVED) sides.push("start");
    if (isOwnGoal) sides.push("goal");
    const isCopied =
      start === withSuggestions(rules, lastPainted()) || faultOf(rules, start, scheme);
    return { scheme, sides, kept: sides.filter((side) => side === "goal" || isCopied) };
  }, []);
  const kept = useSignal(first.kept);

  function repaint(sides: readonly Side[], from: Scheme, to: Scheme, next: Scheme) {
    const cube = editor.puzzle.value;
    if (cube.kind !== "cube") return;
    const draft = { ...cube };
    for (const side of sides) draft[side] = keepingColours(cube[side], from, to);
    if (draft.start !== cube.start || draft.goal !== cube.goal)
      editor.edit({ draft, played: [], scheme: next });
    else if (next !== scheme) editor.edit({ scheme: next });
  }

  /** Holds for the changes already made, too. */
  function keep(side: Side, keeps: boolean) {
    kept.value = keeps ? [...kept.value, side] : kept.value.filter((other) => other !== side);
    if (keeps) repaint([side], first.scheme, scheme, scheme);
    else repaint([side], scheme, first.scheme, scheme);
  }

  return (
    <>
      <div>
        <h3>{t("Centres")}</h3>
        <p class="hint">{t("Change these if your cube’s colours are arranged another way.")}</p>
      </div>
      <div class="centres">
        {FACES.map((face) => (
          <Select
            key={face}
            label={t(
              "label of a centre::{face, select, U {Top} R {Right} F {Front} D {Bottom} L {Left} other {Back}}",
              { face },
            )}
            choices={USUAL_SCHEME.map(
              (name) => [name, capitalised(say(colourWord(name)))] as const,
            )}
            value={colourName(scheme, face)}
            onChange={(name) => {
              const next = withColour(scheme, face, name);
              repaint(kept.value, scheme, next, next);
            }}
          />
        ))}
      </div>
      {first.sides.map((side) => (
        <label key={side} class="centres-keep">
          <input
            type="checkbox"
            checked={kept.value.includes(side)}
            onChange={({ currentTarget }) => keep(side, currentTarget.checked)}
          />
          {side === "start"
            ? t("The other stickers keep their colours")
            : t("The goal’s stickers keep their colours")}
        </label>
      ))}
    </>
  );
}

function capitalised(word: string): string {
  return word.charAt(0).toLocaleUpperCase(language.value.tag) + word.slice(1);
}
