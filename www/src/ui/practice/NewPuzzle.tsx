import { useSignal } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import type { Activity } from "../../engine";
import { positionAt } from "../../model/practice/exact";
import { countedIn } from "../../model/practice/grade";
import { countOf } from "../../model/words";
import { useTask } from "../play/useTask";
import { Working } from "../play/Working";
import { usePlay } from "../play/withPlay";

export function NewPuzzle({ onMade }: { onMade(): void }) {
  const model = useModel();
  const { editor, counting, rules, distances } = model;
  const puzzle = editor.puzzle.value;
  const { exact } = usePlay();
  const furthest = exact.furthest(puzzle);
  const wanted = useSignal(Math.min(exact.usualDistance, furthest));
  /** Counts presses of the button, since the distance was last chosen. */
  const asked = useSignal(0);
  const progress = useSignal<{ tries: number; activity?: Activity }>({ tries: 1 });

  async function scramble(signal: AbortSignal) {
    const position = await positionAt(rules, distances, puzzle, wanted.value, {
      walking: exact,
      signal,
      onProgress(tries, answer) {
        progress.value = { tries, activity: answer?.activity };
      },
    });
    if (!position) return;
    onMade();
    editor.load(position, { scheme: editor.scheme.value });
    const distance = counting.inWords(wanted.value, counting.usual.value);
    announce(`Scrambled to exactly ${distance} from the goal.`);
  }

  const task = useTask(asked.value > 0 && scramble, [asked.value]);
  const { tries, activity } = progress.value;

  return (
    <>
      <Select
        label="Moves from the goal"
        choices={Array.from({ length: furthest }, (_, less) => [less + 1, `${less + 1}`] as const)}
        value={wanted.value}
        onChange={(distance) => {
          asked.value = 0;
          wanted.value = distance;
        }}
      />
      <p class="hint">
        The solver proves that no shorter way exists{countedIn(counting.usualUnit.value)}.{" "}
        {exact.limitInWords(furthest)}
      </p>
      <Button
        label={`Scramble to exactly ${wanted.value}`}
        look="primary"
        data-first
        disabled={task.working}
        onClick={() => asked.value++}
      />
      <Working
        task={task}
        label={`Try ${tries}: ${doing(activity)}…`}
        fraction={activity && "fraction" in activity ? activity.fraction : undefined}
      />
      <Button
        label="Scramble at random"
        icon="shuffle"
        onClick={() => {
          task.stop();
          model.scramble();
          onMade();
          announce("Scrambled.");
        }}
      />
    </>
  );
}

function doing(activity: Activity | undefined): string {
  if (activity?.kind === "checking") return `ruling out ${countOf(activity.length, "move")}`;
  return activity && "table" in activity ? `${activity.kind} a table` : "searching";
}
