import { USUAL_SCHEME } from "../../model/scheme";
import { Sketch } from "../../puzzles/Sketch";
import { announce } from "../Announcer";
import { useModel } from "../context";
import { focusSolve } from "../SolveButton";
import "./Remedies.css";

/** The readings of a text that has no obvious one. */
export function Choices() {
  const { editor } = useModel();
  const scheme = editor.reading.value?.colours ?? USUAL_SCHEME;
  return (
    <fieldset class="remedies" aria-label="Readings">
      {editor.unread.value?.fault.choices.map((choice, index) => (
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
          <Sketch draft={choice.draft} scheme={scheme} />
          <span>{choice.label}</span>
        </button>
      ))}
    </fieldset>
  );
}
