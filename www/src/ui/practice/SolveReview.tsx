import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Segmented } from "../../controls/Segmented";
import type { Draft, Finish, Move, Parentheses, Review } from "../../engine/messages";
import type { WrittenSolve } from "../../engine/rules";
import { say, sentences, t } from "../../messages";
import { ReviewProofs } from "../../model/practice/proofs";
import {
  againstPar,
  distanceInWords,
  placeInWords,
  summaryOf,
  type Terms,
  tallyOf,
  termsOf,
} from "../../model/practice/words";
import { MOST_KEPT_CHARACTERS } from "../../model/records";
import type { Scheme } from "../../model/scheme";
import { useTask } from "../play/useTask";
import { Working } from "../play/Working";
import { DistancePlot } from "./DistancePlot";
import { MarkedSolve } from "./MarkedSolve";
import { ReviewLink } from "./ReviewLink";
import { EveryMove, Stages } from "./ReviewTables";

const FIRST_SECONDS = 1;
/** Each "Look harder" gives a position this many times longer. */
const HARDER = 10;
/** And a position that is picked gets this many times longer than the rest. */
const PICKED = 3;
/** In characters. */
const LONG_FINISH = 120;

/** A position of the solve, as it was then held. */
export interface Shown {
  position: Draft;
  scheme: Scheme;
}

interface Props {
  solve: WrittenSolve;
  /** Its moves, if it is the game. */
  played?: readonly Move[];
  onShow(shown: Shown | undefined): void;
  onParentheses(meaning: Parentheses): void;
}

export function SolveReview({ solve, played, onShow, onParentheses }: Props) {
  const model = useModel();
  const { rules, editor, counting, link, records, distances: usual } = model;
  const start = editor.puzzle.value;
  const distances = usual.under(counting.rules.value);
  const [seconds, asked] = [useSignal(FIRST_SECONDS), useSignal(0)];
  const picked = useSignal<{ solve: WrittenSolve; made: number } | undefined>(undefined);
  const review = distances.grade(solve);
  const pickedBefore = useMemo(() => {
    const { text, made = -1 } = records.peek(start).picked ?? {};
    const isStep = Number.isInteger(made) && made >= 0 && made <= review.steps.length;
    return text === solve.text && isStep ? made : undefined;
  }, [solve]);
  const made = picked.value?.solve === solve ? picked.value.made : pickedBefore;
  const proofs = useMemo(
    () => new ReviewProofs(model, distances, start, counting.rules.value),
    [start, counting.key.value],
  );

  async function measure(limit: number, signal: AbortSignal, index?: number) {
    await proofs.restore();
    await distances.measureAlong(solve, limit, signal, index, proofs);
  }
  const all = useTask((signal) => measure(seconds.value, signal), [solve, asked.value]);
  const one = useTask(
    made !== undefined && ((signal) => measure(PICKED * seconds.value, signal, made)),
    [solve, made, asked.value],
  );
  const task = {
    working: all.working || one.working,
    failure: all.failure ?? one.failure,
    stop() {
      all.stop();
      one.stop();
    },
  };

  const finish = distances.finish(solve, made ?? 0);
  const terms = termsOf(counting);
  const [summary, tally] = [summaryOf(review, terms), tallyOf(review, terms)];
  const { par, rules: counted } = counting;
  // A challenge's U turns may be free, and a review's are not.
  const length = played ? rules.length(start, played, counted.value) : review.length;
  const isFair = !review.steps.some(({ verdict }) => verdict === "outside");
  const result =
    par.value !== undefined &&
    isFair &&
    againstPar(review, counting.count(length), length, par.value);
  const ranges = [review.start, ...review.steps.map(({ distance }) => distance)];
  const open = ranges.filter((range) => !range.is_exact && !range.is_out_of_reach).length;

  useLayoutEffect(() => {
    if (!all.working) announce(sentences(result, summary, tally));
  }, [all.working]);

  useLayoutEffect(() => {
    const scheme = rules.coloursAfter(start, finish.held_by, editor.scheme.value);
    onShow(played && made === undefined ? undefined : { position: finish.position, scheme });
    return () => onShow(undefined);
  }, [solve, made]);

  function pick(steps: number) {
    picked.value = { solve, made: steps };
    if (solve.text.length <= MOST_KEPT_CHARACTERS)
      records.change(start, { picked: { text: solve.text, made: steps } });
  }

  function lookHarder() {
    // After Stop, there are still searches to make at the present limit.
    if (!distances.hasMoreToMeasure(solve, seconds.value)) seconds.value *= HARDER;
    asked.value++;
  }

  const reviewLink = useMemo(() => {
    const parentheses = review.is_in_doubt ? review.parentheses : null;
    const fragment = rules.withExtras(link.value, { review: solve.text, parentheses });
    return new URL(fragment, location.href).href;
  }, [solve, link.value]);

  return (
    <>
      {result && (
        <p data-testid="against-par">
          <strong>{result}</strong>
        </p>
      )}
      <p data-testid="grade" class="review-summary">
        {result ? summary : <strong>{summary}</strong>} <br />
        {tally}
      </p>
      <DistancePlot review={review} made={made ?? 0} terms={terms} onPick={pick} />
      <BestFinish review={review} made={made} finish={finish} terms={terms} />
      <MarkedSolve lines={solve.lines} review={review} made={made} onPick={pick} />
      <div class="review-work">
        <Working task={task} label={t("Grading…")} fraction={1 - open / ranges.length} />
        {!task.working && open > 0 && <Button label={t("Look harder")} onClick={lookHarder} />}
      </div>
      {review.coded.length > 0 && (
        <p class="hint" data-testid="review-remarks">
          {sentences(...review.coded.map((remark) => say(remark)))}
        </p>
      )}
      {review.is_in_doubt && review.parentheses && (
        <Segmented
          label={t("Parentheses")}
          choices={[
            ["groups", t("( ) group moves")],
            ["inverse", t("( ) are on the inverse")],
          ]}
          value={review.parentheses}
          onChange={onParentheses}
        />
      )}
      {review.written_out && (
        <p class="hint" data-testid="written-out">
          {t("Written out, less what cancels:")} <code>{review.written_out}</code>
        </p>
      )}
      {review.stages.length > 1 && <Stages review={review} />}
      <EveryMove review={review} />
      <ReviewLink link={reviewLink} />
    </>
  );
}

interface FinishProps {
  review: Review;
  made?: number;
  finish: Finish;
  terms: Terms;
}

function BestFinish({ review, made, finish, terms }: FinishProps) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (made !== undefined) box.current?.scrollIntoView({ block: "nearest" });
  }, [made]);
  const { distance, moves, is_inverse } = finish;
  const { inMetric } = terms;
  const isBetter = !made && (distance.upper ?? Infinity) < review.length;
  return (
    <div
      class={(moves?.length ?? 0) > LONG_FINISH ? "best-finish is-long" : "best-finish"}
      data-testid="best-finish"
      ref={box}
    >
      <p>
        {sentences(
          placeInWords(review, made ?? 0),
          is_inverse && t("On the inverse."),
          distanceInWords(distance, terms),
        )}
      </p>
      {moves && (
        <p class="hint" data-testid={isBetter ? "shortest" : undefined}>
          {distance.is_exact
            ? t("A proven shortest finish{inMetric}:", { inMetric })
            : t("The best finish found{inMetric}, not proven shortest:", { inMetric })}{" "}
          <code>{moves}</code>
        </p>
      )}
    </div>
  );
}
