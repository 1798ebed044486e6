import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../controls/Announcer";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { reveal } from "./reveal";
import "./SolveButton.css";

/** Stop appears beside Solve, not in its place, so that a double click does not stop the search. */
export function SolveButton() {
  const model = useModel();
  const working = model.solver.working.value;
  const row = useRef<HTMLDivElement>(null);
  const stopHadFocus = document.activeElement === row.current?.children[1];

  useLayoutEffect(() => {
    if (!working && stopHadFocus) row.current?.querySelector("button")?.focus();
  });

  return (
    <div class="solve" ref={row} data-working={working || undefined}>
      <Button
        label={working ? "Solving…" : "Solve"}
        look={model.report.value.status === "optimal" ? "plain" : "primary"}
        data-testid="solve"
        onClick={() => {
          model.solve();
          const fault = model.editor.unread.value?.fault ?? model.editor.fault.value;
          if (!fault || model.solver.working.value) return;
          announce(fault.message);
          reveal(row.current?.parentElement);
        }}
      />
      {working && (
        <Button label="Stop" icon="stop" data-testid="stop" onClick={() => model.solver.stop()} />
      )}
    </div>
  );
}

/** For a control that is about to vanish, so that the keyboard keeps its place. */
export function focusSolve(): void {
  document.querySelector<HTMLElement>(".solve button")?.focus();
}
