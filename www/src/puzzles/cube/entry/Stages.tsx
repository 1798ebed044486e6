import { useSignal } from "@preact/signals";
import { useModel } from "../../../controls/context";
import { Select } from "../../../controls/Select";
import { type Phrase, phrase, say, t } from "../../../messages";
import { FACES, faceWord } from "../../../model/faces";
import { colourOf, type Scheme } from "../../../model/scheme";
import { STAGES } from "../../../model/stages";
import { Sketch } from "../../Sketch";
import type { CubeDraft } from "../edits";

const CAPTIONS: Record<string, Phrase> = {
  cross: phrase("Four edges"),
  xcross: phrase("Cross and any pair"),
  f2l: phrase("First two layers"),
  oll: phrase("F2L and the far face"),
  eo: phrase("Edge orientation"),
  eoline: phrase("EO and two edges"),
  dr: phrase("Domino reduction"),
  htr: phrase("Half-turn reduction"),
  "first-block": phrase("Roux’s 1×2×3"),
};

interface Props {
  /** With the goal that Done would take. */
  cube: CubeDraft;
  scheme: Scheme;
  /** That goal has been given another colour. */
  onRecolour(goal: string): void;
  onPick(goal: string): void;
}

/** The named partial goals, on a chosen colour or the best of all six. */
export function Stages({ cube, scheme, onRecolour, onPick }: Props) {
  const { rules } = useModel();
  const present = rules.goalView(cube);
  const base = useSignal(
    present?.stage && cube.goal.includes(":") ? (present.colour ?? "any") : "usual",
  );
  /** As the rules write it. */
  const goalOf = (stage: string) =>
    `${rules.after({ ...cube, goal: base.value === "usual" ? stage : `${stage}:${base.value}` }, []).goal}`;

  return (
    <>
      <h3>{t("Part of a solve")}</h3>
      <Select
        label={t("Build it on")}
        choices={[
          ["usual", t("The usual face")],
          ["any", t("The best of all six")],
          ...FACES.map(
            (face) =>
              [
                face,
                t("{colour} ({face})", { colour: colourOf(scheme, face), face: faceWord(face) }),
              ] as const,
          ),
        ]}
        value={base.value}
        onChange={(chosen) => {
          base.value = chosen;
          if (present?.stage) onRecolour(goalOf(present.stage));
        }}
      />
      <fieldset class="goals is-stages" aria-label={t("Part of a solve")}>
        {Object.entries(CAPTIONS).map(([stage, caption]) => (
          <button
            key={stage}
            type="button"
            data-testid={`goal-${stage}`}
            aria-pressed={stage === present?.stage}
            onClick={() => onPick(goalOf(stage))}
          >
            <Sketch draft={{ ...cube, goal: goalOf(stage) }} scheme={scheme} side="goal" />
            {say(STAGES[stage] ?? caption)} <small>{say(caption)}</small>
          </button>
        ))}
      </fieldset>
    </>
  );
}
