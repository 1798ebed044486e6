import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { useOpenForPictures } from "../../controls/givenPictures";
import { Notice } from "../../controls/Notice";
import type { Scan, Side } from "../../engine/messages";
import { phrase, t } from "../../messages";
import { type Colour, IGNORED, isCentre, placeOf, SOLVED, UNKNOWN } from "../../model/faces";
import { colourOf } from "../../model/scheme";
import { nameOfGoal } from "../../model/stages";
import { Stage } from "../Stage";
import { Tool, Tools } from "../Tools";
import { Ways } from "../Ways";
import { Cube3D } from "./Cube3D";
import { type CubeDraft, cleared, painted, withGoalDrawn } from "./edits";
import { ByCamera, ByHand } from "./entry/ByHand";
import { useDoubts } from "./entry/doubts";
import { lettersOn } from "./entry/look";
import { type CubeSheet, Sheets } from "./entry/Sheets";
import { useShades } from "./entry/shades";
import { faultOf, withSuggestions } from "./entry/suggestions";
import { goalAfterScan } from "./keptGoal";
import { Net } from "./Net";
import { Palette } from "./Palette";
import { TURNING, twistOf } from "./turns";
import "./CubeWorkspace.css";

interface Props {
  position: CubeDraft;
  notices: ComponentChildren;
}

export function CubeWorkspace({ position: cube, notices }: Props) {
  const model = useModel();
  const { editor, player, rules, settings } = model;
  const scheme = player.scheme.value;
  const brush = useSignal<Colour>("U");
  /** Which of the two positions is on show, and takes the paint. */
  const side = useSignal<Side>("start");
  const isGoal = side.value === "goal";
  const partial = editor.partialGoal.value;
  const stickers = (isGoal ? withGoalDrawn(rules, cube) : cube)[side.value];
  const paintInUse = brush.value === IGNORED && !isGoal ? UNKNOWN : brush.value;
  const doubts = useDoubts(cube);
  const suggested = useMemo(
    () => (stickers.includes(IGNORED) ? stickers : withSuggestions(rules, stickers)),
    [stickers],
  );
  const letters = useMemo(
    () => lettersOn(suggested, scheme, settings),
    [suggested, scheme, settings.get("letters")],
  );
  // The editor names only the first fault, and the start's come first.
  const goalIsUnchecked = isGoal && editor.fault.value?.side === "start";
  const marks = goalIsUnchecked
    ? (faultOf(rules, stickers.replaceAll(IGNORED, UNKNOWN), scheme)?.marks ?? [])
    : editor.marks(side.value);

  useShades(settings);
  useOpenForPictures(cube.kind, () => open("scan"));
  // Another puzzle, a search and a step through its answer are all about the start.
  const isUnderWay = player.cursor.value > 0;
  useLayoutEffect(showStart, [editor.loads.value, model.solves.value]);
  useLayoutEffect(() => {
    if (isUnderWay) showStart();
  }, [isUnderWay]);

  // As it was chosen: a slice turn on the way shows it from another side.
  const { goal } = editor.puzzle.value;
  const pattern = useMemo(() => rules.patterns().find(({ stickers }) => stickers === goal), [goal]);
  const goalInWords =
    goal === SOLVED
      ? undefined
      : t("Goal: {goal}", {
          goal: partial
            ? nameOfGoal(partial, editor.scheme.value)
            : (pattern?.coded ?? phrase("goal::your own")),
        });

  const keptInWords =
    partial &&
    editor.reading.value?.keepsGoal &&
    t("Goal kept: {goal}", { goal: nameOfGoal(partial, editor.scheme.value) });

  function showStart() {
    side.value = "start";
  }

  function pick(colour: Colour) {
    brush.value = colour;
  }

  function paint(sticker: number, stroke?: symbol) {
    model.edit((shown) => {
      const from = isGoal ? withGoalDrawn(rules, shown as CubeDraft) : shown;
      const next = painted(from, sticker, paintInUse, side.value);
      return next === from ? shown : next;
    }, stroke);
    if (!isGoal) doubts.settle(sticker);
  }

  function accept(scan: Scan) {
    const kept =
      partial && goalAfterScan(rules, { it: partial, scheme: editor.scheme.value }, scan);
    doubts.accept(scan, kept ?? { kind: cube.kind, start: scan.stickers, goal: `${goal}` });
  }

  function open(name: CubeSheet) {
    player.pause();
    // Colours are chosen for the cube as it is held at the start.
    if (name === "colours" && player.scheme.value !== editor.scheme.value) player.seek(0);
    if (name === "scan" || name === "guided") showStart();
    model.sheet.value = name;
  }

  function clear() {
    if (isGoal) model.edit(() => cleared(cube, "goal"));
    else editor.load(cleared(cube), { scheme, cause: "discard" });
    announce(t("Cleared all but the centres."));
  }

  return (
    <>
      <Ways>
        <ByCamera onClick={() => open("scan")} />
        <ByHand onClick={() => open("guided")} />
      </Ways>
      <Stage>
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
            {t("Hold {top} on top, {front} in front", {
              top: colourOf(scheme, "U"),
              front: colourOf(scheme, "F"),
            })}
            {goalInWords && <b data-testid="goal-name">{keptInWords || goalInWords}</b>}
          </p>
          <Net
            stickers={stickers}
            suggested={suggested}
            scheme={scheme}
            marks={marks}
            doubts={isGoal ? [] : doubts.marks}
            letters={letters}
            onPick={pick}
            onPaint={paint}
          />
        </div>
      </Stage>
      <div class="editing">
        <Palette
          stickers={stickers}
          scheme={scheme}
          brush={paintInUse}
          ignores={isGoal}
          isPartial={partial !== undefined}
          lettered={Boolean(letters)}
          onPick={pick}
        />
        <Tools>
          <Tool
            label={t("Goal")}
            icon="flag"
            data-testid="cube-goal"
            aria-label={goalInWords}
            data-chosen={goalInWords && true}
            onClick={() => open("goals")}
          />
          <Tool label={t("Colours")} icon="drop" onClick={() => open("colours")} />
          <Tool label={t("Clear")} icon="erase" onClick={clear} />
        </Tools>
        {isGoal ? (
          <div class="goal-notices">
            <Notice text={t("This is the goal. Paint the pattern to reach.")}>
              <Button label={t("Back to the cube")} onClick={showStart} />
            </Notice>
            {stickers.includes(UNKNOWN) && (
              <Notice text={t("Some of its stickers are empty.")}>
                <Button
                  label={t("The rest does not matter")}
                  onClick={() =>
                    model.edit(() => ({ ...cube, goal: stickers.replaceAll(UNKNOWN, IGNORED) }))
                  }
                />
              </Notice>
            )}
          </div>
        ) : (
          doubts.notice && (
            <Notice text={doubts.notice.text}>
              <Button label={doubts.notice.button} onClick={doubts.notice.dismiss} />
            </Notice>
          )
        )}
        {notices}
      </div>
      <Sheets
        cube={cube}
        onScan={accept}
        onPaintGoal={() => {
          player.seek(0);
          side.value = "goal";
        }}
      />
    </>
  );
}
