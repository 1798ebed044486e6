import { say, sentences, t } from "../../messages";
import { logScale, MEASURES, type Measure } from "../../model/compare/figures";
import { factorInWords, type Growth, growthOf } from "../../model/compare/growth";
import { type GrowthProps, TITLES } from "./DepthTable";
import { MeasureChoice } from "./MeasureChoice";
import { useProjector } from "./useProjector";
import { useSize } from "./useSize";
import "./DepthPlot.css";

/** About the origin, and two units wide. The counts of shapes and dashes have no common factor, so no two lines are alike. */
const SHAPES = [
  "M-1 0a1 1 0 0 0 2 0 1 1 0 0 0-2 0",
  "M-.9-.9H.9V.9H-.9z",
  "M0-1.2 1.15.9h-2.3z",
  "M0-1.3 1.1 0 0 1.3-1.1 0z",
  "M0 1.2 1.15-.9h-2.3z",
  "M-.4-1.2h.8v.8h.8v.8H.4v.8h-.8V.4h-.8v-.8h.8z",
  "M1.2 0-.9 1.15v-2.3z",
];
const DASHES = ["none", ".6em .3em", ".1em .3em", ".8em .3em .1em .3em", ".3em .3em"];
/** As in DepthPlot.css. */
const HUES = 8;
/** In ems. */
const MARK = 0.36;
const ARROW = "M0 -1.6v-3m-1 1.2 1-1.2 1 1.2";

const styleOf = (place: number) => ({
  class: `plot-line hue-${place % HUES}`,
  style: { "--dashes": DASHES[place % DASHES.length] },
});

/** A line for each entrant against depth, on a log scale. Results has the same figures as a table. */
export function DepthPlot({ race, measure }: GrowthProps) {
  const projector = useProjector();
  const growths = growthOf(race, MEASURES[measure.value]);
  const title = say(TITLES[measure.value]);
  const isAnyCut = growths.some(({ tallies }) => tallies.some(({ state }) => state === "cut"));
  return (
    <div class="plot" data-testid="depth-plot" {...projector.attributes}>
      <div class="compare-title">
        <h3>{title}</h3>
        <MeasureChoice measure={measure} />
        {projector.button}
      </div>
      <Lines growths={growths} measure={MEASURES[measure.value]} title={title} />
      <div class="plot-key">
        <ul>
          {growths.map((growth, place) => (
            <Key key={growth.entrant.id} growth={growth} place={place} />
          ))}
        </ul>
        <p class="hint">
          {sentences(
            t("b* is the effective branching factor, at the greatest depth that was finished."),
            isAnyCut && t("An arrow means that a run did not finish, so the true mean is higher."),
          )}
        </p>
      </div>
    </div>
  );
}

function Key({ growth: { entrant, tallies }, place }: { growth: Growth; place: number }) {
  const { branching, depth = 0 } = tallies.findLast(({ branching }) => branching) ?? {};
  return (
    <li {...styleOf(place)} data-testid={`key-${entrant.id}`}>
      <svg aria-hidden="true" viewBox="-4.5 -1.5 9 3">
        <path class="plot-stroke" d="M-4.5 0h9" />
        <path class="plot-mark" d={SHAPES[place % SHAPES.length]} />
      </svg>
      <strong>{say(entrant.name)}</strong>
      <span>
        {branching
          ? t("b* = {factor} at depth {depth}", { factor: factorInWords(branching), depth })
          : "–"}
      </span>
    </li>
  );
}

function Lines({
  growths,
  measure,
  title,
}: {
  growths: Growth[];
  measure: Measure;
  title: string;
}) {
  const { frame, width, height, em } = useSize();
  const depths = growths[0]?.tallies.map(({ depth }) => depth) ?? [];
  const series = growths.map(({ tallies }) =>
    tallies.flatMap(({ depth, mean, atLeast }) => {
      const value = mean ?? atLeast;
      return value ? [{ depth, value, isCut: mean === undefined }] : [];
    }),
  );
  const { ticks, place } = logScale(series.flat().map(({ value }) => value));
  const labels = ticks.map(measure.write);
  const left = em * (1 + 0.56 * Math.max(...labels.map(({ length }) => length)));
  const [top, right, bottom] = [2 * em, width - em, height - 3.4 * em];
  const [least, most] = [depths[0] ?? 0, depths.at(-1) ?? 0];
  const span = right - left - 2 * em;
  const x = (depth: number) =>
    left + em + span * (most > least ? (depth - least) / (most - least) : 0.5);
  const y = (value: number) => bottom - (bottom - top) * place(value);
  /** Where labels would touch, only some depths have one. */
  const labelled = depths.reduce<number[]>((kept, depth) => {
    const last = kept.at(-1);
    return last === undefined || x(depth) - x(last) >= 1.8 * em ? kept.concat(depth) : kept;
  }, []);
  const through = (points: { depth: number; value: number }[]) =>
    points.map(({ depth, value }, place) => `${place ? "L" : "M"}${x(depth)} ${y(value)}`).join("");

  return (
    <div class="plot-frame" ref={frame}>
      <svg
        role="img"
        aria-label={t("{title}, on a log scale. Results has the figures.", { title })}
      >
        {ticks.map((tick, place) => (
          <g key={tick}>
            <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
            <text x={left - em / 2} y={y(tick) + em / 3} text-anchor="end">
              {labels[place]}
            </text>
          </g>
        ))}
        {labelled.map((depth) => (
          <text key={depth} x={x(depth)} y={bottom + 1.4 * em} text-anchor="middle">
            {depth}
          </text>
        ))}
        <text x={(left + right) / 2} y={bottom + 3 * em} text-anchor="middle">
          {t("Depth: the proven fewest moves")}
        </text>
        {series.map((points, place) => (
          <g key={growths[place]?.entrant.id} {...styleOf(place)}>
            <path class="plot-stroke" d={through(points.filter(({ isCut }) => !isCut))} />
            {points.some(({ isCut }) => isCut) && (
              <path class="plot-stroke is-cut" d={through(points)} />
            )}
            {points.map(({ depth, value, isCut }) => (
              <g key={depth} transform={`translate(${x(depth)} ${y(value)}) scale(${MARK * em})`}>
                <path
                  class={isCut ? "plot-mark is-cut" : "plot-mark"}
                  d={SHAPES[place % SHAPES.length]}
                />
                {isCut && <path d={ARROW} />}
              </g>
            ))}
          </g>
        ))}
      </svg>
    </div>
  );
}
