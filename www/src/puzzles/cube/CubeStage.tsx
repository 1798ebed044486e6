import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Notice } from "../../controls/Notice";
import type { Scan, Side } from "../../engine/messages";
import { type Colour, isCentre, placeOf } from "../../model/faces";
import { colourName } from "../../model/scheme";
import { Tools } from "../Tools";
import { Cube3D } from "./Cube3D";
import { type CubeDraft, cleared, painted } from "./edits";
import { useDoubts } from "./entry/doubts";
import { lettersOn } from "./entry/look";
import { useShades } from "./entry/shades";
import { faultOf, withSuggestions } from "./entry/suggestions";
import { Ways } from "./entry/Ways";
import { Net } from "./Net";
import { Palette } from "./Palette";
import { twistOf } from "./turns";
import "./CubeStage.css";

/** A turn takes this much of its beat, and the rest is a pause in which to see the result. */
const TURNING = 0.7;

export function CubeStage({ position: cube }: { position: CubeDraft }) {
  const model = useModel();
  const { editor, player, rules, settings, solver } = model;
  const scheme = player.scheme.value;
  const brush = useSignal<Colour>("U");
  /** Which of the two positions is on show, and takes the paint. */
  const side = useSignal<Side>("start");
  const isGoal = side.value === "goal";
  const stickers = cube[side.value];
  const isReal = editor.fault.value?.status !== "invalid";
  const doubts = useDoubts(stickers, isReal);
  const suggested = useMemo(() => withSuggestions(rules, stickers), [stickers]);
  const letters = useMemo(
    () => lettersOn(suggested, scheme, settings),
    [suggested, scheme, settings.get("letters")],
  );
  // The editor names only the first fault, and the start's come first.
  const goalIsUnchecked = isGoal && editor.fault.value?.side === "start";
  const marks = goalIsUnchecked
    ? (faultOf(rules, stickers, scheme)?.marks ?? [])
    : editor.marks(side.value);

  useShades(settings);
  // Another puzzle, a search and a step through its answer are all about the start.
  const isBusy = solver.working.value || player.cursor.value > 0;
  useLayoutEffect(showStart, [editor.loads.value]);
  useLayoutEffect(() => {
    if (isBusy) showStart();
  }, [isBusy]);

  function showStart() {
    side.value = "start";
  }

  function pick(colour: Colour) {
    brush.value = colour;
  }

  function paint(sticker: number, stroke?: symbol) {
    model.edit((shown) => {
      const draft = painted(shown, sticker, brush.value, side.value);
      if (shown.kind === "cube" && draft.kind === "cube")
        doubts.settle(sticker, shown.start, draft.start);
      return draft;
    }, stroke);
  }

  function accept(scan: Scan) {
    editor.edit({ draft: { ...cube, start: scan.stickers }, played: [], scheme: scan.colours });
    doubts.set(scan);
    announce("Scanned.");
  }

  return (
    <>
      <Ways
        cube={cube}
        onScan={accept}
        onSide={(next) => {
          if (next === "goal") player.restart();
          side.value = next;
        }}
      />
      {isGoal && (
        <Notice text="This is the goal. Paint the pattern to reach.">
          <Button label="Back to the cube" onClick={showStart} />
        </Notice>
      )}
      {doubts.sentence && (
        <Notice text={doubts.sentence}>
          <Button label={isReal ? "Looks right" : "OK"} onClick={() => doubts.set(undefined)} />
        </Notice>
      )}
      <div class="stage-puzzle">
        <div class="cube-views">
          <Cube3D
            stickers={suggested}
            scheme={scheme}
            twist={
              isGoal
                ? undefined
                : twistOf(player.lastStep.value, TURNING * player.millisecondsAMove.value)
            }
            letters={letters}
            marks={marks}
            onPress={(sticker) =>
              isCentre(sticker) ? pick(placeOf(sticker).face) : paint(sticker)
            }
          />
          <p class="cube-hold hint">
            Hold {colourName(scheme, "U")} on top, {colourName(scheme, "F")} in front
          </p>
          <Net
            stickers={stickers}
            suggested={suggested}
            scheme={scheme}
            marks={marks}
            doubts={doubts.marks}
            letters={letters}
            onPick={pick}
            onPaint={paint}
          />
        </div>
        <Palette
          stickers={stickers}
          scheme={scheme}
          brush={brush.value}
          lettered={Boolean(letters)}
          onPick={pick}
        />
      </div>
      <Tools>
        <Button
          label="Clear"
          icon="erase"
          look="quiet"
          stacked
          onClick={() => {
            if (isGoal) model.edit(() => cleared(cube, "goal"));
            else editor.load(cleared(cube), { scheme });
            announce("Cleared all but the centres.");
          }}
        />
      </Tools>
    </>
  );
}
