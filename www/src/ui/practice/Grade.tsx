import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import type { Draft, Move, Notation, Verdict } from "../../engine/messages";
import { RulesError } from "../../engine/rules";
import { say, sentences, t } from "../../messages";
import type { Model } from "../../model";
import { countOfMoves } from "../../model/counting";
import type { Attempt } from "../../model/practice/attempt";
import { measureAlong } from "../../model/practice/grade";
import { againstPar, countedIn, summaryOf, tallyOf } from "../../model/practice/words";
import { useTask } from "../play/useTask";
import { Working } from "../play/Working";
import { usePlay } from "../play/withPlay";

const MOST_MOVES = 1000;
/** A longer text is not kept: it would crowd other puzzles' records out. */
const MOST_KEPT_CHARACTERS = 20 * MOST_MOVES;
const FIRST_SECONDS = 1;
/** Each "Look harder" gives a position this many times longer. */
const HARDER = 10;
/** Marks as well as colours, for eyes that do not tell the colours apart. */
const MARKS: Record<Verdict, string> = { best: "", wasted: "✕", unknown: "?" };

/** Grades the moves just played, or else a solution that came with the puzzle or is pasted here. */
export function Grade({ attempt, onAgain }: { attempt: Attempt; onAgain(): void }) {
  const model = useModel();
  const { usualNotation } = usePlay();
  const played = attempt.moves.value;
  const given = played.length === 0 ? model.player.given.value : [];
  const { graded } = model.records.of(attempt.start);
  const kept = graded && String(graded.text);
  // A game played since then is what the user now wants graded.
  const isSetAside = `${graded?.played}` !== `${played}`;
  const text = useSignal(model.rules.writeMoves(attempt.start, given, model.notation.value));
  // Two tabs edit one text, so that neither overwrites the other's.
  useLayoutEffect(() => {
    if (kept !== undefined && !isSetAside) text.value = kept;
    else if (played.length > 0) text.value = "";
  }, [kept, isSetAside]);
  const read = useMemo(
    () => (text.value.trim() ? readMoves(model, attempt.start, text.value, usualNotation) : played),
    [text.value, played],
  );
  const moves =
    typeof read !== "string" && read.length > MOST_MOVES
      ? t("That is {moves}. At most {most} can be graded.", {
          moves: countOfMoves(read.length),
          most: countOfMoves(MOST_MOVES),
        })
      : read;

  function enter(typed: string) {
    text.value = typed;
    if (typed.length <= MOST_KEPT_CHARACTERS)
      model.records.change(attempt.start, { graded: { text: typed, played } });
  }

  return (
    <>
      {typeof moves !== "string" && moves.length > 0 && (
        <Verdicts start={attempt.start} moves={moves} />
      )}
      <label class="grade-paste">
        {played.length > 0 ? t("Or paste a solution to grade") : t("Paste a solution to grade")}
        <textarea
          class="input"
          rows={1}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={typeof moves === "string"}
          value={text.value}
          onInput={({ currentTarget }) => enter(currentTarget.value)}
        />
      </label>
      {typeof moves === "string" && (
        <p class="hint is-error" role="alert">
          {moves}
        </p>
      )}
      {kept && isSetAside && (
        <Button label={t("Bring back my solution")} icon="undo" onClick={() => enter(kept)} />
      )}
      {played.length > 0 && <Button label={t("Play it again")} icon="reset" onClick={onAgain} />}
    </>
  );
}

/** In the chosen notation or the usual one. If neither reads, the sentence that says why. */
function readMoves(
  { rules, notation }: Model,
  start: Draft,
  text: string,
  usual: Notation,
): Move[] | string {
  let refusal: string | undefined;
  for (const tried of [notation.value, usual]) {
    try {
      return rules.readMoves(start, text, tried);
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      refusal ??= say(error.fault.coded);
    }
  }
  return refusal ?? "";
}

function Verdicts({ start, moves }: { start: Draft; moves: readonly Move[] }) {
  const { rules, counting, distances, notation } = useModel();
  const seconds = useSignal(FIRST_SECONDS);
  const task = useTask(
    (signal) => {
      distances.learn(start, 0, moves);
      return measureAlong(rules, distances, start, moves, seconds.value, signal);
    },
    [start, moves, seconds.value],
  );

  const grade = distances.grade(start, moves);
  const { verdicts, better } = grade;
  const unknown = verdicts.filter((verdict) => verdict === "unknown").length;
  const write = (list: readonly Move[]) => rules.moveWords(start, list, notation.value);
  const [par, measure, aside] = [
    counting.par.value,
    counting.measure.value,
    counting.usualAside.value,
  ];
  const summary = summaryOf(grade, aside);
  const length = rules.length(start, moves, measure.metric);
  const result = par !== undefined && againstPar(grade, counting.count(length), length, par);
  const tally = tallyOf(grade);

  useLayoutEffect(() => {
    if (!task.working) announce(sentences(result, summary, tally));
  }, [task.working]);

  return (
    <>
      {result && (
        <p data-testid="against-par">
          <strong>{result}</strong>
        </p>
      )}
      <p data-testid="grade">
        {result ? summary : <strong>{summary}</strong>} <br />
        {tally}
      </p>
      <ol class="verdicts" aria-label={t("Your moves")} data-testid="verdicts">
        {write(moves).map((word, index) => {
          const verdict = verdicts[index] ?? "unknown";
          return (
            <li key={index} data-verdict={verdict}>
              {word}
              <small aria-hidden="true">{MARKS[verdict]}</small>
              <span class="unseen">
                {t(", {verdict, select, best {best} wasted {wasted} other {unknown}}", { verdict })}
              </span>
            </li>
          );
        })}
      </ol>
      <Working task={task} label={t("Grading…")} fraction={1 - unknown / moves.length} />
      {!task.working && (unknown > 0 || !grade.start.is_exact) && (
        <Button
          label={t("Look harder")}
          onClick={() => {
            seconds.value *= HARDER;
          }}
        />
      )}
      {better && (
        <p class="hint" data-testid="shortest">
          {better.range.is_exact
            ? t("A shortest solution{inMetric}:", { inMetric: countedIn(aside) })
            : t("The best found{inMetric}:", { inMetric: countedIn(aside) })}{" "}
          <code>{write(better.moves).join(" ")}</code>
        </p>
      )}
    </>
  );
}
