import { useSignal } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { FileButton } from "../../controls/FileButton";
import { Segmented } from "../../controls/Segmented";
import { focusFirst, Sheet } from "../../controls/Sheet";
import { Slider } from "../../controls/Slider";
import { phrase, say, t } from "../../messages";
import { Board } from "./Board";
import { picture } from "./chosenPicture";
import type { Picture } from "./picture";

/** Sharp on any board, without keeping a whole photograph in memory. */
const LONGEST_SIDE_PX = 2048;

const SLIDERS = [
  { name: "zoom", label: phrase("Zoom"), min: 1, max: 4, step: 0.05 },
  { name: "x", label: phrase("crop::Across"), min: 0, max: 1, step: 0.02 },
  { name: "y", label: phrase("crop::Down"), min: 0, max: 1, step: 0.02 },
] as const;

/** Chooses and crops the picture, on the board as it is at its goal. */
export function PictureSheet({ onClose }: { onClose(): void }) {
  const board = useModel().editor.puzzle.value;
  const failure = useSignal<string | undefined>(undefined);
  const chosen = picture.value;
  if (board.kind !== "tiles") return null;

  function change(part: Partial<Picture>) {
    picture.value = chosen && { ...chosen, ...part };
  }

  async function take([file]: File[]) {
    if (!file) return;
    try {
      const image = await shrunk(file);
      picture.value = { image, zoom: 1, x: 0.5, y: 0.5, numbers: chosen?.numbers ?? true };
      failure.value = undefined;
      announce(t("The picture is on the tiles."));
    } catch {
      failure.value = t("{file} is not a picture that this browser can read. Try a JPEG or PNG.", {
        file: file.name,
      });
    }
  }

  return (
    <Sheet title={t("Picture tiles")} holds="puzzle" onClose={onClose}>
      <div class="sheet-puzzle">
        <Board
          label={t("The board at its goal")}
          grid={{ rows: board.rows, cols: board.cols, tiles: board.goal }}
          goal={board.goal}
          marks={[]}
          picture={chosen}
          controls={() => ({ disabled: true })}
        />
      </div>
      <div class="sheet-panel card">
        <div class="sheet-row">
          <FileButton
            label={chosen ? t("picture::Choose another") : t("Choose a picture")}
            look={chosen ? "plain" : "primary"}
            data-first
            hook="picture"
            accept="image/*"
            onFiles={take}
          />
          {chosen && (
            <Button
              label={t("Remove")}
              onClick={({ currentTarget }) => {
                picture.value = undefined;
                focusFirst(currentTarget.parentElement);
              }}
            />
          )}
        </div>
        {failure.value && (
          <p class="hint is-error" role="alert">
            {failure.value}
          </p>
        )}
        {chosen && (
          <>
            <div style={{ "--slider-label": "5.5rem" }}>
              {SLIDERS.map(({ name, label, ...range }) => (
                <Slider
                  key={name}
                  label={say(label)}
                  {...range}
                  value={chosen[name]}
                  onChange={(value) => change({ [name]: value })}
                />
              ))}
            </div>
            <Segmented
              label={t("Numbers")}
              choices={[
                ["shown", t("With numbers")],
                ["hidden", t("Without")],
              ]}
              value={chosen.numbers ? "shown" : "hidden"}
              onChange={(numbers) => change({ numbers: numbers === "shown" })}
            />
            <Button label={t("Done")} look="primary" onClick={onClose} />
          </>
        )}
        <p class="hint">
          {t("Your picture is cut into the tiles. It stays on this device, for this visit.")}
        </p>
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
