import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import type { Draft, Fault, Move, Parentheses } from "../../engine/messages";
import { RulesError, type WrittenSolve } from "../../engine/rules";
import { say, t } from "../../messages";
import type { Model } from "../../model";
import { GradeBox } from "../../model/practice/solve";
import { MOST_KEPT_CHARACTERS } from "../../model/records";
import { type Shown, SolveReview } from "./SolveReview";
import "./Grade.css";

interface Props {
  start: Draft;
  /** The game to grade, unless a solve has been entered since. */
  played: readonly Move[];
  onShow(shown: Shown | undefined): void;
  onAgain(): void;
  /** The page has taken up the puzzle that a pasted solve came with. */
  onOpened(): void;
}

/** Reviews the moves just played, or else a solve that came with the puzzle or is pasted here. */
export function Grade({ start, played, onShow, onAgain, onOpened }: Props) {
  const model = useModel();
  const { records, rules, counting, notation, player, editor, sheet } = model;
  // The record holds the text, so that two tabs edit one and neither overwrites the other's.
  const box = new GradeBox(records, start, played);
  const write = (moves: readonly Move[]) => rules.writeMoves(start, moves, notation.value);
  /** What was last typed, in case the record cannot hold it. */
  const typed = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    typed.value = undefined;
  }, [start, box.written?.text]);
  const text =
    typed.value ?? box.written?.text ?? (played.length === 0 ? write(player.given.value) : "");
  const parentheses = box.written?.parentheses;
  const graded = text.trim() ? text : write(played);
  const solve = useMemo(
    () => (graded ? read(model, start, graded, parentheses) : undefined),
    [start, graded, parentheses, counting.key.value, notation.value],
  );
  const fault = solve && "coded" in solve ? solve : undefined;
  const code = fault?.coded.code;

  function enter(entered: string, isEdit: boolean) {
    typed.value = entered;
    box.enter({ text: entered, parentheses: isEdit ? parentheses : undefined }, isEdit);
  }

  function openOwnPuzzle() {
    if (text.length <= MOST_KEPT_CHARACTERS) enter(box.setAside ?? "", false);
    model.readText(text, false);
    // A question, or a fault, is for the page to show.
    if (editor.solvable.value) onOpened();
    else sheet.value = undefined;
  }

  return (
    <>
      <label class="grade-paste">
        {played.length > 0 ? t("Or paste a solution to grade") : t("Paste a solution to grade")}
        <textarea
          class="input"
          rows={played.length > 0 ? 1 : 2}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={Boolean(fault)}
          value={text}
          onInput={(event) => enter(event.currentTarget.value, isEdit(event, text))}
        />
      </label>
      {fault && (
        <p class="hint is-error" role="alert">
          {say(fault.coded)}
        </p>
      )}
      {(code === "review.other_puzzle" || code === "review.several_puzzles") && (
        <Button label={t("Open its own puzzle")} look="primary" onClick={openOwnPuzzle} />
      )}
      {text.length > MOST_KEPT_CHARACTERS && (
        <p class="hint">{t("This text is too long to be kept when you leave.")}</p>
      )}
      {!solve && (
        <p class="hint">
          {t("Moves as you write them, with any // comments; a timer’s export; or a link.")}
        </p>
      )}
      {box.setAside && (
        <Button
          label={t("Bring back my solution")}
          icon="undo"
          onClick={() => enter(box.setAside ?? "", false)}
        />
      )}
      {solve && !("coded" in solve) && (
        <SolveReview
          solve={solve}
          played={text.trim() ? undefined : played}
          onShow={onShow}
          onParentheses={(chosen) => box.enter({ text, parentheses: chosen }, true)}
        />
      )}
      {played.length > 0 && <Button label={t("Play it again")} icon="reset" onClick={onAgain} />}
    </>
  );
}

/** Whether most of the text before is still there. */
function isEdit({ currentTarget }: { currentTarget: HTMLTextAreaElement }, before: string) {
  const after = currentTarget.value;
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail <= Math.max(1, before.length / 4);
}

function read(
  { rules, counting, notation }: Model,
  start: Draft,
  text: string,
  parentheses: Parentheses | undefined,
): WrittenSolve | Fault {
  try {
    const options = { rules: counting.rules.value, notation: notation.value, parentheses };
    return rules.readSolve(start, text, options);
  } catch (error) {
    if (error instanceof RulesError) return error.fault;
    throw error;
  }
}
