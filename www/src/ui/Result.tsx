import { effect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useModel } from "../controls/context";
import { Icon } from "../controls/Icon";
import { Meter } from "../controls/Meter";
import { useSteadyHeight } from "../controls/useSteadyHeight";
import { t } from "../messages";
import type { Model } from "../model";
import type { Report } from "../model/report";
import { Bounds } from "./Bounds";
import { StopButton } from "./StopButton";
import "./Result.css";

interface Props {
  /** In place of the report's own. */
  words?: Pick<Report, "headline" | "detail">;
  button?: ComponentChildren;
}

export function Result({ words, button = <StopButton /> }: Props) {
  const model = useModel();
  const { tone, count, activity, effort, bounds } = model.report.value;
  const { headline, detail } = words ?? model.report.value;
  const isAnswer = model.focus.value === "answer";
  const { player, counting } = model;
  const footnote =
    player.shorter.value === undefined
      ? effort
      : t("Below is the longer one that you began: {moves}.", {
          moves: counting.count(player.length.value),
        });
  const root = useSteadyHeight<HTMLDivElement>(
    isAnswer ? model.solver.key.value : model.report.value,
  );

  // Rendering waits a moment; programs that read the hooks must never see the last puzzle's.
  useLayoutEffect(() => effect(() => writeHooks(root.current, model)), [model]);

  return (
    <div class={`result is-${tone}`} ref={root} data-testid="result">
      <div class="result-words">
        {/* Only the sentence is live. Progress changes too often to be read out. */}
        <div role="status">
          <h2>
            {tone !== "plain" && <Icon name={tone === "good" ? "check" : "alert"} />}
            {count ? <AroundCount headline={headline} count={count} /> : headline}
          </h2>{" "}
          {detail && <p class="result-detail">{detail}</p>}
        </div>{" "}
        {activity && (
          <div class="result-activity hint">
            <Meter label={t("Progress of this step")} fraction={activity.fraction} />
            <p>{activity.text}</p>
          </div>
        )}{" "}
        {footnote && !activity && <p class="hint">{footnote}</p>}
      </div>
      {button}
      {bounds && isAnswer && bounds.upper > 0 && <Bounds {...bounds} />}
    </div>
  );
}

/** The count is the answer, and the proof a quiet word beside it. */
function AroundCount({ headline, count }: { headline: string; count: string }) {
  const [before, after] = headline.split(count);
  if (after === undefined) return headline;
  return (
    <small>
      {before}
      <b>{count}</b>
      {after}
    </small>
  );
}

function writeHooks(result: HTMLElement | null, { report, solver, player }: Model): void {
  const { status, bounds } = report.value;
  const isSearch = status === "working" || status === "stopped";
  const hooks = {
    "data-length": status === "unsolvable" ? -1 : bounds?.upper,
    "data-lower-bound":
      bounds?.lower ?? (isSearch ? solver.search.value?.answer?.lower_bound : undefined),
    "data-moves": bounds && player.answer.value.join(" "),
    "data-swapped": solver.search.value?.nearest?.swapped?.join(" "),
    "data-status": status,
  };
  for (const [name, value] of Object.entries(hooks)) {
    if (value === undefined) result?.removeAttribute(name);
    else result?.setAttribute(name, String(value));
  }
}
