import type { Signal } from "@preact/signals";
import { type Phrase, phrase, say, sentences, t } from "../../messages";
import { MEASURES, type Measure, type MeasureId } from "../../model/compare/figures";
import { BRANCHING_DEFINED, factorInWords, growthOf, type Tally } from "../../model/compare/growth";
import type { SetStandings } from "../../model/compare/setRace";
import { MeasureChoice } from "./MeasureChoice";
import "./DepthTable.css";

export interface GrowthProps {
  race: SetStandings;
  measure: Signal<MeasureId>;
}

export const TITLES: Record<MeasureId, Phrase> = {
  generated: phrase("Mean nodes generated, by depth"),
  expanded: phrase("Mean nodes expanded, by depth"),
  memory: phrase("Mean peak memory, by depth"),
  time: phrase("Mean time, by depth"),
  length: phrase("Mean length of the answer, by depth"),
};

/** A row for each depth and a column for each entrant, as in the textbook. */
export function DepthTable({ race, measure }: GrowthProps) {
  const growths = growthOf(race, MEASURES[measure.value]);
  const title = say(TITLES[measure.value]);
  return (
    <>
      <div class="compare-title">
        <h3>{title}</h3>
        <MeasureChoice measure={measure} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="depth-table" tabIndex={0} aria-label={title}>
        <table data-testid="depth-table">
          <thead>
            <tr>
              <th scope="col">{t("Depth")}</th>
              <th scope="col">{t("Puzzles")}</th>
              {growths.map(({ entrant }) => (
                <th key={entrant.id} scope="col">
                  {say(entrant.name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {growths[0]?.tallies.map(({ depth, puzzles }, row) => (
              <tr key={depth}>
                <th scope="row">{depth}</th>
                <td>{puzzles}</td>
                {growths.map(({ entrant: { id }, tallies }) => (
                  <td
                    key={id}
                    data-testid={`depth-${depth}-${id}`}
                    data-state={tallies[row]?.state}
                  >
                    <Cell tally={tallies[row] as Tally} measure={MEASURES[measure.value]} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="hint">
        {sentences(
          t("Beside each mean is b*, from the mean of nodes generated."),
          say(BRANCHING_DEFINED),
          t(
            "An algorithm that does not finish at a depth has no mean there, and is skipped at greater ones.",
          ),
        )}
      </p>
    </>
  );
}

function Cell({ tally, measure: { write } }: { tally: Tally; measure: Measure }) {
  const { state, mean, atLeast, branching, finished, puzzles } = tally;
  if (state === "skipped") return <span class="hint">{t("Skipped")}</span>;
  if (state === "waiting") return <span class="hint">…</span>;
  if (state === "cut")
    return (
      <>
        {atLeast !== undefined && `≥ ${write(atLeast)} `}
        <span class="hint is-error">
          {t("{finished} of {puzzles} finished", { finished, puzzles })}
        </span>
      </>
    );
  return (
    <>
      {mean === undefined ? "–" : write(mean)}{" "}
      <span class="depth-factor">{branching ? factorInWords(branching) : "–"}</span>
    </>
  );
}
