import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Segmented } from "../../controls/Segmented";
import { Select } from "../../controls/Select";
import { bytesInWords, csvOf, isComplete, MEASURES, outcomeOf } from "../../model/compare/figures";
import { HEURISTIC_NAMES, heuristicsIn } from "../../model/compare/methods";
import type { Race, Run } from "../../model/compare/race";
import { exactly } from "../../model/words";
import { LogChart } from "./LogChart";
import { Tree } from "./Tree";
import "./Results.css";

type MeasureId = keyof typeof MEASURES;

const MEASURE_CHOICES = Object.entries(MEASURES).map(
  ([id, { name }]) => [id as MeasureId, name] as const,
);

const COLUMNS = [
  { name: "Length", of: ({ answer }: Run) => answer?.length, write: exactly },
  MEASURES.generated,
  MEASURES.expanded,
  { ...MEASURES.memory, name: "Peak memory" },
  { name: "Tables", of: ({ tableBytes }: Run) => tableBytes || undefined, write: bytesInWords },
  MEASURES.time,
];

export function Results({ race }: { race: Race }) {
  const { rules } = useModel();
  const runs = race.runs.value;
  const download = () =>
    saveAs("fewest-race.csv", csvOf(race, rules.write(race.puzzle, "canonical")));
  return (
    <div class="race" data-testid="race" data-state={race.running.value ? "running" : "over"}>
      <section class="is-wide">
        <div class="compare-title">
          <h3>Results</h3>
          <Button label="Download CSV" onClick={download} />
        </div>
        <Table runs={runs} />
        <p class="hint">
          Each runs alone on one thread, with its tables loaded before its clock starts. Only the
          textbook searches count expansions and memory.
        </p>
      </section>
      <Chart runs={runs} />
      <Estimates race={race} />
      <OfOneRun
        title="Nodes generated under each bound"
        runs={runs.filter(({ answer }) => answer?.statistics?.iterations.length)}
        show={({ answer }) => (
          <LogChart
            write={exactly}
            bars={(answer?.statistics?.iterations ?? []).map(({ bound, generated }) => ({
              label: `Bound ${bound}`,
              value: generated,
            }))}
          />
        )}
      />
      <OfOneRun
        title="Step through the tree"
        runs={runs.filter(({ trace }) => trace)}
        show={(run) => <Tree key={run.id} puzzle={race.puzzle} run={run} />}
      />
    </div>
  );
}

function Table({ runs }: { runs: readonly Run[] }) {
  return (
    <table class="race-table">
      <thead>
        <tr>
          <th scope="col">Algorithm</th>
          {COLUMNS.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.id} data-testid={`run-${run.id}`} data-status={run.answer?.status}>
            <th scope="row">
              {run.name}
              {run.maxDepth ? ` (to depth ${run.maxDepth})` : ""}
              <span class="hint">{outcomeOf(run)}</span>
            </th>
            {COLUMNS.map(({ name, of, write }) => {
              const value = of(run);
              return (
                <td key={name} data-name={name}>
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
  const bars = runs.map((run) => ({ label: run.name, value: of(run), isCut: !isComplete(run) }));
  return (
    <section>
      <h3>Side by side, on a log scale</h3>
      <Segmented
        label="Measure"
        choices={MEASURE_CHOICES}
        value={chosen.value}
        onChange={(id) => {
          chosen.value = id;
        }}
      />
      <LogChart bars={bars} write={write} />
    </section>
  );
}

function Estimates({ race }: { race: Race }) {
  const shortest = race.runs.value.find(({ answer }) => answer?.status === "optimal")?.answer;
  const unknown = race.running.value ? "…" : "Race it to see";
  return (
    <section>
      <h3>Each heuristic’s value</h3>
      <p class="hint">None ever overestimates. The closer it comes, the less is searched.</p>
      <dl class="estimates" data-testid="estimates">
        {heuristicsIn(race.repertoire).map((heuristic) => (
          <div key={heuristic}>
            <dt>{HEURISTIC_NAMES[heuristic]}</dt>
            <dd>{race.estimates.value[heuristic] ?? unknown}</dd>
          </div>
        ))}
        {shortest && (
          <div>
            <dt>The true distance</dt>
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
          label={`${title}: algorithm`}
          bare
          choices={runs.map(({ id, name }) => [id, name] as const)}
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

function saveAs(name: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the blob only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
