import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useModel } from "../controls/context";
import { Icon } from "../controls/Icon";
import { Meter } from "../controls/Meter";
import type { Model } from "../model";
import { Bounds } from "./Bounds";
import "./Result.css";

export function Result() {
  const model = useModel();
  const { status, tone, headline, detail, activity, effort, bounds } = model.report.value;
  const root = useRef<HTMLDivElement>(null);

  // Rendering waits a moment; programs that read the hooks must never see the last puzzle's.
  useLayoutEffect(() => effect(() => writeHooks(root.current, model)), [model]);

  return (
    <div class={`result is-${tone}`} ref={root} data-testid="result">
      {/* Only the sentence is live. Progress changes too often to be read out. */}
      <div role="status">
        <h2>
          {tone !== "plain" && <Icon name={tone === "good" ? "check" : "alert"} />}
          {headline}
        </h2>{" "}
        {detail && <p class="result-detail">{detail}</p>}
      </div>{" "}
      {bounds && status !== "optimal" && <Bounds {...bounds} />}
      {activity && (
        <div class="result-activity">
          <p>{activity.text}</p>
          <Meter label="Progress of this step" fraction={activity.fraction} />
        </div>
      )}{" "}
      {effort && <p class="result-effort hint">{effort}</p>}
    </div>
  );
}

function writeHooks(result: HTMLElement | null, { report, solver }: Model): void {
  const { status, bounds } = report.value;
  const isSearch = status === "working" || status === "stopped";
  const hooks = {
    "data-length": status === "unsolvable" ? -1 : bounds?.upper,
    "data-lower-bound":
      bounds?.lower ?? (isSearch ? solver.search.value?.answer?.lower_bound : undefined),
    "data-moves": bounds && solver.moves.value.join(" "),
    "data-swapped": solver.search.value?.nearest?.swapped?.join(" "),
    "data-status": status,
  };
  for (const [name, value] of Object.entries(hooks)) {
    if (value === undefined) result?.removeAttribute(name);
    else result?.setAttribute(name, String(value));
  }
}
