import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Scan, Side } from "../../engine/messages";
import type { CubeDraft } from "../../model/edits";
import { SOLVED } from "../../model/faces";
import { Button } from "../Button";
import { useModel } from "../context";
import { Notice } from "./Notice";
import "./Ways.css";

type View = "scan" | "guided" | "goals" | "colours";

interface Props {
  cube: CubeDraft;
  onScan(scan: Scan): void;
  /** Asks for the net to show the start, or the goal. */
  onSide(side: Side): void;
}

/** The row above the cube: other ways to get it in, its goal and its colours. */
export function Ways({ cube, onScan, onSide }: Props) {
  const { rules, player } = useModel();
  const view = useSignal<View | undefined>(undefined);
  const views = useSignal<typeof import("./views") | undefined>(undefined);
  const failed = useSignal(false);
  const goalName = useMemo(() => {
    if (cube.goal === SOLVED) return undefined;
    return rules.patterns().find(({ stickers }) => stickers === cube.goal)?.name ?? "your own";
  }, [cube.goal]);

  async function open(next: View) {
    player.pause();
    if (next === "scan" || next === "guided") onSide("start");
    views.value ??= await import("./views").catch(() => undefined);
    failed.value = !views.value;
    view.value = next;
  }

  function close() {
    view.value = undefined;
  }

  const Views = views.value;
  return (
    <>
      <div class="ways">
        <Button label="Scan" icon="camera" look="quiet" onClick={() => open("scan")} />
        <Button label="Face by face" icon="face" look="quiet" onClick={() => open("guided")} />
        <Button
          label={goalName ? `Goal: ${goalName}` : "Goal"}
          icon="flag"
          look="quiet"
          iconOnly={goalName ? undefined : "when-narrow"}
          data-testid="cube-goal"
          data-chosen={goalName ? true : undefined}
          onClick={() => open("goals")}
        />
        <Button
          label="Colours"
          icon="drop"
          look="quiet"
          iconOnly="when-narrow"
          onClick={() => open("colours")}
        />
      </div>
      {failed.value && (
        <Notice text="That view could not be fetched. Check the connection, and reload." />
      )}
      {Views && view.value === "scan" && (
        <Views.Scanner
          onScan={(scan) => {
            close();
            onScan(scan);
          }}
          onPaint={() => open("guided")}
          onClose={close}
        />
      )}
      {Views && view.value === "guided" && <Views.Guided cube={cube} onClose={close} />}
      {Views && view.value === "goals" && (
        <Views.Goals
          cube={cube}
          onPaint={() => {
            close();
            onSide("goal");
          }}
          onClose={close}
        />
      )}
      {Views && view.value === "colours" && <Views.Colours onClose={close} />}
    </>
  );
}
