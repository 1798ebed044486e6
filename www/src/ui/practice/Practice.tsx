import { effect, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Finish } from "../../controls/Finish";
import { Segmented } from "../../controls/Segmented";
import { Sheet } from "../../controls/Sheet";
import type { Draft, Move } from "../../engine/messages";
import { say, t } from "../../messages";
import { Attempt } from "../../model/practice/attempt";
import { distanceInWords, termsOf } from "../../model/practice/words";
import { seriesOf } from "../../model/words";
import { useWindowKeys } from "../../puzzles/keys";
import { useKnownAnswers, useTask } from "../play/useTask";
import { Working } from "../play/Working";
import { usePlay } from "../play/withPlay";
import { Grade } from "./Grade";
import { NewPuzzle } from "./NewPuzzle";
import type { Shown } from "./SolveReview";
import "./Practice.css";

type Tab = "play" | "grade" | "new";

/** How long a hint or a distance may search before it settles for bounds. */
const SECONDS_A_POSITION = 2;
const NO_MOVES: readonly Move[] = [];

/** The editor's puzzle, played by hand. Its moves go in the puzzle's record, so the address keeps the start. */
export function Practice({ isReview, onClose }: { isReview: boolean; onClose(): void }) {
  const { editor, counting, solver, player, rules, distances: usual, records } = useModel();
  const { Live, MoveButtons, goalView, howToPlay, stepInWords } = usePlay();
  const puzzle = editor.puzzle.value;
  const attempt = useMemo(() => Attempt.keptIn(records, rules, puzzle), [editor.identity.value]);
  const tab = useSignal<Tab>(
    isReview ? "grade" : rules.isAtGoal(puzzle) ? "new" : attempt.solved.value ? "grade" : "play",
  );
  const position = attempt.position.value;
  // A slice or wide turn carries the centres.
  const scheme = rules.coloursAfter(attempt.start, attempt.moves.value, editor.scheme.value);
  const hintFor = useSignal<Draft | undefined>(undefined);
  /** A solve that has just come with the puzzle is graded, and not an old game, until a move is made. */
  const gradesGame = useSignal(!isReview);
  const reviewed = useSignal<Shown | undefined>(undefined);
  const showsDistance = useSignal(false);

  useKnownAnswers();
  // Two tabs play one game, so that neither overwrites the other's.
  useLayoutEffect(() => effect(() => attempt.takeUp(records.of(attempt.start).game)), [attempt]);
  useLayoutEffect(() => {
    // A long proof would starve the short searches here. Solve takes it up where it left off.
    solver.stop();
    player.pause();
  }, []);

  const [distances, terms] = [usual.under(counting.rules.value), termsOf(counting)];
  const isPlaying = tab.value === "play";
  const wantsHint = isPlaying && hintFor.value === position;
  const measuring = useTask(
    (wantsHint || (isPlaying && showsDistance.value)) &&
      ((signal) => distances.measure(position, { time_limit: SECONDS_A_POSITION, signal })),
    [position, counting.key.value],
  );
  const distance = distances.of(position);
  const isSettled = !measuring.working || distance.range.is_exact;
  const hint = wantsHint && isSettled ? distance.moves[0] : undefined;

  const par = counting.par.value;
  const score = () =>
    counting.count(rules.length(puzzle, attempt.moves.value, counting.rules.value));
  const goal = goalView(puzzle, editor.scheme.value, editor.hasUsualGoal.value);
  const isWon = attempt.solved.value && attempt.moves.value.length > 0;
  const played = gradesGame.value ? attempt.moves.value : NO_MOVES;
  const shown = tab.value === "grade" ? reviewed.value : undefined;

  function show(chosen: Tab) {
    tab.value = chosen;
  }

  function make(moves: Move[]) {
    gradesGame.value = true;
    for (const move of moves) {
      distances.learnAfter(attempt.position.value, move);
      attempt.make(move);
      if (attempt.solved.value) return show("grade");
    }
    announce(t("{made}. {moves}.", { made: seriesOf(moves), moves: score() }));
  }

  function undo() {
    attempt.undo();
    announce(t("Back to {moves}.", { moves: score() }));
  }

  function play() {
    hintFor.value = undefined;
    show("play");
  }

  function restart() {
    attempt.restart();
    play();
  }

  useWindowKeys((event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || tab.value === "new") return;
    show("play");
    undo();
  }, true);

  // The control that led to another tab has gone with its own.
  useLayoutEffect(() => {
    const isLost = !document.activeElement?.closest("dialog :enabled, dialog canvas");
    if (isLost) document.querySelector<HTMLElement>(".practice [aria-pressed=true]")?.focus();
  }, [tab.value]);

  return (
    <Sheet
      title={isReview ? t("Review a solve") : t("Try it yourself")}
      holds="puzzle"
      onClose={onClose}
      aside={
        goal && (
          <figure class="practice-goal" data-testid="game-goal">
            <figcaption class="hint">{t("Goal")}</figcaption>
            {goal}
          </figure>
        )
      }
    >
      <Live
        position={shown?.position ?? position}
        scheme={shown?.scheme ?? scheme}
        lastStep={shown ? undefined : attempt.lastStep.value}
        next={hint === undefined ? undefined : [hint]}
        onMoves={isPlaying ? make : undefined}
      />
      {isWon && !shown && (
        <div class="sheet-over">
          <Finish label={t("Solved!")} />
        </div>
      )}
      <div class="sheet-panel card practice" data-tab={tab.value}>
        <Segmented
          label={t("Activity")}
          choices={[
            ["play", t("game::Play")],
            ["grade", t("Grade")],
            ["new", t("New puzzle")],
          ]}
          value={tab.value}
          onChange={show}
        />
        {(isPlaying || (tab.value === "grade" && played.length > 0)) && (
          <Score attempt={attempt} score={say(score())} par={par} />
        )}
        {isPlaying && counting.rules.value.auf && (
          <p class="hint">{t("Hints and distances count every U turn.")}</p>
        )}
        {isPlaying && (
          <>
            {MoveButtons && (
              <MoveButtons scheme={scheme} rules={counting.rules.value} onMoves={make} />
            )}
            <div class="sheet-row">
              <Button
                label={t("Hint")}
                look="primary"
                data-first
                disabled={attempt.solved.value}
                onClick={() => {
                  hintFor.value = position;
                }}
              />
              <Button
                label={t("How far?")}
                aria-pressed={showsDistance.value}
                onClick={() => {
                  showsDistance.value = !showsDistance.value;
                }}
              />
              <Button
                label={t("Undo")}
                icon="undo"
                repeats
                stacked
                disabled={!attempt.canUndo.value}
                onClick={undo}
              />
              <Button label={t("Start again")} icon="reset" stacked onClick={restart} />
            </div>
            <div role="status" data-testid="advice">
              {hint !== undefined && (
                <p>
                  <strong>
                    {t("{step}.", {
                      step: stepInWords(rules, position, [hint], scheme)[0],
                    })}
                  </strong>{" "}
                  {distance.range.is_exact
                    ? t("That starts a shortest solution{inMetric}.", {
                        inMetric: terms.inMetric,
                      })
                    : t(
                        "That starts the best solution found{inMetric}, which may not be the shortest.",
                        { inMetric: terms.inMetric },
                      )}{" "}
                </p>
              )}
              {(showsDistance.value || (wantsHint && distance.range.is_out_of_reach)) &&
                isSettled && <p>{distanceInWords(distance.range, terms)}</p>}
              {!wantsHint && !showsDistance.value && <p class="hint">{howToPlay()}</p>}
            </div>
            <Working task={measuring} label={t("Searching…")} />
          </>
        )}
        {tab.value === "grade" && (
          <Grade
            start={attempt.start}
            played={played}
            onShow={(picked) => {
              reviewed.value = picked;
            }}
            onAgain={restart}
            onOpened={() => {
              gradesGame.value = false;
            }}
          />
        )}
        {tab.value === "new" && <NewPuzzle onMade={play} />}
      </div>
    </Sheet>
  );
}

const TICK_MS = 250;

function Score({ attempt, score, par }: { attempt: Attempt; score: string; par?: number }) {
  const seconds = useSignal(0);
  useEffect(() => {
    const tick = () => {
      seconds.value = Math.floor(attempt.seconds);
    };
    const timer = setInterval(tick, TICK_MS);
    tick();
    return () => clearInterval(timer);
  }, [attempt]);

  return (
    <p class="score">
      <b data-testid="counter">{score}</b>
      {par && <span class="hint">{t("Sender’s par: {par}", { par })}</span>}
      <b role="timer" data-testid="timer">
        {Math.floor(seconds.value / 60)}:{`${seconds.value % 60}`.padStart(2, "0")}
      </b>
    </p>
  );
}
