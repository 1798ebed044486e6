import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Segmented } from "../../controls/Segmented";
import { Sheet } from "../../controls/Sheet";
import type { Draft, Move } from "../../engine/messages";
import { Attempt } from "../../model/practice/attempt";
import { countedIn, distanceInWords } from "../../model/practice/grade";
import { seriesOf } from "../../model/words";
import { useWindowKeys } from "../../puzzles/keys";
import { useKnownAnswers, useTask } from "../play/useTask";
import { Working } from "../play/Working";
import { usePlay } from "../play/withPlay";
import { UsualMetricNote } from "../UsualMetricNote";
import { Grade } from "./Grade";
import { NewPuzzle } from "./NewPuzzle";
import "./Practice.css";

const TABS = [
  ["play", "Play"],
  ["grade", "Grade"],
  ["new", "New puzzle"],
] as const;

type Tab = (typeof TABS)[number][0];

/** How long a hint or a distance may search before it settles for bounds. */
const SECONDS_A_POSITION = 2;

/** The editor's puzzle, played by hand. Its moves stay here, so the address keeps the start. */
export function Practice({ onClose }: { onClose(): void }) {
  const { editor, counting, solver, player, rules, distances } = useModel();
  const { Live, MoveButtons, howToPlay, stepInWords } = usePlay();
  const puzzle = editor.puzzle.value;
  const tab = useSignal<Tab>(rules.isAtGoal(puzzle) ? "new" : "play");
  const round = useSignal(0);
  const attempt = useMemo(() => new Attempt(rules, puzzle), [puzzle, round.value]);
  const position = attempt.position.value;
  const hintFor = useSignal<Draft | undefined>(undefined);
  const showsDistance = useSignal(false);

  useKnownAnswers();
  useLayoutEffect(() => {
    // A long proof would starve the short searches here. Solve takes it up where it left off.
    solver.stop();
    player.pause();
  }, []);

  const unit = counting.usualUnit.value;
  const isPlaying = tab.value === "play";
  const wantsHint = isPlaying && hintFor.value === position;
  const measuring = useTask(
    (wantsHint || (isPlaying && showsDistance.value)) &&
      ((signal) => distances.measure(position, { time_limit: SECONDS_A_POSITION, signal })),
    [position],
  );
  const distance = distances.of(position);
  const isSettled = !measuring.working || distance.range.is_exact;
  const hint = wantsHint && isSettled ? distance.moves[0] : undefined;

  /** A challenge is played in its sender's metric. */
  const par = counting.par.value;
  const measure = par ? counting.senders.value : counting.usual.value;
  const score = () =>
    counting.inWords(rules.length(puzzle, attempt.moves.value, measure.metric), measure);

  function show(chosen: Tab) {
    tab.value = chosen;
  }

  function make(moves: Move[]) {
    for (const move of moves) {
      distances.learnAfter(attempt.position.value, move);
      attempt.make(move);
      if (attempt.solved.value) return show("grade");
    }
    announce(`${seriesOf(moves)}. ${score()}.`);
  }

  function undo() {
    attempt.undo();
    announce(`Back to ${score()}.`);
  }

  function restart() {
    round.value++;
    hintFor.value = undefined;
    show("play");
  }

  useWindowKeys((event) => {
    if (isPlaying && event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
  }, true);

  // The control that led to another tab has gone with its own.
  useLayoutEffect(() => {
    const isLost = !document.activeElement?.closest("dialog :enabled, dialog canvas");
    if (isLost) document.querySelector<HTMLElement>(".practice [aria-pressed=true]")?.focus();
  }, [tab.value]);

  return (
    <Sheet title="Try it yourself" holds="puzzle" onClose={onClose}>
      <Live
        position={position}
        scheme={editor.scheme.value}
        lastStep={attempt.lastStep.value}
        next={hint}
        onMoves={isPlaying ? make : undefined}
      />
      <div class="sheet-panel card practice">
        <Segmented label="Activity" choices={TABS} value={tab.value} onChange={show} />
        {tab.value !== "new" && <Score attempt={attempt} score={score()} par={par} />}
        <UsualMetricNote what="Hints, distances and grades" />
        {isPlaying && (
          <>
            {MoveButtons && <MoveButtons scheme={editor.scheme.value} onMoves={make} />}
            <div class="sheet-row">
              <Button
                label="Hint"
                look="primary"
                data-first
                disabled={attempt.solved.value}
                onClick={() => {
                  hintFor.value = position;
                }}
              />
              <Button
                label="How far?"
                aria-pressed={showsDistance.value}
                onClick={() => {
                  showsDistance.value = !showsDistance.value;
                }}
              />
              <Button
                label="Undo"
                icon="undo"
                stacked
                disabled={attempt.moves.value.length === 0}
                onClick={undo}
              />
              <Button label="Start again" icon="reset" stacked onClick={restart} />
            </div>
            <div role="status" data-testid="advice">
              {hint !== undefined && (
                <p>
                  <strong>{stepInWords(rules, position, [hint], editor.scheme.value)[0]}.</strong>{" "}
                  {distance.range.is_exact
                    ? `That starts a shortest solution${countedIn(unit)}.`
                    : `That starts the best solution found${countedIn(unit)}, which may not be the shortest.`}{" "}
                </p>
              )}
              {showsDistance.value && isSettled && <p>{distanceInWords(distance.range, unit)}</p>}
              {!wantsHint && !showsDistance.value && <p class="hint">{howToPlay}</p>}
            </div>
            <Working task={measuring} label="Searching…" />
          </>
        )}
        {tab.value === "grade" && <Grade attempt={attempt} onAgain={restart} />}
        {tab.value === "new" && <NewPuzzle onMade={restart} />}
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
      {par && <span class="hint">Sender’s par: {par}</span>}
      <b role="timer" data-testid="timer">
        {Math.floor(seconds.value / 60)}:{`${seconds.value % 60}`.padStart(2, "0")}
      </b>
    </p>
  );
}
