/** The ways to the move set's sheet, which is fetched when it is first opened. */

import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { onDemand } from "../../controls/onDemand";
import { useSheet } from "../../controls/useSheet";
import { t } from "../../messages";
import { focusSolve } from "../SolveButton";

const MoveSets = onDemand(async () => (await import("./MoveSets")).MoveSets);
const SHEET = "moves";

export function TurnRules() {
  const { counting } = useModel();
  const sheet = useSheet(SHEET);
  if (!counting.takesTurnRules.value) return null;
  return (
    <>
      <div class="options-check">
        <span aria-hidden="true">{t("Allowed moves")}</span>
        <Button
          label={counting.only.value ?? t("moves::All")}
          aria-label={t("Allowed moves: {moves}", {
            moves: counting.only.value ?? t("moves::All"),
          })}
          data-testid="move-set"
          onClick={sheet.open}
        />
      </div>
      <FreeTurns />
    </>
  );
}

export function FreeTurns() {
  const { counting } = useModel();
  return (
    <label class="options-check">
      {t("Free U turns before and after")}
      <input
        type="checkbox"
        checked={counting.auf.value}
        onChange={({ currentTarget }) => counting.setAuf(currentTarget.checked)}
      />
    </label>
  );
}

export function MoveSetSheet() {
  const { counting } = useModel();
  const sheet = useSheet(SHEET);
  return sheet.isOpen && counting.takesTurnRules.value ? <MoveSets onClose={sheet.close} /> : null;
}

/** The ways out for a goal that the allowed moves cannot reach. */
export function OutOfReach() {
  const { counting } = useModel();
  const sheet = useSheet(SHEET);
  return (
    <div class="answer-actions">
      <Button
        label={t("Allow every move")}
        look="primary"
        data-testid="allow-all"
        onClick={() => {
          counting.allowOnly();
          focusSolve();
        }}
      />
      <Button label={t("Choose moves")} onClick={sheet.open} />
    </div>
  );
}
