import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Meter } from "../../controls/Meter";
import { t } from "../../messages";
import type { Task } from "./useTask";

interface Props {
  task: Task;
  label: string;
  fraction?: number;
}

/** A task's progress and its Stop button, or why it failed. */
export function Working({ task, label, fraction }: Props) {
  const row = useRef<HTMLDivElement>(null);
  const left = row.current?.contains(document.activeElement) && row.current.parentElement;

  // Stop is about to go, and must not take the keyboard's place with it.
  useLayoutEffect(() => {
    if (left && !task.working) left.querySelector<HTMLElement>("[data-first], button")?.focus();
  });

  if (task.failure)
    return (
      <p class="hint is-error" role="alert">
        {task.failure}
      </p>
    );
  if (!task.working) return null;
  return (
    <div class="sheet-row" ref={row}>
      <div>
        <p class="hint">{label}</p>
        <Meter label={t("Progress")} fraction={fraction} />
      </div>
      <Button label={t("Stop")} icon="stop" stacked onClick={task.stop} />
    </div>
  );
}
