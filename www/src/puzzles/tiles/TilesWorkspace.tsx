import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { useModel } from "../../controls/context";
import { onDemand } from "../../controls/onDemand";
import { Segmented } from "../../controls/Segmented";
import { useSheet } from "../../controls/useSheet";
import type { Side } from "../../engine/messages";
import { say, t } from "../../messages";
import { seriesOf } from "../../model/words";
import { Stage } from "../Stage";
import { Tool, Tools } from "../Tools";
import { Way, Ways } from "../Ways";
import { ArrangeBoard } from "./ArrangeBoard";
import { BoardSize, GoalChoice, GoalNote } from "./BoardChoices";
import type { Brush } from "./brushes";
import { picture } from "./chosenPicture";
import { swapped, type TilesDraft } from "./edits";
import { partsOfSlide } from "./grid";
import { PICTURE, PictureSheets, SCAN } from "./PictureSheets";
import { SlideBoard } from "./SlideBoard";
import "./TilesWorkspace.css";

const BoardTools = onDemand(async () => (await import("./BoardTools")).BoardTools);

type Mode = "slide" | Side;

/** Slower than this, a sliding tile seems to drift. */
const SLOWEST_SLIDE_MS = 220;

interface Props {
  position: TilesDraft;
  notices: ComponentChildren;
}

export function TilesWorkspace({ position: board, notices }: Props) {
  const model = useModel();
  const { editor, player } = model;
  const mode = useSignal<Mode>("slide");
  const brush = useSignal<Brush | undefined>(undefined);
  const [scan, pictures] = [useSheet(SCAN), useSheet(PICTURE)];
  const side: Side = mode.value === "goal" ? "goal" : "start";
  const choose = (chosen: Mode) => {
    mode.value = chosen;
    brush.value = undefined;
  };

  // A new puzzle, a search, or a solution in motion, is shown from its start, whatever was being edited.
  useLayoutEffect(() => {
    if (mode.value === "goal") choose("slide");
  }, [editor.loads.value, model.solves.value, player.cursor.value]);

  useLayoutEffect(() => {
    editor.isArranging.value = mode.value !== "slide";
    return () => {
      editor.isArranging.value = false;
    };
  }, [mode.value]);

  const view = {
    grid: { rows: board.rows, cols: board.cols, tiles: board[side] },
    goal: board.goal,
    marks: editor.marks(side),
    picture: picture.value,
  };
  const slideMs = Math.min(0.8 * player.millisecondsAMove.value, SLOWEST_SLIDE_MS);
  const hint = {
    slide: t("Drag or tap a tile, or use the arrow keys."),
    start: t("Drag any tile anywhere, or tap two to swap them."),
    goal: t("This is the goal. Drag any tile anywhere."),
  }[mode.value];

  return (
    <>
      <Ways>
        <Way
          label={t("Scan")}
          caption={t("From a photo")}
          icon="camera"
          leads
          data-testid="scan"
          onClick={scan.open}
        />
        <Way
          label={t("By hand")}
          caption={t("Move any tile")}
          icon="hand"
          data-testid="by-hand"
          onClick={() => {
            choose("start");
            announce(t("Drag any tile anywhere, or tap two to swap them."));
          }}
        />
      </Ways>
      <Stage
        key={`${editor.loads.value} ${side}`}
        style={{ "--slide": player.playing.value ? `${slideMs}ms` : undefined }}
      >
        {mode.value === "slide" ? (
          <SlideBoard
            {...view}
            onGrab={() => player.pause()}
            onSlide={(moves) => {
              const tiles = moves.map((move) => partsOfSlide(move).tile);
              model.slide(moves);
              announce(t("Slid {tiles}.", { tiles: seriesOf(tiles) }));
            }}
          />
        ) : (
          <ArrangeBoard
            {...view}
            isGoal={side === "goal"}
            brush={brush.value}
            onBrush={({ apply }, cell, chosen) =>
              model.edit((shown) => apply(model.rules, shown as TilesDraft, { side, cell, chosen }))
            }
            onSwap={(cell, other) => {
              model.edit((shown) => swapped(shown, side, cell, other));
              announce(t("Swapped."));
            }}
          />
        )}
      </Stage>
      <div class="editing" data-in-use={mode.value !== "slide" || undefined}>
        <p class="hint board-hint">{brush.value ? say(brush.value.hint) : hint}</p>
        <div class="board-bar">
          <Segmented
            label={t("Mode")}
            choices={[
              ["slide", t("mode::Slide")],
              ["start", t("Arrange")],
              ["goal", t("Goal")],
            ]}
            value={mode.value}
            onChange={choose}
          />
          {mode.value === "goal" ? <GoalChoice board={board} /> : <BoardSize board={board} />}
        </div>
        {mode.value !== "slide" && <BoardTools board={board} side={side} brush={brush} />}
        <Tools>
          <Tool label={t("Picture")} icon="picture" onClick={pictures.open} />
          {side === "start" && <GoalNote board={board} />}
        </Tools>
        {notices}
      </div>
      <PictureSheets />
    </>
  );
}
