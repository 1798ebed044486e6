import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { type Phrase, phrase, say, sentences, t } from "../../messages";
import { csvOf, depthIn } from "../../model/compare/csv";
import { bytesInWords, MEASURES, outcomeOf } from "../../model/compare/figures";
import { BRANCHING_DEFINED, branchingOf, factorInWords } from "../../model/compare/growth";
import { HEURISTIC_NAMES, heuristicsIn } from "../../model/compare/methods";
import type { Standings } from "../../model/compare/race";
import type { Run } from "../../model/compare/runner";
import { Sketch } from "../../puzzles/Sketch";
import { saveCsv } from "../saveCsv";
import "./Results.css";

interface Column {
  name: Phrase;
  of(run: Run, depth: number | undefined): number | undefined;
  write(value: number): string;
}

const COLUMNS: Column[] = [
  MEASURES.length,
  MEASURES.generated,
  MEASURES.expanded,
  { ...MEASURES.memory, name: phrase("Peak memory") },
  { name: phrase("Tables"), of: ({ tableBytes }) => tableBytes || undefined, write: bytesInWords },
  MEASURES.time,
  { name: phrase("b*"), of: branchingOf, write: factorInWords },
];

/** A race on the page's puzzle, in figures. */
export function Results({ race }: { race: Standings }) {
  const { rules, editor } = useModel();
  const puzzle = editor.puzzle.value;
  const download = () => saveCsv("fewest-race.csv", csvOf(race, rules.write(puzzle, "canonical")));
  return (
    <div class="race">
      <section>
        <Table race={race} />
        <p class="hint">
          {sentences(
            t(
              "Each runs alone on one thread, with its tables loaded before its clock starts. Only the textbook searches count expansions and memory.",
            ),
            say(BRANCHING_DEFINED),
          )}
        </p>
      </section>
      <section>
        <div class="compare-title">
          <Sketch scheme={editor.scheme.value} draft={puzzle} label={t("The puzzle")} />
          <Button label={t("Download CSV")} onClick={download} />
        </div>
        <Estimates race={race} />
      </section>
    </div>
  );
}

function Table({ race }: { race: Standings }) {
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
        {race.runs.map((run) => (
          <tr key={run.id} data-testid={`run-${run.id}`} data-status={run.answer?.status}>
            <th scope="row">
              {run.maxDepth
                ? t("{name} (to depth {depth})", { name: run.name, depth: run.maxDepth })
                : say(run.name)}
              <span class="hint">{outcomeOf(run)}</span>
            </th>
            {COLUMNS.map(({ name, of, write }) => {
              const value = of(run, depthIn(race));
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

function Estimates({ race }: { race: Standings }) {
  const { repertoire } = useModel();
  const depth = depthIn(race);
  const unknown = race.isRunning ? "…" : t("Race it to see");
  return (
    <>
      <h3>{t("Each heuristic’s value")}</h3>
      <p class="hint">{t("None ever overestimates. The closer it comes, the less is searched.")}</p>
      <dl class="estimates" data-testid="estimates">
        {heuristicsIn(repertoire.value).map((heuristic) => (
          <div key={heuristic}>
            <dt>{say(HEURISTIC_NAMES[heuristic])}</dt>
            <dd>{race.estimates[heuristic] ?? unknown}</dd>
          </div>
        ))}
        {depth !== undefined && (
          <div>
            <dt>{t("The true distance")}</dt>
            <dd>{depth}</dd>
          </div>
        )}
      </dl>
    </>
  );
}
