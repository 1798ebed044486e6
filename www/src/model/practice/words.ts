/** Grades and distances in words. */

import type { Range, Review, ReviewStep, Verdict } from "../../engine/messages";
import { type Phrase, phrase, sentences, t } from "../../messages";
import type { Counting } from "../counting";
import type { Measure } from "../traits";

/** The rules that a claim holds under. */
export interface Terms {
  count(count: number): Phrase;
  /** " in quarter turns", to end a claim with, or nothing under the usual rules. */
  inMetric: Phrase | string;
}

export function termsOf(counting: Counting): Terms {
  const [measure, { moves }] = [counting.measure.value, counting.rules.value];
  const inUnits = countedIn(measure === counting.usual.value ? undefined : measure);
  return {
    count: (count) => counting.count(count),
    inMetric: moves ? phrase("{inUnits} with only ⟨{moves}⟩", { inUnits, moves }) : inUnits,
  };
}

/** " in face turns", to end a claim with, or nothing. */
export function countedIn(measure: Measure | undefined): Phrase | string {
  return measure ? phrase(" in {units}", { units: measure.units }) : "";
}

export function summaryOf(
  { length, start, is_solved, is_shortest }: Review,
  { count, inMetric }: Terms,
): string {
  const moves = count(length);
  if (is_shortest) return t("Solved in {moves}, proven shortest{inMetric}.", { moves, inMetric });
  const { lower, upper, is_exact, is_out_of_reach } = start;
  return sentences(
    is_solved
      ? t("Solved in {moves}.", { moves })
      : t("{moves}, not reaching the goal.", { moves }),
    is_out_of_reach
      ? outOfReach()
      : is_exact
        ? t("The shortest solution{inMetric} has {lower}.", { inMetric, lower })
        : upper === null
          ? t("The shortest{inMetric} is unknown: at least {lower}.", { inMetric, lower })
          : t("The shortest{inMetric} is unknown: at least {lower} and at most {upper}.", {
              inMetric,
              lower,
              upper,
            }),
  );
}

/** Wasted moves are counted only as far as they are known: any that is not yet judged may be one. */
export function tallyOf({ steps, length, start, is_solved }: Review, { count }: Terms): string {
  const marked = (wanted: Verdict) => steps.filter(({ verdict }) => verdict === wanted).length;
  const [wasted, unknown, outside] = [marked("wasted"), marked("unknown"), marked("outside")];
  const spare = is_solved && unknown > 0 ? length - (start.upper ?? Infinity) : 0;
  return sentences(
    spare > 0 && t("At least {moves} could have been saved.", { moves: count(spare) }),
    unknown === 0
      ? t("{wasted} wasted (✕).", { wasted })
      : wasted > 0
        ? t("At least {wasted} wasted (✕), {unknown} not yet judged (?).", { wasted, unknown })
        : t("{unknown} not yet judged (?).", { unknown }),
    outside > 0 && t("{outside} outside the move set (!).", { outside }),
  );
}

/** `moves` is `length` in words. It and `par` are under the challenge's rules. */
export function againstPar(
  { is_solved }: Pick<Review, "is_solved">,
  moves: Phrase,
  length: number,
  par: number,
): string {
  const args = { moves, par, gap: Math.abs(length - par) };
  if (!is_solved) return t("{moves}, not reaching the goal.", args);
  if (length === par) return t("Solved in {moves}, level with the sender’s par of {par}.", args);
  return length > par
    ? t("Solved in {moves}, {gap} over the sender’s par of {par}.", args)
    : t("Solved in {moves}, {gap} under the sender’s par of {par}.", args);
}

export function distanceInWords(range: Range, { count }: Terms): string {
  const { lower, upper, is_exact, is_out_of_reach } = range;
  if (is_out_of_reach) return outOfReach();
  if (is_exact) return t("Exactly {moves} from the goal.", { moves: count(lower) });
  if (upper === null) return t("At least {moves} from the goal.", { moves: count(lower) });
  return t("Between {lower} and {moves} from the goal.", { lower, moves: count(upper) });
}

function outOfReach(): string {
  return t("The allowed turns cannot reach the goal from here.");
}

/** For a table: `7`, `15–18` or `15+`. */
export function inFigures(range: Range | null): string {
  if (!range || range.is_out_of_reach) return "—";
  if (range.is_exact) return `${range.lower}`;
  return range.upper === null ? `${range.lower}+` : `${range.lower}–${range.upper}`;
}

export function verdictInWords({ verdict }: Pick<ReviewStep, "verdict">): string {
  return t(
    "{verdict, select, best {best} wasted {wasted} free {free} outside {outside the move set} other {not yet judged}}",
    { verdict },
  );
}

/** The position after `made` steps. */
export function placeInWords({ steps }: Review, made: number): string {
  const step = steps[made - 1];
  if (!step) return t("At the start.");
  const number = steps.slice(0, made).filter(({ cost }) => cost > 0).length;
  return step.cost === 0
    ? t("After the rotation {move}.", { move: step.written })
    : t("After move {number}, {move}: {verdict}.", {
        number,
        move: step.written,
        verdict: verdictInWords(step),
      });
}
