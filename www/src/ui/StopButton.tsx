import { useLayoutEffect } from "preact/hooks";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { t } from "../messages";
import { focusSolve } from "./SolveButton";

/** Stop, and then Keep going. They are one button, so that a double press does not undo itself. */
export function StopButton() {
  const model = useModel();
  const { solver, report, options } = model;
  const isWorking = solver.working.value;
  // Most other methods cannot prove more by running again.
  const { method = "auto" } = options.value;
  const { status } = report.value;
  const hasBound = status === "stopped" && (solver.search.value?.answer?.lower_bound ?? 0) > 1;
  const canGoOn = (status === "unproven" || hasBound) && (method === "auto" || method === "korf");
  const hadFocus = document.activeElement?.matches(".result > .button");

  useLayoutEffect(() => {
    if (hadFocus && !isWorking && !canGoOn) focusSolve();
  });

  if (!isWorking && !canGoOn) return null;
  return (
    <Button
      label={isWorking ? t("Stop") : t("Keep going")}
      icon={isWorking ? "stop" : "forward"}
      stacked
      data-testid={isWorking ? "stop" : "keep-going"}
      onClick={() => (isWorking ? solver.stop() : model.keepGoing())}
    />
  );
}
