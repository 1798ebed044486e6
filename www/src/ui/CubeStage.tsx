import { useSignal } from "@preact/signals";
import { type CubeDraft, cleared, painted } from "../model/edits";
import { type Colour, partsOf } from "../model/faces";
import type { Player } from "../model/player";
import { colourName } from "../model/scheme";
import { Cube3D } from "../puzzles/cube/Cube3D";
import { Net } from "../puzzles/cube/Net";
import { Palette } from "../puzzles/cube/Palette";
import type { Twist } from "../puzzles/cube/scene";
import { announce } from "./Announcer";
import { Button } from "./Button";
import { useModel } from "./context";
import { Tools } from "./Tools";
import "./CubeStage.css";

/** A turn takes this much of its beat, and the rest is a pause in which to see the result. */
const TURNING = 0.7;

export function CubeStage({ cube }: { cube: CubeDraft }) {
  const model = useModel();
  const { editor, player } = model;
  const scheme = editor.scheme.value;
  const brush = useSignal<Colour>("U");

  function pick(colour: Colour) {
    brush.value = colour;
  }

  return (
    <>
      <div class="stage-puzzle">
        <div class="cube-views">
          <Cube3D stickers={cube.start} scheme={scheme} twist={twistOf(player)} />
          <p class="cube-hold hint">
            Hold {colourName(scheme, "U")} on top, {colourName(scheme, "F")} in front
          </p>
          <Net
            stickers={cube.start}
            scheme={scheme}
            marks={editor.marks("start")}
            onPick={pick}
            onPaint={(sticker, stroke) =>
              model.edit((shown) => painted(shown, sticker, brush.value), stroke)
            }
          />
        </div>
        <Palette stickers={cube.start} scheme={scheme} brush={brush.value} onPick={pick} />
      </div>
      <Tools>
        <Button
          label="Clear"
          icon="erase"
          look="quiet"
          iconOnly="when-narrow"
          onClick={() => {
            editor.load(cleared(cube), { scheme });
            announce("Cleared all but the centres.");
          }}
        />
      </Tools>
    </>
  );
}

function twistOf(player: Player): Twist | undefined {
  const step = player.lastStep.value;
  if (typeof step?.move !== "string") return undefined;
  const { face, quarters } = partsOf(step.move);
  return {
    face,
    quarters: step.undone ? -quarters : quarters,
    milliseconds: TURNING * player.millisecondsAMove.value,
  };
}
