import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { onDemand } from "../../../controls/onDemand";
import type { Scan, Side } from "../../../engine/messages";
import { SOLVED } from "../../../model/faces";
import type { CubeDraft } from "../edits";
import "./Ways.css";

const Scanner = onDemand(async () => (await import("./Scanner")).Scanner);
const Guided = onDemand(async () => (await import("./Guided")).Guided);
const Goals = onDemand(async () => (await import("./Goals")).Goals);
const Colours = onDemand(async () => (await import("./Colours")).Colours);

type View = "scan" | "guided" | "goals" | "colours";

interface Props {
  cube: CubeDraft;
  onScan(scan: Scan): void;
  /** Asks for the net to show the start, or the goal. */
  onSide(side: Side): void;
}

/** The row above the cube: other ways to get it in, its goal and its colours. */
export function Ways({ cube, onScan, onSide }: Props) {
  const { rules, editor, player } = useModel();
  const view = useSignal<View | undefined>(undefined);
  // As it was chosen: a slice turn on the way shows it from another side.
  const { goal } = editor.puzzle.value;
  const goalName = useMemo(() => {
    if (goal === SOLVED) return undefined;
    return rules.patterns().find(({ stickers }) => stickers === goal)?.name ?? "your own";
  }, [goal]);

  function open(next: View) {
    player.pause();
    // Colours are chosen for the cube as it is held at the start.
    if (next === "colours" && player.scheme.value !== editor.scheme.value) player.seek(0);
    if (next === "scan" || next === "guided") onSide("start");
    view.value = next;
  }

  function close() {
    view.value = undefined;
  }

  return (
    <>
      <div class="ways">
        <Button label="Scan" icon="camera" look="quiet" onClick={() => open("scan")} />
        <Button label="Face by face" icon="face" look="quiet" onClick={() => open("guided")} />
        <Button
          label={goalName ? `Goal: ${goalName}` : "Goal"}
          icon="flag"
          look="quiet"
          stacked
          data-testid="cube-goal"
          data-chosen={goalName ? true : undefined}
          onClick={() => open("goals")}
        />
        <Button label="Colours" icon="drop" look="quiet" stacked onClick={() => open("colours")} />
      </div>
      {view.value === "scan" && (
        <Scanner
          onScan={(scan) => {
            close();
            onScan(scan);
          }}
          onPaint={() => open("guided")}
          onClose={close}
        />
      )}
      {view.value === "guided" && <Guided cube={cube} onClose={close} />}
      {view.value === "goals" && (
        <Goals
          cube={cube}
          onPaint={() => {
            close();
            onSide("goal");
          }}
          onClose={close}
        />
      )}
      {view.value === "colours" && <Colours onClose={close} />}
    </>
  );
}
