import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Board } from "../../puzzles/tiles/Board";
import type { Picture } from "../../puzzles/tiles/picture";
import { announce } from "../Announcer";
import { Button } from "../Button";
import { useModel } from "../context";
import { Sheet } from "../play/Sheet";
import { Segmented } from "../Segmented";
import { picture } from "./chosen";
import "./PictureSheet.css";

/** Sharp on any board, without keeping a whole photograph in memory. */
const LONGEST_SIDE_PX = 2048;

const SLIDERS = [
  { name: "zoom", label: "Zoom", min: 1, max: 4 },
  { name: "x", label: "Across", min: 0, max: 1 },
  { name: "y", label: "Down", min: 0, max: 1 },
] as const;

const NUMBERS = [
  ["shown", "With numbers"],
  ["hidden", "Without"],
] as const;

/** Chooses and crops the picture, on the board as it is at its goal. */
export function PictureSheet({ onClose }: { onClose(): void }) {
  const board = useModel().editor.puzzle.value;
  const chooser = useRef<HTMLInputElement>(null);
  const failure = useSignal<string | undefined>(undefined);
  const chosen = picture.value;
  if (board.kind !== "tiles") return null;

  function change(part: Partial<Picture>) {
    picture.value = chosen && { ...chosen, ...part };
  }

  async function take(file: File) {
    try {
      const image = await shrunk(file);
      picture.value = { image, zoom: 1, x: 0.5, y: 0.5, numbers: chosen?.numbers ?? true };
      failure.value = undefined;
      announce("The picture is on the tiles.");
    } catch {
      failure.value = `${file.name} is not a picture that this browser can read. Try a JPEG or PNG.`;
    }
  }

  return (
    <Sheet title="Picture tiles" onClose={onClose}>
      <div class="sheet-puzzle">
        <Board
          label="The board at its goal"
          grid={{ rows: board.rows, cols: board.cols, tiles: board.goal }}
          goal={board.goal}
          marks={[]}
          picture={chosen}
          controls={() => ({ disabled: true })}
        />
      </div>
      <div class="sheet-panel card">
        <input
          ref={chooser}
          hidden
          type="file"
          accept="image/*"
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) void take(file);
            // So that choosing the same file again is a change too.
            currentTarget.value = "";
          }}
        />
        <div class="sheet-row">
          <Button
            label={chosen ? "Choose another" : "Choose a picture"}
            look={chosen ? "plain" : "primary"}
            data-first
            onClick={() => chooser.current?.click()}
          />
          <Button
            label="Remove"
            disabled={!chosen}
            onClick={() => {
              picture.value = undefined;
            }}
          />
        </div>
        {failure.value && (
          <p class="hint is-error" role="alert">
            {failure.value}
          </p>
        )}
        {chosen && (
          <>
            <div>
              {SLIDERS.map(({ name, label, min, max }) => (
                <label key={name} class="crop-slider">
                  {label}
                  <input
                    type="range"
                    min={min}
                    max={max}
                    step={(max - min) / 50}
                    value={chosen[name]}
                    onInput={({ currentTarget }) => change({ [name]: currentTarget.valueAsNumber })}
                  />
                </label>
              ))}
            </div>
            <Segmented
              label="Numbers"
              choices={NUMBERS}
              value={chosen.numbers ? "shown" : "hidden"}
              onChange={(numbers) => change({ numbers: numbers === "shown" })}
            />
            <Button
              label="Done"
              look="primary"
              onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
            />
          </>
        )}
        <p class="hint">The picture stays on this device, for this visit.</p>
      </div>
    </Sheet>
  );
}

async function shrunk(file: File): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}
