import { useSignal } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { say, t } from "../../messages";
import { USUAL_SCHEME } from "../../model/scheme";
import { Sketch } from "../../puzzles/Sketch";
import { focusSolve } from "../SolveButton";
import "./Remedies.css";

/** A timer's export may hold a thousand scrambles, and each is drawn. */
const FIRST_SHOWN = 12;

/** The readings of a text that has no obvious one, or the puzzles of a list. */
export function Choices() {
  const { editor } = useModel();
  const choices = editor.unread.value?.fault.choices ?? [];
  const showsAll = useSignal(false);
  const shown = showsAll.value ? choices : choices.slice(0, FIRST_SHOWN);
  return (
    <fieldset class="remedies" aria-label={t("Readings")}>
      {shown.map((choice, index) => (
        <button
          key={index}
          type="button"
          class="option remedy"
          data-testid="choice"
          onClick={() => {
            editor.choose(choice);
            announce(t("Read as: {form}.", { form: choice.coded.label }));
            focusSolve();
          }}
        >
          <Sketch draft={choice.draft} scheme={choice.colours ?? USUAL_SCHEME} />
          <span>{say(choice.coded.label)}</span>
        </button>
      ))}
      {choices.length > shown.length && (
        <Button
          label={t("Show all")}
          onClick={() => {
            showsAll.value = true;
            focusChoice(FIRST_SHOWN);
          }}
        />
      )}
    </fieldset>
  );
}

/** The button that was pressed is about to go, and would take the keyboard's place with it. */
export function focusChoice(index: number): void {
  requestAnimationFrame(() =>
    document.querySelectorAll<HTMLElement>("[data-testid=choice]")[index]?.focus(),
  );
}
