import { useSignal, useSignalEffect } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import type { Repair, Side } from "../../engine/messages";
import { say, t } from "../../messages";
import { Sketch } from "../../puzzles/Sketch";
import { focusSolve } from "../SolveButton";
import { useDescriptor } from "../useDescriptor";
import "./Remedies.css";

/** A flipped edge has twelve equally good repairs, and swapped edges have dozens. */
const FIRST_REPAIRS = 3;

/** The ways on from an illegal puzzle: correct what was entered, or solve all that can be solved. */
export function Remedies() {
  const model = useModel();
  const { editor, solver, player } = model;
  const { words } = useDescriptor();
  const previewed = useSignal<Repair | undefined>(undefined);
  const showsAll = useSignal(false);

  useSignalEffect(() => {
    const [repair, nearest] = [previewed.value, player.nearest.value];
    if (nearest) {
      // Part-way through the moves, neither the fault's marks nor the last ones are in place.
      const isAtEnd = player.cursor.value === player.moves.value.length && !solver.working.value;
      editor.pointedAt.value = { side: "start", marks: isAtEnd ? nearest.marks : [] };
    } else if (repair) {
      editor.pointedAt.value = { side: editor.fault.value?.side ?? "start", marks: repair.marks };
    }
    return () => {
      editor.pointedAt.value = undefined;
    };
  });

  const [puzzle, nearest] = [editor.puzzle.value, editor.nearest.value];
  const repairs = editor.fault.value?.repairs ?? [];
  const scheme = editor.scheme.value;
  const sideOf = ({ draft }: Repair): Side =>
    `${draft.start}` === `${puzzle.start}` && `${draft.goal}` !== `${puzzle.goal}`
      ? "goal"
      : "start";
  const preview = (repair?: Repair) => () => {
    previewed.value = repair;
  };

  if (solver.search.value) return null;
  return (
    <div class="remedies">
      {nearest && (
        <button
          type="button"
          class="option remedy"
          data-testid="nearly-solve"
          onClick={() => {
            model.solve(nearest);
            focusSolve();
          }}
        >
          <Sketch draft={nearest.draft} scheme={scheme} side="goal" marks={nearest.marks} />
          <span>
            <b>{say(words.nearlySolve)}</b> {say(nearest.coded)}
          </span>
        </button>
      )}
      {repairs.length > 1 && words.chooseRepair && <p class="hint">{say(words.chooseRepair)}</p>}
      {repairs.slice(0, showsAll.value ? undefined : FIRST_REPAIRS).map((repair) => (
        <button
          key={repair.message + repair.state}
          type="button"
          class="option remedy"
          data-testid="repair"
          onPointerEnter={preview(repair)}
          onPointerLeave={preview()}
          onFocus={preview(repair)}
          onBlur={preview()}
          onClick={() => {
            editor.repair(repair);
            announce(t("Changed. Undo takes it back."));
            focusSolve();
          }}
        >
          <Sketch draft={repair.draft} scheme={scheme} side={sideOf(repair)} marks={repair.marks} />
          <span>
            <b>{sideOf(repair) === "goal" ? t("Change the goal") : t("Accept this repair")}</b>{" "}
            {say(repair.coded)}
          </span>
        </button>
      ))}
      {repairs.length > FIRST_REPAIRS && (
        <Button
          label={
            showsAll.value
              ? t("Show fewer")
              : t("{count, plural, one {Show # repair} other {Show all # repairs}}", {
                  count: repairs.length,
                })
          }
          look="quiet"
          onClick={() => {
            showsAll.value = !showsAll.value;
          }}
        />
      )}
    </div>
  );
}
