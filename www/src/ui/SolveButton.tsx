import { announce } from "../controls/Announcer";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { say, t } from "../messages";
import { reveal } from "./useInView";

export function SolveButton() {
  const model = useModel();
  const { editor, solver, counting } = model;
  const isIdle = model.report.value.status === "idle" || editor.isVerdictHeld.value;
  const isReady = model.focus.value === "puzzle" && isIdle;
  const isWanted = isReady && counting.par.value === undefined;
  const hasAnswer = solver.hasSolution.value;

  function solve() {
    model.solve();
    const fault = editor.unread.value?.fault ?? editor.fault.value;
    if (!fault || solver.working.value) return;
    announce(say(fault.coded));
    reveal(".result");
  }

  return (
    <Button
      label={solver.working.value ? t("Solving…") : hasAnswer ? t("Solve again") : t("Solve")}
      look={isWanted ? "primary" : hasAnswer || model.focus.value === "start" ? "quiet" : "plain"}
      data-testid="solve"
      onClick={() => model.waitingText.after(solve)}
    />
  );
}

/** For a control that is about to vanish, so that the keyboard keeps its place. */
export function focusSolve(): void {
  document.querySelector<HTMLElement>("[data-testid=solve]")?.focus({ preventScroll: true });
}
