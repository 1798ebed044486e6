/** Grades and distances in words. `aside` is given while another metric is in use, in which a claim may be false. */

import type { Grade, Range, Verdict } from "../../engine/messages";
import { type Phrase, phrase, sentences, t } from "../../messages";
import { countOfMoves } from "../counting";
import type { Measure } from "../traits";

type Aside = Measure | undefined;

/** " in face turns", to end a claim with, or nothing. */
export function countedIn(aside: Aside): Phrase | string {
  return aside ? phrase(" in {units}", { units: aside.units }) : "";
}

function countOf(count: number, aside: Aside): Phrase {
  return aside ? aside.count(count) : countOfMoves(count);
}

export function summaryOf(
  { verdicts, start, is_solved, is_shortest }: Grade,
  aside?: Measure,
): string {
  const [moves, inMetric] = [countOf(verdicts.length, aside), countedIn(aside)];
  if (is_shortest) return t("Solved in {moves}, proven shortest{inMetric}.", { moves, inMetric });
  const { lower, upper, is_exact } = start;
  return sentences(
    is_solved
      ? t("Solved in {moves}.", { moves })
      : t("{moves}, not reaching the goal.", { moves }),
    is_exact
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
export function tallyOf({ verdicts, start, is_solved }: Grade): string {
  const count = (wanted: Verdict) => verdicts.filter((verdict) => verdict === wanted).length;
  const [wasted, unknown] = [count("wasted"), count("unknown")];
  if (unknown === 0) return t("{wasted} wasted (✕).", { wasted });
  const spare = is_solved ? verdicts.length - (start.upper ?? Infinity) : 0;
  return sentences(
    spare > 0 && t("At least {moves} could have been saved.", { moves: countOfMoves(spare) }),
    wasted > 0
      ? t("At least {wasted} wasted (✕), {unknown} not yet judged (?).", { wasted, unknown })
      : t("{unknown} not yet judged (?).", { unknown }),
  );
}

/** `moves` is `length` in words. It and `par` are in the challenge's metric. */
export function againstPar(
  { is_solved }: Grade,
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

export function distanceInWords({ lower, upper, is_exact }: Range, aside?: Measure): string {
  if (is_exact) return t("Exactly {moves} from the goal.", { moves: countOf(lower, aside) });
  if (upper === null) return t("At least {moves} from the goal.", { moves: countOf(lower, aside) });
  return t("Between {lower} and {moves} from the goal.", { lower, moves: countOf(upper, aside) });
}
