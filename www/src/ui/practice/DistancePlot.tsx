import type { Range, Review } from "../../engine/messages";
import { sentences, t } from "../../messages";
import { distanceInWords, placeInWords, type Terms } from "../../model/practice/words";

const [WIDTH, HEIGHT] = [360, 132];
const [LEFT, RIGHT, TOP, BOTTOM] = [26, WIDTH - 8, 8, HEIGHT - 18];
const MOST_TICKS = 6;

interface Props {
  review: Review;
  /** How many steps lead to the position on show. */
  made: number;
  terms: Terms;
  onPick(made: number): void;
}

/** The distance to the goal against the moves spent, and a slider through the solve. */
export function DistancePlot({ review, made, terms, onPick }: Props) {
  const { start, steps, stages, length } = review;
  const ranges = [start, ...steps.map(({ distance }) => distance)];
  const highest = Math.max(1, ...ranges.map(({ lower, upper }) => upper ?? lower + 2));
  const across = (moves: number) => LEFT + ((RIGHT - LEFT) * moves) / Math.max(length, 1);
  const up = (distance: number) => BOTTOM - ((BOTTOM - TOP) * distance) / highest;
  let spent = 0;
  const points = ranges.map((range, index) => {
    const step = steps[index - 1];
    spent += step?.cost ?? 0;
    const [low, high] = [up(range.lower), range.upper === null ? 0 : up(range.upper)];
    return { range, x: across(spent), low, high, isWasted: step?.verdict === "wasted" };
  });
  const joined = (isDrawn: (range: Range) => boolean) =>
    points.flatMap((to, index) => {
      const from = points[index - 1];
      return from && isDrawn(from.range) && isDrawn(to.range) ? [[from, to] as const] : [];
    });
  const band = joined((range) => !range.is_out_of_reach).map(
    ([from, to]) => `M${from.x} ${from.low}V${from.high}L${to.x} ${to.high}V${to.low}Z`,
  );
  const line = ([from, to]: ReturnType<typeof joined>[number]) =>
    `M${from.x} ${from.low}L${to.x} ${to.low}`;
  const proven = joined((range) => range.is_exact);
  const radius = Math.min(3, (RIGHT - LEFT) / points.length / 2.5);
  const here = points[made];

  function point({ currentTarget, clientX }: MouseEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const gaps = points.map(({ x }) => Math.abs(x - ((clientX - left) / width) * WIDTH));
    onPick(gaps.indexOf(Math.min(...gaps)));
  }

  function press(event: KeyboardEvent) {
    const ends = [0, ...stages.map(({ end }) => end)];
    const places: Record<string, number | undefined> = {
      ArrowLeft: made - 1,
      ArrowDown: made - 1,
      ArrowRight: made + 1,
      ArrowUp: made + 1,
      PageDown: ends.findLast((end) => end < made) ?? 0,
      PageUp: ends.find((end) => end > made) ?? steps.length,
      Home: 0,
      End: steps.length,
    };
    const place = places[event.key];
    if (place === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onPick(Math.min(Math.max(place, 0), steps.length));
  }

  return (
    <figure class="distance-plot">
      <div
        role="slider"
        tabIndex={0}
        data-testid="plot"
        aria-label={t("Distance to the goal after each move")}
        aria-valuemin={0}
        aria-valuemax={steps.length}
        aria-valuenow={made}
        aria-valuetext={sentences(
          placeInWords(review, made),
          here && distanceInWords(here.range, terms),
        )}
        onClick={point}
        onMouseMove={(event) => event.buttons === 1 && point(event)}
        onKeyDown={press}
      >
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
          {ticks(highest).map((distance) => (
            <g key={distance}>
              <path class="plot-grid" d={`M${LEFT} ${up(distance)}H${RIGHT}`} />
              <text x={LEFT - 6} y={up(distance) + 3.5} text-anchor="end">
                {distance}
              </text>
            </g>
          ))}
          {ticks(length).map((moves) => (
            <text key={moves} x={across(moves)} y={HEIGHT - 3} text-anchor="middle">
              {moves}
            </text>
          ))}
          <path
            class="plot-stage"
            d={stages.map(({ end }) => `M${points[end]?.x} ${TOP}V${BOTTOM}`).join("")}
          />
          <path class="plot-band" d={band.join("")} />
          <path class="plot-line" d={proven.map(line).join("")} />
          <path
            class="plot-line is-wasted"
            d={proven.map((pair) => (pair[1].isWasted ? line(pair) : "")).join("")}
          />
          {here && <path class="plot-cursor" d={`M${here.x} 0V${BOTTOM}`} />}
          {points.map(
            ({ range, x, low, isWasted }, index) =>
              range.is_exact && (
                <circle
                  key={index}
                  class={isWasted ? "is-wasted" : ""}
                  cx={x}
                  cy={low}
                  r={radius}
                />
              ),
          )}
        </svg>
      </div>
      <figcaption class="hint">
        {t("Distance to the goal: proven at a dot, else within the band. Pick any move.")}
      </figcaption>
    </figure>
  );
}

/** Round numbers from 0. */
function ticks(most: number): number[] {
  const strides = [1, 2, 5, 10, 20, 50, 100, 200, 500];
  const stride = strides.find((stride) => most / stride <= MOST_TICKS) ?? most;
  return Array.from({ length: Math.floor(most / stride) + 1 }, (_, index) => index * stride);
}
