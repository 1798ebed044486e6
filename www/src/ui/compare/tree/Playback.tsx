import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { Select } from "../../../controls/Select";
import { sentences, t } from "../../../messages";
import { type Lesson, type Step, TRACE_NODES } from "../../../model/compare/tree";
import { PUZZLES } from "../../../puzzles";
import { Drawing } from "./Drawing";
import { OpenList } from "./OpenList";

/** In steps a second. */
const SPEEDS = [0.5, 1, 2, 4, 8, 16];

interface Props {
  lesson: Lesson;
  /** It outlives the lesson. */
  speed: Signal<number>;
  onProject(): void;
}

/** A lesson a step at a time, by hand or by itself. */
export function Playback({ lesson, speed, onProject }: Props) {
  const { editor } = useModel();
  const cursor = useSignal(0);
  const [isPlaying, isWhole] = [useSignal(false), useSignal(false)];
  const last = lesson.steps.length - 1;
  const place = Math.min(cursor.value, last);
  const step = lesson.steps[place] as Step;

  const seek = (to: number) => {
    isPlaying.value = false;
    cursor.value = Math.min(Math.max(to, 0), last);
  };
  const toggle = () => {
    if (cursor.value >= last) cursor.value = 0;
    isPlaying.value = !isPlaying.value;
  };
  const hasten = (by: number) => {
    speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value;
  };
  const toggleWhole = () => {
    isWhole.value = !isWhole.value;
  };
  const [back, on] = [() => seek(cursor.value - 1), () => seek(cursor.value + 1)];
  // A presenter's clicker sends Page Up and Page Down.
  useKeys({
    " ": toggle,
    arrowleft: back,
    arrowright: on,
    pageup: back,
    pagedown: on,
    home: () => seek(0),
    end: () => seek(last),
    "+": () => hasten(1),
    "-": () => hasten(-1),
    w: toggleWhole,
    f: onProject,
  });

  useEffect(() => {
    if (!isPlaying.value) return;
    const timer = setInterval(() => {
      if (cursor.value + 1 >= last) seek(last);
      else cursor.value++;
    }, 1000 / speed.value);
    return () => clearInterval(timer);
  }, [isPlaying.value, speed.value, last]);

  const { move, position } = step.node;
  const bound = lesson.boundAt(step);
  const { words } = PUZZLES[position.kind];
  const made = move === null ? null : words.instruction(move, editor.scheme.value);
  const counts = { place: place + 1, count: last + 1 };
  return (
    <>
      {/* Read out at every step of a fast playback, it would only fall behind. */}
      <p class="tree-caption" role="status" aria-live={isPlaying.value ? "off" : "polite"}>
        <span>
          {sentences(
            t("Step {place} of {count}.", counts),
            bound !== undefined && t("The bound is {bound}.", { bound }),
          )}
        </span>{" "}
        {sentences(
          lesson.inWords(step, made),
          place === last &&
            lesson.isCutShort &&
            t("The search goes on past these {count} nodes.", { count: TRACE_NODES }),
        )}
      </p>
      <Drawing lesson={lesson} step={step} isWhole={isWhole.value} />
      <OpenList lesson={lesson} step={step} />
      <div class="tree-steps">
        <Button
          label={isPlaying.value ? t("Pause") : t("Play")}
          icon={isPlaying.value ? "pause" : "play"}
          data-testid="tree-play"
          onClick={toggle}
        />
        <Button
          label={t("node::Previous")}
          aria-label={t("Previous node")}
          repeats
          icon="back"
          stacked
          disabled={place === 0}
          onClick={back}
        />
        <Button
          label={t("node::Next")}
          aria-label={t("Next node")}
          repeats
          icon="forward"
          stacked
          disabled={place === last}
          onClick={on}
        />
        <input
          type="range"
          aria-label={t("noun::Step")}
          max={last}
          value={place}
          aria-valuetext={t("node::{place} of {count}", counts)}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <Select
          label={t("Speed")}
          bare
          choices={SPEEDS.map((speed) => [speed, t("{speed, number}×", { speed })] as const)}
          value={speed.value}
          onChange={(chosen) => {
            speed.value = chosen;
          }}
        />
        <Button label={t("Whole tree")} aria-pressed={isWhole.value} onClick={toggleWhole} />
      </div>
      <p class="hint tree-legend">
        {lesson.legend} {t("× is cut off, = a duplicate, ✓ the goal.")}{" "}
        <span>{t("Keys: Space, ← →, + −, W for the whole tree, F for full screen.")}</span>
      </p>
    </>
  );
}

/** By their names in lower case. They leave alone any key that the control in focus has a use for. */
function useKeys(actions: Record<string, () => void>): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      const action = actions[key.toLowerCase()];
      // The tab that has just been pressed has no more use for Space.
      const users =
        key === " "
          ? "button:not(.compare-bar [aria-pressed=true]), select, dialog *"
          : "input, select, dialog *";
      const isUsed = target instanceof Element && target.matches(users);
      if (!action || isUsed || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [actions]);
}
