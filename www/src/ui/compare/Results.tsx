import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Segmented } from "../../controls/Segmented";
import { Select } from "../../controls/Select";
import { phrase, say, t } from "../../messages";
import { bytesInWords, csvOf, isComplete, MEASURES, outcomeOf } from "../../model/compare/figures";
import { HEURISTIC_NAMES, heuristicsIn } from "../../model/compare/methods";
import type { Run, Standings } from "../../model/compare/race";
import { exactly } from "../../model/words";
import { saveCsv } from "../saveCsv";
import { LogChart } from "./LogChart";
import { Tree } from "./Tree";
import "./Results.css";

type MeasureId = keyof typeof MEASURES;

const MEASURE_IDS = Object.keys(MEASURES) as MeasureId[];

const COLUMNS = [
  { name: phrase("Length"), of: ({ answer }: Run) => answer?.length, write: exactly },
  MEASURES.generated,
  MEASURES.expanded,
  { ...MEASURES.memory, name: phrase("Peak memory") },
  {
    name: phrase("Tables"),
    of: ({ tableBytes }: Run) => tableBytes || undefined,
    write: bytesInWords,
  },
  MEASURES.time,
];

export function Results({ race }: { race: Standings }) {
  const { rules, editor } = useModel();
  const [puzzle, runs] = [editor.puzzle.value, race.runs];
  const download = () => saveCsv("fewest-race.csv", csvOf(race, rules.write(puzzle, "canonical")));
  return (
    <div class="race" data-testid="race" data-state={race.isRunning ? "running" : "over"}>
      <section class="is-wide">
        <div class="compare-title">
          <h3>{t("Results")}</h3>
          <Button label={t("Download CSV")} onClick={download} />
        </div>
        <Table runs={runs} />
        <p class="hint">
          {t(
            "Each runs alone on one thread, with its tables loaded before its clock starts. Only the textbook searches count expansions and memory.",
          )}
        </p>
      </section>
      <Chart runs={runs} />
      <Estimates race={race} />
      <OfOneRun
        title={t("Nodes generated under each bound")}
        runs={runs.filter(({ answer }) => answer?.statistics?.iterations.length)}
        show={({ answer }) => (
          <LogChart
            write={exactly}
            bars={(answer?.statistics?.iterations ?? []).map(({ bound, generated }) => ({
              label: t("Bound {bound}", { bound }),
              value: generated,
            }))}
          />
        )}
      />
      <OfOneRun
        title={t("Step through the tree")}
        runs={runs.filter(({ trace }) => trace)}
        show={(run) => <Tree key={run.id} puzzle={puzzle} run={run} />}
      />
    </div>
  );
}

function Table({ runs }: { runs: readonly Run[] }) {
  return (
    <table class="race-table">
      <thead>
        <tr>
          <th scope="col">{t("Algorithm")}</th>
          {COLUMNS.map(({ name }) => (
            <th key={name.source} scope="col">
              {say(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.id} data-testid={`run-${run.id}`} data-status={run.answer?.status}>
            <th scope="row">
              {run.maxDepth
                ? t("{name} (to depth {depth})", { name: run.name, depth: run.maxDepth })
                : say(run.name)}
              <span class="hint">{outcomeOf(run)}</span>
            </th>
            {COLUMNS.map(({ name, of, write }) => {
              const value = of(run);
              return (
                <td key={name.source} data-name={say(name)}>
                  {value === undefined ? "–" : write(value)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Chart({ runs }: { runs: readonly Run[] }) {
  const chosen = useSignal<MeasureId>("generated");
  const { of, write } = MEASURES[chosen.value];
  const bars = runs.map((run) => ({
    label: say(run.name),
    value: of(run),
    isCut: !isComplete(run),
  }));
  return (
    <section>
      <h3>{t("Side by side, on a log scale")}</h3>
      <Segmented
        label={t("noun::Measure")}
        choices={MEASURE_IDS.map((id) => [id, say(MEASURES[id].name)] as const)}
        value={chosen.value}
        onChange={(id) => {
          chosen.value = id;
        }}
      />
      <LogChart bars={bars} write={write} />
    </section>
  );
}

function Estimates({ race }: { race: Standings }) {
  const { repertoire } = useModel();
  const shortest = race.runs.find(({ answer }) => answer?.status === "optimal")?.answer;
  const unknown = race.isRunning ? "…" : t("Race it to see");
  return (
    <section>
      <h3>{t("Each heuristic’s value")}</h3>
      <p class="hint">{t("None ever overestimates. The closer it comes, the less is searched.")}</p>
      <dl class="estimates" data-testid="estimates">
        {heuristicsIn(repertoire.value).map((heuristic) => (
          <div key={heuristic}>
            <dt>{say(HEURISTIC_NAMES[heuristic])}</dt>
            <dd>{race.estimates[heuristic] ?? unknown}</dd>
          </div>
        ))}
        {shortest && (
          <div>
            <dt>{t("The true distance")}</dt>
            <dd>{shortest.length}</dd>
          </div>
        )}
      </dl>
    </section>
  );
}

interface OfOneRunProps {
  title: string;
  runs: readonly Run[];
  show(run: Run): ComponentChildren;
}

/** A section about one of `runs`: the last, until the user picks another. */
function OfOneRun({ title, runs, show }: OfOneRunProps) {
  const chosen = useSignal("");
  const run = runs.find(({ id }) => id === chosen.value) ?? runs.at(-1);
  if (!run) return null;
  return (
    <section class="is-wide">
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
      {show(run)}
    </section>
  );
}
