import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import type { Draft, Move, Notation, Verdict } from "../../engine/messages";
import { RulesError } from "../../engine/rules";
import type { Model } from "../../model";
import type { Attempt } from "../../model/practice/attempt";
import { againstPar, countedIn, measureAlong, summaryOf } from "../../model/practice/grade";
import { countOf } from "../../model/words";
import { useTask } from "../play/useTask";
import { Working } from "../play/Working";
import { usePlay } from "../play/withPlay";

const MOST_MOVES = 1000;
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
  const text = useSignal(model.rules.writeMoves(attempt.start, given, model.notation.value));
  const read = useMemo(
    () => (text.value.trim() ? readMoves(model, attempt.start, text.value, usualNotation) : played),
    [text.value, played],
  );
  const moves =
    typeof read !== "string" && read.length > MOST_MOVES
      ? `That is ${countOf(read.length, "move")}. At most ${countOf(MOST_MOVES, "move")} can be graded.`
      : read;

  return (
    <>
      {typeof moves !== "string" && moves.length > 0 && (
        <Verdicts start={attempt.start} moves={moves} />
      )}
      <label class="grade-paste">
        {played.length > 0 ? "Or paste a solution to grade" : "Paste a solution to grade"}
        <textarea
          class="input"
          rows={1}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={typeof moves === "string"}
          value={text.value}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
          }}
        />
      </label>
      {typeof moves === "string" && (
        <p class="hint is-error" role="alert">
          {moves}
        </p>
      )}
      {played.length > 0 && <Button label="Play it again" icon="reset" onClick={onAgain} />}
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
      refusal ??= error.message;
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
  const count = (wanted: Verdict) => verdicts.filter((verdict) => verdict === wanted).length;
  const write = (list: readonly Move[]) => rules.moveWords(start, list, notation.value);
  const [par, measure, unit] = [
    counting.par.value,
    counting.measure.value,
    counting.usualUnit.value,
  ];
  const summary = summaryOf(grade, unit);
  // The grade is in the usual metric, so it cannot tell how a challenge in another went.
  const result =
    par && unit && againstPar(grade, rules.length(start, moves, measure.metric), par, measure.unit);
  const tally = `${count("wasted")} wasted (✕)${count("unknown") ? `, ${count("unknown")} unknown (?)` : ""}.`;

  useLayoutEffect(() => {
    if (!task.working) announce([result, summary, tally].filter(Boolean).join(" "));
  }, [task.working]);

  return (
    <>
      {result && (
        <p data-testid="against-par">
          <strong>{result}</strong>
        </p>
      )}
      <p data-testid="grade">
        {result ? summary : <strong>{summary}</strong>} {tally}
      </p>
      <ol class="verdicts" aria-label="Your moves" data-testid="verdicts">
        {write(moves).map((word, index) => {
          const verdict = verdicts[index] ?? "unknown";
          return (
            <li key={index} data-verdict={verdict}>
              {word}
              <small aria-hidden="true">{MARKS[verdict]}</small>
              <span class="unseen">, {verdict}</span>
            </li>
          );
        })}
      </ol>
      <Working task={task} label="Grading…" fraction={1 - count("unknown") / moves.length} />
      {!task.working && (count("unknown") > 0 || !grade.start.is_exact) && (
        <Button
          label="Look harder"
          onClick={() => {
            seconds.value *= HARDER;
          }}
        />
      )}
      {better && (
        <p class="hint" data-testid="shortest">
          {better.range.is_exact ? "A shortest solution" : "The best found"}
          {countedIn(unit)}: <code>{write(better.moves).join(" ")}</code>
        </p>
      )}
    </>
  );
}
