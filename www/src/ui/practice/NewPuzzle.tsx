import { useSignal } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import type { Activity } from "../../engine";
import { t } from "../../messages";
import { countOfMoves } from "../../model/counting";
import { positionAt } from "../../model/practice/exact";
import { countedIn } from "../../model/practice/words";
import { useTask } from "../play/useTask";
import { Working } from "../play/Working";
import { usePlay } from "../play/withPlay";
import { UsualMetricNote } from "../UsualMetricNote";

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
    editor.loadStart(position);
    const distance = counting.count(wanted.value, counting.usual.value);
    announce(t("Scrambled to exactly {moves} from the goal.", { moves: distance }));
  }

  const task = useTask(asked.value > 0 && scramble, [asked.value]);
  const { tries, activity } = progress.value;

  return (
    <>
      <Select
        label={t("Moves from the goal")}
        choices={Array.from({ length: furthest }, (_, less) => [less + 1, `${less + 1}`] as const)}
        value={wanted.value}
        onChange={(distance) => {
          asked.value = 0;
          wanted.value = distance;
        }}
      />
      <p class="hint">
        {t("The solver proves that no shorter way exists{inMetric}.", {
          inMetric: countedIn(counting.usualAside.value),
        })}{" "}
        {exact.limitInWords(furthest)}
      </p>
      <UsualMetricNote say={(units) => t("These distances count {units}.", { units })} />
      <Button
        label={t("Scramble to exactly {distance}", { distance: wanted.value })}
        look="primary"
        data-first
        disabled={task.working}
        onClick={() => asked.value++}
      />
      <Working
        task={task}
        label={doing(tries, activity)}
        fraction={activity && "fraction" in activity ? activity.fraction : undefined}
      />
      <Button
        label={t("Scramble at random")}
        icon="shuffle"
        onClick={() => {
          task.stop();
          model.scramble();
          onMade();
          announce(t("Scrambled."));
        }}
      />
    </>
  );
}

function doing(tries: number, activity: Activity | undefined): string {
  if (activity?.kind === "checking")
    return t("Try {tries}: ruling out {moves}…", { tries, moves: countOfMoves(activity.length) });
  return activity && "table" in activity
    ? t("Try {tries}: getting a table…", { tries })
    : t("Try {tries}: searching…", { tries });
}
