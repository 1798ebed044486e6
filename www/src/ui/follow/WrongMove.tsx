import { useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { useFirstFocus } from "../../controls/Sheet";
import type { Move } from "../../engine/messages";
import { t } from "../../messages";
import type { Attempt } from "../../model/practice/attempt";
import { usePlay } from "../play/withPlay";

interface Props {
  slip: Attempt;
  onMoves(moves: Move[]): void;
  onCancel(): void;
  onSolve(): void;
}

/** Brings the screen into line with a real puzzle that has gone astray, and solves from there. */
export function WrongMove({ slip, onMoves, onCancel, onSolve }: Props) {
  const model = useModel();
  const { guide, player } = model;
  const panel = useFirstFocus();
  const { MoveButtons } = usePlay();
  const cursorBefore = useMemo(() => player.cursor.value, []);
  const made = slip.moves.value;

  return (
    <div class="sheet-panel card" ref={panel}>
      <h3 tabIndex={-1} data-first>
        {t("Make the same move here")}
      </h3>
      <p class="hint">
        {t(
          "Go on until the screen matches your puzzle. Undo also takes back steps that you did not make.",
        )}
      </p>
      {MoveButtons && <MoveButtons scheme={player.scheme.value} onMoves={onMoves} />}
      <div class="sheet-row">
        <Button
          label={t("Undo")}
          icon="undo"
          repeats
          stacked
          disabled={made.length === 0 && player.cursor.value === 0}
          onClick={() => {
            if (made.length > 0) slip.undo();
            else guide.seek(player.cursor.value - 1);
            announce(t("Took back one move."));
          }}
        />
        <Button
          label={t("Cancel")}
          onClick={() => {
            guide.seek(cursorBefore);
            onCancel();
          }}
        />
        <Button
          label={t("Solve from here")}
          look="primary"
          onClick={() => {
            if (made.length > 0) model.solveAfter(made);
            onSolve();
          }}
        />
      </div>
    </div>
  );
}
