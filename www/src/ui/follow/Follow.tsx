import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { focusFirst, Sheet, useFirstFocus } from "../../controls/Sheet";
import type { Move } from "../../engine/messages";
import type { Model } from "../../model";
import { Attempt } from "../../model/practice/attempt";
import { type HandStep, stepsOf } from "../../model/steps";
import { seriesOf } from "../../model/words";
import { useWindowKeys } from "../../puzzles/keys";
import { useWrittenMoves } from "../MoveList";
import { usePlay } from "../play/withPlay";
import { useWakeLock } from "./wakeLock";
import "./Follow.css";

type Phase = "hold" | "steps" | "wrong";

/** The present step, and those after it that are shown. */
const STEPS_SHOWN = 5;

/** A solution for someone with the real puzzle in hand: how to hold it, then one step at a time. */
export function Follow({ onClose }: { onClose(): void }) {
  const model = useModel();
  const { editor, player, rules } = model;
  const [puzzle, moves, cursor] = [editor.puzzle.value, player.moves.value, player.cursor.value];
  const position = player.position.value;
  const { Live } = usePlay();
  const phase = useSignal<Phase>("hold");
  const steps = useMemo(() => stepsOf(rules, puzzle, moves), [puzzle, moves]);
  const slip = useMemo(() => new Attempt(rules, position), [position, phase.value]);

  useWakeLock();
  useLayoutEffect(() => player.pause(), []);

  const go = (to: Phase) => {
    if (to === "steps") player.begin();
    phase.value = to;
  };
  const makeSlip = (made: Move[]) => {
    for (const move of made) slip.make(move);
    announce(`Made ${seriesOf(made)}.`);
  };
  const [step] = stepsFrom(steps, cursor, 1);
  const isWrong = phase.value === "wrong";

  return (
    <Sheet title="Step by step" holds="puzzle" onClose={onClose}>
      <Live
        position={slip.position.value}
        scheme={player.scheme.value}
        lastStep={slip.lastStep.value ?? player.lastStep.value}
        next={phase.value === "steps" ? step?.moves.at(-1) : undefined}
        marks={isWrong ? [] : editor.marks("start")}
        onMoves={isWrong ? makeSlip : undefined}
      />
      {isWrong ? (
        <WrongMove slip={slip} onMoves={makeSlip} go={go} />
      ) : (
        <Steps steps={steps} holding={phase.value === "hold"} go={go} onDone={onClose} />
      )}
    </Sheet>
  );
}

/** The slider may have left the cursor inside a push; the first step is then what remains of it. */
function stepsFrom(steps: readonly HandStep[], cursor: number, count: number): HandStep[] {
  return steps
    .filter(({ from, moves }) => from + moves.length > cursor)
    .slice(0, count)
    .map((step) =>
      step.from < cursor
        ? { ...step, from: cursor, moves: step.moves.slice(cursor - step.from) }
        : step,
    );
}

interface StepsProps {
  steps: readonly HandStep[];
  holding: boolean;
  go(phase: Phase): void;
  onDone(): void;
}

function Steps({ steps, holding, go, onDone }: StepsProps) {
  const model = useModel();
  const { counting, player, rules } = model;
  const { howToHold, stepInWords } = usePlay();
  const panel = useFirstFocus();
  const written = useWrittenMoves();
  const [cursor, shorter] = [player.cursor.value, player.shorter.value];
  const coming = stepsFrom(steps, cursor, STEPS_SHOWN);
  const [step] = coming;
  const isOver = !step && (cursor > 0 || !model.solver.working.value);
  const number = steps.findLastIndex(({ from }) => from <= cursor) + 1;
  const [headline, detail] = !step
    ? ending(model)
    : holding
      ? howToHold(player.scheme.value)
      : stepInWords(rules, player.position.value, step.moves, player.scheme.value);

  function next() {
    if (step && holding) go("steps");
    else if (step) player.seek(cursor + step.moves.length);
  }
  function back() {
    const before = steps.findLast(({ from }) => from < cursor);
    if (before) player.seek(before.from);
    else go("hold");
  }
  useWindowKeys(({ key, altKey }) => {
    if (key === "ArrowRight" && !altKey) next();
    if (key === "ArrowLeft" && !altKey && !holding) back();
  }, true);

  return (
    <div class="sheet-panel card follow" ref={panel}>
      <div aria-live="polite">
        {shorter !== undefined && step && (
          <div class="follow-offer sheet-row">
            <p>
              Found: {counting.inWords(shorter)} from the start. This way has {player.left.value}{" "}
              left.
            </p>
            <Button
              label={cursor === 0 ? "Use it" : "Start again"}
              onClick={() => {
                player.restart();
                go("hold");
                focusFirst(panel.current);
              }}
            />
          </div>
        )}
      </div>
      <div class="follow-words" role="status" data-testid="step">
        <p class="hint">
          {step &&
            (holding
              ? `${counting.inWords(player.left.value)} to go`
              : `Step ${number} of ${steps.length}`)}
        </p>{" "}
        <h3>{headline}</h3> <p>{detail}</p>
      </div>
      <ol class="follow-coming" aria-label="This step and the next" data-testid="coming">
        {coming.map(({ from, moves }) => (
          <li key={from} aria-current={!holding && from === cursor ? "step" : undefined}>
            {written.slice(from, from + moves.length).join(" ")}
          </li>
        ))}
      </ol>
      <div class="sheet-row follow-next">
        <Button label="Back" icon="back" stacked disabled={holding} onClick={back} />
        <Button
          label={isOver ? "Done" : holding ? "Start" : "Next"}
          look="primary"
          data-first
          disabled={!step && !isOver}
          onClick={isOver ? onDone : next}
        />
      </div>
      <Button label="I made a wrong move" look="quiet" onClick={() => go("wrong")} />
    </div>
  );
}

/** No step is left, or none is known yet. */
function ending({ rules, player, solver, report }: Model): [string, string] {
  if (rules.isAtGoal(player.position.value)) return ["Solved!", "That was the last move."];
  if (player.moves.value.length > 0)
    return ["That was the last move", player.nearest.value?.message ?? "This is not the goal."];
  if (solver.working.value)
    return ["Finding a way from here…", "Close this to see the search, or to stop it."];
  return [report.value.headline, report.value.detail ?? ""];
}

interface WrongMoveProps {
  slip: Attempt;
  onMoves(moves: Move[]): void;
  go(phase: Phase): void;
}

function WrongMove({ slip, onMoves, go }: WrongMoveProps) {
  const model = useModel();
  const { player } = model;
  const panel = useFirstFocus();
  const { MoveButtons } = usePlay();
  const cursorBefore = useMemo(() => player.cursor.value, []);
  const made = slip.moves.value;

  return (
    <div class="sheet-panel card" ref={panel}>
      <h3 tabIndex={-1} data-first>
        Make the same move here
      </h3>
      <p class="hint">
        Go on until the screen matches your puzzle. Undo also takes back steps that you did not
        make.
      </p>
      {MoveButtons && <MoveButtons scheme={player.scheme.value} onMoves={onMoves} />}
      <div class="sheet-row">
        <Button
          label="Undo"
          icon="undo"
          stacked
          disabled={made.length === 0 && player.cursor.value === 0}
          onClick={() => {
            if (made.length > 0) slip.undo();
            else player.step(-1);
            announce("Took back one move.");
          }}
        />
        <Button
          label="Cancel"
          onClick={() => {
            player.seek(cursorBefore);
            go("steps");
          }}
        />
        <Button
          label="Solve from here"
          look="primary"
          onClick={() => {
            if (made.length > 0) {
              model.play(made);
              model.solve(model.editor.nearest.value);
            }
            go("hold");
          }}
        />
      </div>
    </div>
  );
}
