import { useSignal } from "@preact/signals";
import { useId, useMemo } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { Sheet } from "../../../controls/Sheet";
import { phrase, say, sentences, t } from "../../../messages";
import { colourAt, SOLVED, stickersOn } from "../../../model/faces";
import { colourName, type Scheme } from "../../../model/scheme";
import type { CubeDraft } from "../edits";
import { FlatCube } from "../FlatCube";
import { readGoal } from "./readGoal";
import { Stages } from "./Stages";
import "./Goals.css";

interface Props {
  cube: CubeDraft;
  /** The user wants to paint the goal on the net. */
  onPaint(): void;
  /** The user wants a case of the last layer. */
  onCases(): void;
  onClose(): void;
}

/** The cube's goal: a stage of a solve, a pattern, pasted, or painted. Closing the sheet drops what was typed. */
export function Goals({ cube, onPaint, onCases, onClose }: Props) {
  const model = useModel();
  const { rules, player } = model;
  const scheme = player.scheme.value;
  const gallery = useMemo(
    () => [{ coded: phrase("pattern::Solved"), stickers: SOLVED }, ...rules.patterns()],
    [],
  );
  const text = useSignal("");
  const typed = useMemo(
    () => (text.value.trim() === "" ? undefined : readGoal(rules, text.value, scheme)),
    [text.value, scheme],
  );
  const recoloured = useSignal<string | undefined>(undefined);
  const goal = typed?.stickers ?? recoloured.value ?? cube.goal;
  const picture = rules.goalView({ ...cube, goal })?.picture ?? goal;
  const id = useId();

  function confirm(chosen: string, then: () => void) {
    if (chosen !== cube.goal) model.edit(() => ({ ...cube, goal: chosen }));
    then();
  }

  function note(): string {
    if (!typed) return t("Moves from a solved cube, 54 stickers, or a net.");
    if (!typed.fault) return sentences(...typed.remarks.map((remark) => say(remark)));
    return sentences(say(typed.fault), !typed.stickers && t("The goal stays as it was."));
  }

  return (
    <Sheet title={t("Choose a goal")} onClose={onClose}>
      <Button label={t("OLL and PLL cases")} data-testid="cases" onClick={onCases} />
      <h3>{t("Patterns")}</h3>
      <fieldset class="goals" aria-label={t("Patterns")}>
        {gallery.map(({ coded, stickers }) => (
          <button
            key={stickers}
            type="button"
            aria-pressed={stickers === goal}
            onClick={() => confirm(stickers, onClose)}
          >
            <Thumbnail stickers={stickers} scheme={scheme} />
            {say(coded)}
          </button>
        ))}
      </fieldset>
      <Stages
        cube={{ ...cube, goal }}
        scheme={scheme}
        onRecolour={(other) => {
          recoloured.value = other;
        }}
        onPick={(stage) => confirm(stage, onClose)}
      />
      <div class="goal-paste">
        <label for={id}>{t("Or paste a goal")}</label>
        <textarea
          id={id}
          class="input"
          data-testid="goal-paste"
          rows={2}
          placeholder="M2 E2 S2"
          aria-describedby={`${id}-note`}
          aria-invalid={typed?.fault ? true : undefined}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
          }}
        />
        <figure data-testid="goal-preview" aria-label={t("The goal")}>
          <FlatCube stickers={picture} scheme={scheme} />
        </figure>
        <p id={`${id}-note`} class={typed?.fault ? "hint is-error" : "hint"} role="status">
          {note()}
        </p>
      </div>
      <div class="sheet-actions">
        <Button label={t("Paint the goal")} onClick={() => confirm(goal, onPaint)} />
        <Button label={t("Done")} look="primary" onClick={() => confirm(goal, onClose)} />
      </div>
    </Sheet>
  );
}

/** Each face's rows and columns as steps on the page, and its first corner: a cube seen from a corner. */
const SLANTS = [
  ["U", "matrix(.87 .5 -.87 .5 0 -3)"],
  ["F", "matrix(.87 .5 0 1 -2.61 -1.5)"],
  ["R", "matrix(.87 -.5 0 1 0 0)"],
] as const;

function Thumbnail({ stickers, scheme }: { stickers: string; scheme: Scheme }) {
  return (
    <svg viewBox="-3.1 -3.1 6.2 6.2" aria-hidden="true">
      {SLANTS.map(([face, slant]) => (
        <g key={face} transform={slant}>
          {stickersOn(face).map((sticker, cell) => (
            <rect
              key={sticker}
              x={cell % 3}
              y={Math.floor(cell / 3)}
              width="1"
              height="1"
              data-colour={colourName(scheme, colourAt(stickers, sticker))}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
