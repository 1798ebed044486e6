import { useSignal, useSignalEffect } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { onDemand } from "../../controls/onDemand";
import { Segmented } from "../../controls/Segmented";
import { useSwitch } from "../../controls/useSwitch";
import type { Side } from "../../engine/messages";
import { seriesOf } from "../../model/words";
import { Tools } from "../Tools";
import { ArrangeBoard } from "./ArrangeBoard";
import { BoardSize, GoalChoice, GoalNote } from "./BoardChoices";
import { picture } from "./chosenPicture";
import { swapped, type TilesDraft } from "./edits";
import { SlideBoard } from "./SlideBoard";
import "./TilesStage.css";

const PictureSheet = onDemand(async () => (await import("./PictureSheet")).PictureSheet);

type Mode = "slide" | Side;

const MODES = [
  ["slide", "Slide"],
  ["start", "Arrange"],
  ["goal", "Goal"],
] as const;

const HINTS: Record<Mode, string> = {
  slide: "Drag or tap a tile, or use the arrow keys.",
  start: "Drag any tile anywhere, or tap two to swap them.",
  goal: "This is the goal. Drag any tile anywhere.",
};

/** Slower than this, a sliding tile seems to drift. */
const SLOWEST_SLIDE_MS = 220;

export function TilesStage({ position: board }: { position: TilesDraft }) {
  const model = useModel();
  const { editor, player } = model;
  const mode = useSignal<Mode>("slide");
  const pictures = useSwitch();
  const side: Side = mode.value === "goal" ? "goal" : "start";

  // A new puzzle, or a solution in motion, is shown from its start, whatever was being edited.
  useSignalEffect(() => {
    editor.loads.value;
    player.cursor.value;
    if (mode.peek() === "goal") mode.value = "slide";
  });

  const view = {
    grid: { rows: board.rows, cols: board.cols, tiles: board[side] },
    goal: board.goal,
    marks: editor.marks(side),
    picture: picture.value,
  };
  const slideMs = Math.min(0.8 * player.millisecondsAMove.value, SLOWEST_SLIDE_MS);

  return (
    <>
      <div class="board-bar">
        <Segmented
          label="Mode"
          choices={MODES}
          value={mode.value}
          onChange={(chosen) => {
            mode.value = chosen;
          }}
        />
        <p class="hint">{HINTS[mode.value]}</p>
        {mode.value === "goal" ? <GoalChoice board={board} /> : <BoardSize board={board} />}
      </div>
      <div
        key={`${editor.loads.value} ${side}`}
        class="stage-puzzle"
        style={{ "--slide": player.playing.value ? `${slideMs}ms` : undefined }}
      >
        {mode.value === "slide" ? (
          <SlideBoard
            {...view}
            onGrab={() => player.pause()}
            onSlide={(tiles) => {
              model.play(tiles);
              announce(`Slid ${seriesOf(tiles)}.`);
            }}
          />
        ) : (
          <ArrangeBoard
            {...view}
            label={side === "goal" ? "Goal" : "Board"}
            onSwap={(cell, other) => {
              model.edit((shown) => swapped(shown, side, cell, other));
              announce("Swapped.");
            }}
          />
        )}
      </div>
      <Tools>
        <Button label="Picture" icon="picture" look="quiet" stacked onClick={pictures.open} />
        {side === "start" && <GoalNote board={board} />}
      </Tools>
      {pictures.isOpen && <PictureSheet onClose={pictures.close} />}
    </>
  );
}
