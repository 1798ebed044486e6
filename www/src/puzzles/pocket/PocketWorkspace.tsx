import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { useOpenForPictures } from "../../controls/givenPictures";
import { Notice } from "../../controls/Notice";
import { onDemand } from "../../controls/onDemand";
import { phrase, t } from "../../messages";
import { type Colour, solvedOf } from "../../model/faces";
import { Cube3D } from "../cube/Cube3D";
import { cleared, painted } from "../cube/edits";
import { ByCamera, ByHand } from "../cube/entry/ByHand";
import { cornerOf, useDoubts } from "../cube/entry/doubts";
import { lettersOn } from "../cube/entry/look";
import { Scanner } from "../cube/entry/Sheets";
import { useShades } from "../cube/entry/shades";
import { withSuggestions } from "../cube/entry/suggestions";
import { Net } from "../cube/Net";
import { Palette } from "../cube/Palette";
import { TURNING, twistOf } from "../cube/turns";
import { Sketch } from "../Sketch";
import { Stage } from "../Stage";
import { Tool, Tools } from "../Tools";
import { Ways } from "../Ways";
import type { PocketDraft } from "./turns";
import "../cube/CubeWorkspace.css";

const Guided = onDemand(async () => (await import("../cube/entry/Guided")).Guided);
const Colours = onDemand(async () => (await import("../cube/entry/Colours")).Colours);

const SOLVED = solvedOf(2);

export function PocketWorkspace(props: { position: PocketDraft; notices: ComponentChildren }) {
  const { position } = props;
  const model = useModel();
  const { editor, player, rules, settings, sheet } = model;
  const brush = useSignal<Colour>("U");
  const [stickers, scheme] = [position.start, player.scheme.value];
  const suggested = useMemo(() => withSuggestions(rules, stickers, position.kind), [stickers]);
  const letters = lettersOn(suggested, scheme, settings);
  const look = { scheme, letters, marks: editor.marks("start") };
  const doubts = useDoubts(position);

  useShades(settings);
  useOpenForPictures(position.kind, () => show("scan"));

  const pick = (colour: Colour) => {
    brush.value = colour;
  };
  const paint = (sticker: number, stroke?: symbol) => {
    model.edit((shown) => painted(shown, sticker, brush.value), stroke);
    doubts.settle(sticker);
  };
  const show = (name?: "scan" | "guided" | "colours") => {
    player.pause();
    sheet.value = name;
  };
  const clear = () => {
    editor.load(cleared(position), { scheme, cause: "discard" });
    announce(t("Cleared."));
  };

  return (
    <>
      <Ways>
        <ByCamera onClick={() => show("scan")} />
        <ByHand onClick={() => show("guided")} />
      </Ways>
      <Stage>
        <div class="cube-views">
          <Cube3D
            {...look}
            stickers={suggested}
            twist={twistOf(player.lastStep.value, TURNING * player.millisecondsAMove.value)}
            onPress={paint}
          />
          <p class="cube-hold hint">
            {model.focus.value === "answer"
              ? t("Top right corner: {top} on top, {front} in front", cornerOf(stickers, scheme))
              : t("Any colour may be on top")}
          </p>
          <Net
            {...look}
            stickers={stickers}
            suggested={suggested}
            doubts={doubts.marks}
            onPick={pick}
            onPaint={paint}
          />
        </div>
      </Stage>
      <div class="editing">
        <Palette {...{ stickers, scheme }} brush={brush.value} lettered={!!letters} onPick={pick} />
        <Tools>
          <Tool label={t("Colours")} icon="drop" onClick={() => show("colours")} />
          <Tool label={t("Clear")} icon="erase" onClick={clear} />
        </Tools>
        {position.goal !== SOLVED && (
          <Notice text={t("Goal: {goal}", { goal: phrase("goal::your own") })}>
            <Sketch draft={position} scheme={scheme} side="goal" label={t("Goal")} />
            <Button
              label={t("Aim for a solved cube")}
              onClick={() => model.edit(() => ({ ...position, goal: SOLVED }))}
            />
          </Notice>
        )}
        {doubts.notice && (
          <Notice text={doubts.notice.text}>
            <Button label={doubts.notice.button} onClick={doubts.notice.dismiss} />
          </Notice>
        )}
        {props.notices}
      </div>
      {sheet.value === "scan" && (
        <Scanner
          size={2}
          onScan={(scan) => doubts.accept(scan, { ...position, start: scan.stickers })}
          onPaint={() => show("guided")}
          onClose={() => show()}
        />
      )}
      {sheet.value === "guided" && <Guided cube={position} onClose={() => show()} />}
      {sheet.value === "colours" && <Colours hasCentres={false} onClose={() => show()} />}
    </>
  );
}
