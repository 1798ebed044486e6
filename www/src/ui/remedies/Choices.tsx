import { useSignal } from "@preact/signals";
import { USUAL_SCHEME } from "../../model/scheme";
import { Sketch } from "../../puzzles/Sketch";
import { announce } from "../Announcer";
import { Button } from "../Button";
import { useModel } from "../context";
import { focusSolve } from "../SolveButton";
import "./Remedies.css";

/** A timer's export may hold a thousand scrambles, and each is drawn. */
const FIRST_SHOWN = 12;
const GROWTH = 4;

/** The readings of a text that has no obvious one, or the puzzles of a list. */
export function Choices() {
  const { editor } = useModel();
  const choices = editor.unread.value?.fault.choices ?? [];
  const shown = useSignal(FIRST_SHOWN);
  const hidden = choices.length - shown.value;
  return (
    <fieldset class="remedies" aria-label="Readings">
      {choices.slice(0, shown.value).map((choice, index) => (
        <button
          key={index}
          type="button"
          class="option remedy"
          data-testid="choice"
          onClick={() => {
            editor.choose(choice);
            announce(`Read as: ${choice.label}.`);
            focusSolve();
          }}
        >
          <Sketch draft={choice.draft} scheme={choice.colours ?? USUAL_SCHEME} />
          <span>{choice.label}</span>
        </button>
      ))}
      {hidden > 0 && (
        <Button
          label={`Show more of the other ${hidden}`}
          onClick={() => {
            shown.value *= GROWTH;
          }}
        />
      )}
    </fieldset>
  );
}
