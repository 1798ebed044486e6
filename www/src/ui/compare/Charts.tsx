import { type Signal, useSignal } from "@preact/signals";
import { Select } from "../../controls/Select";
import { say, t } from "../../messages";
import { isComplete, MEASURES, type MeasureId } from "../../model/compare/figures";
import type { Standings } from "../../model/compare/race";
import { exactly } from "../../model/words";
import { LogChart } from "./LogChart";
import { MeasureChoice } from "./MeasureChoice";

/** A race on one puzzle, in bars. */
export function Charts({ race, measure }: { race: Standings; measure: Signal<MeasureId> }) {
  const { of, write } = MEASURES[measure.value];
  const bars = race.runs.map((run) => ({
    label: say(run.name),
    // More time can only shorten an answer, so an unfinished run's length is no lower bound.
    value: measure.value === "length" && !isComplete(run) ? undefined : of(run),
    isCut: !isComplete(run),
  }));
  return (
    <div class="race is-charts">
      <section>
        <div class="compare-title">
          <h3>{t("Side by side, on a log scale")}</h3>
          <MeasureChoice measure={measure} />
        </div>
        <LogChart bars={bars} write={write} />
        <p class="hint">{t("To plot nodes against depth, choose a set of puzzles in Set-up.")}</p>
      </section>
      <Bounds race={race} />
    </div>
  );
}

/** Of the last deepening search, until the user picks another. */
function Bounds({ race }: { race: Standings }) {
  const chosen = useSignal("");
  const runs = race.runs.filter(({ answer }) => answer?.statistics?.iterations.length);
  const run = runs.find(({ id }) => id === chosen.value) ?? runs.at(-1);
  if (!run) return null;
  const title = t("Nodes generated under each bound");
  return (
    <section>
      <div class="compare-title">
        <h3>{title}</h3>
        <Select
          label={t("{title}: algorithm", { title })}
          bare
          choices={runs.map(({ id, name }) => [id, say(name)] as const)}
          value={run.id}
          onChange={(id) => {
            chosen.value = id;
          }}
        />
      </div>
      <LogChart
        write={exactly}
        bars={(run.answer?.statistics?.iterations ?? []).map(({ bound, generated }) => ({
          label: t("Bound {bound}", { bound }),
          value: generated,
        }))}
      />
    </section>
  );
}
