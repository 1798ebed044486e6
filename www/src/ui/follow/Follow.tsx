import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Finish } from "../../controls/Finish";
import { Sheet, useFirstFocus } from "../../controls/Sheet";
import type { Move } from "../../engine/messages";
import { say, t } from "../../messages";
import type { Model } from "../../model";
import { Attempt } from "../../model/practice/attempt";
import type { Guided } from "../../model/records";
import { arrivalInWords } from "../../model/report";
import { type HandStep, stepsOf } from "../../model/steps";
import { seriesOf } from "../../model/words";
import { useWindowKeys } from "../../puzzles/keys";
import { useWrittenMoves } from "../MoveList";
import { usePlay } from "../play/withPlay";
import { Shortcut } from "./Shortcut";
import { WrongMove } from "./WrongMove";
import { useWakeLock } from "./wakeLock";
import "./Follow.css";

type Phase = "hold" | "steps" | "wrong";

/** The present step, and those after it that are shown. */
const STEPS_SHOWN = 5;

/** A solution for someone with the real puzzle in hand: how to hold it, then one step at a time. */
export function Follow({ onClose }: { onClose(): void }) {
  const model = useModel();
  const { editor, guide, player, rules } = model;
  const [puzzle, moves, cursor] = [editor.puzzle.value, player.moves.value, player.cursor.value];
  const position = player.position.value;
  const { Live } = usePlay();
  const phase = useSignal<Phase>(
    guide.place?.slip?.length ? "wrong" : cursor > 0 ? "steps" : "hold",
  );
  const steps = useMemo(() => stepsOf(rules, puzzle, moves), [puzzle, moves]);
  const slip = useMemo(() => {
    const attempt = new Attempt(rules, position, (game) => guide.keep(game?.moves));
    if (phase.value === "wrong") attempt.takeUp({ moves: guide.place?.slip ?? [], seconds: 0 });
    return attempt;
  }, [position, phase.value]);

  useWakeLock();

  const go = (to: Phase) => {
    if (to === "steps") player.choose(player.moves.value, player.cursor.value);
    phase.value = to;
  };
  const makeSlip = (made: Move[]) => {
    for (const move of made) slip.make(move);
    announce(t("Made {moves}.", { moves: seriesOf(made) }));
  };
  const [step] = stepsFrom(steps, cursor, 1);
  const isWrong = phase.value === "wrong";

  return (
    <Sheet title={t("Step by step")} holds="puzzle" onClose={onClose}>
      <Live
        position={slip.position.value}
        scheme={player.scheme.value}
        lastStep={slip.lastStep.value ?? player.lastStep.value}
        next={phase.value === "steps" ? step?.moves : undefined}
        marks={isWrong ? [] : editor.marks("start")}
        onMoves={isWrong ? makeSlip : undefined}
      />
      <div class="sheet-over" aria-live="polite">
        {!isWrong && step && <Shortcut />}
        {!isWrong && player.hasArrived.value && (
          <Finish label={arrivalInWords(editor.partialGoal.value !== undefined)} />
        )}
      </div>
      {isWrong ? (
        <WrongMove
          slip={slip}
          onMoves={makeSlip}
          onCancel={() => go("steps")}
          onSolve={() => go("hold")}
        />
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
  const { counting, guide, player, rules } = model;
  const { howToHold, stepInWords } = usePlay();
  const panel = useFirstFocus();
  const written = useWrittenMoves();
  const abandoned = useSignal<Guided | undefined>(undefined);
  const cursor = player.cursor.value;
  const coming = stepsFrom(steps, cursor, STEPS_SHOWN);
  const [step] = coming;
  const isOver = !step && (cursor > 0 || !model.solver.working.value);
  const number = steps.findLastIndex(({ from }) => from <= cursor) + 1;
  const [headline, detail] = !step
    ? ending(model)
    : holding
      ? howToHold(player.scheme.value, player.position.value)
      : stepInWords(rules, player.position.value, step.moves, player.scheme.value);

  function next() {
    if (step && holding) go("steps");
    else if (step) {
      abandoned.value = undefined;
      guide.seek(cursor + step.moves.length);
    }
  }
  function back() {
    const before = steps.findLast(({ from }) => from < cursor);
    if (before) guide.seek(before.from);
    else go("hold");
  }
  function restart() {
    abandoned.value = guide.place;
    player.restart();
    go("hold");
  }
  function undoRestart(place: Guided) {
    abandoned.value = undefined;
    guide.returnTo(place);
    go("steps");
  }
  const undoable = cursor === 0 && abandoned.value;
  useWindowKeys(({ key, altKey }) => {
    if (key === "ArrowRight" && !altKey) next();
    if (key === "ArrowLeft" && !altKey && !holding) back();
  }, true);

  return (
    <div class="sheet-panel card follow" data-holding={holding || undefined} ref={panel}>
      <div class="follow-words" role="status" data-testid="step">
        <p class="hint">
          {step &&
            (holding
              ? t("{moves} to go", { moves: counting.count(player.left.value) })
              : t("Step {number} of {count}", { number, count: steps.length }))}
        </p>{" "}
        <h3>{headline}</h3> <p>{detail}</p>
      </div>
      <ol class="follow-coming" aria-label={t("This step and the next")} data-testid="coming">
        {coming.map(({ from, moves }) => (
          <li key={from} aria-current={!holding && from === cursor ? "step" : undefined}>
            {written.slice(from, from + moves.length).join(" ")}
          </li>
        ))}
      </ol>
      <div class="sheet-row follow-next">
        <Button label={t("Back")} icon="back" stacked repeats disabled={holding} onClick={back} />
        <Button
          label={isOver ? t("Done") : holding ? t("Start") : t("Next")}
          look="primary"
          data-first
          repeats={!holding && !isOver}
          disabled={!step && !isOver}
          onClick={isOver ? onDone : next}
        />
      </div>
      <div class="sheet-row follow-slips">
        <Button label={t("I made a wrong move")} look="quiet" onClick={() => go("wrong")} />
        <Button
          label={undoable ? t("Undo") : t("Start again")}
          look="quiet"
          disabled={cursor === 0 && !undoable}
          onClick={() => (undoable ? undoRestart(undoable) : restart())}
        />
      </div>
    </div>
  );
}

/** No step is left, or none is known yet. */
function ending({ editor, counting, player, solver, report }: Model): [string, string] {
  const [length, nearest] = [player.length.value, player.nearest.value];
  if (player.hasArrived.value) {
    const { status, bounds } = report.value;
    const args = { moves: counting.count(length) };
    return [
      arrivalInWords(editor.partialGoal.value !== undefined),
      status === "optimal" && bounds?.upper === length
        ? t("This solution took {moves}. None is shorter.", args)
        : t("This solution took {moves}.", args),
    ];
  }
  if (player.moves.value.length > 0)
    return [
      t("That was the last move"),
      nearest ? say(nearest.without_moves) : t("This is not the goal."),
    ];
  if (solver.working.value)
    return [t("Finding a way from here…"), t("Close this to see the search, or to stop it.")];
  return [report.value.headline, report.value.detail ?? ""];
}
