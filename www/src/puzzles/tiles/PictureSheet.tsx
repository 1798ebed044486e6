import { useSignal } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { FileButton } from "../../controls/FileButton";
import { useGivenPictures } from "../../controls/givenPictures";
import { readPicture } from "../../controls/pixels";
import { Segmented } from "../../controls/Segmented";
import { focusFirst, Sheet } from "../../controls/Sheet";
import { Slider } from "../../controls/Slider";
import { phrase, type Said, say, t } from "../../messages";
import type { Look } from "../../model/pictures";
import { Board } from "./Board";
import { choosePicture, picture, removePicture } from "./chosenPicture";
import { canvasOf, UNCROPPED } from "./picture";
import { takePhoto } from "./scan/scanSoFar";
import { isMixedUp } from "./scan/sight";

const SLIDERS = [
  { name: "zoom", label: phrase("Zoom"), min: 1, max: 4, step: 0.05 },
  { name: "x", label: phrase("crop::Across"), min: 0, max: 1, step: 0.02 },
  { name: "y", label: phrase("crop::Down"), min: 0, max: 1, step: 0.02 },
] as const;

/** Chooses and crops a finished picture, on the board as it is at its goal. */
export function PictureSheet({ onScan, onClose }: { onScan(): void; onClose(): void }) {
  const { editor, pictures } = useModel();
  const board = editor.puzzle.value;
  const failure = useSignal<Said | undefined>(undefined);
  /** The picture just chosen, if it is no finished one but shows a puzzle. */
  const mixedUp = useSignal<{ id?: string; pixels: ImageData } | undefined>(undefined);
  const kept = pictures.shown.value;
  const chosen = picture.value;
  const puzzling = kept && kept.id === mixedUp.value?.id ? mixedUp.value.pixels : undefined;
  useGivenPictures("tiles", take);
  if (board.kind !== "tiles") return null;

  function change(part: Partial<Look>) {
    if (kept) pictures.adjust(kept.id, part);
  }

  async function take([file]: File[]) {
    if (!file) return;
    const { pixels, trouble } = await readPicture(file);
    failure.value = trouble;
    if (!pixels) return;
    // A scanned picture stays with the position that was scanned.
    if (kept && !kept.photo) removePicture(pictures, kept.id);
    void choosePicture(pictures, canvasOf(pixels), {
      ...UNCROPPED,
      numbers: chosen?.numbers ?? true,
    });
    announce(t("The picture is on the tiles."));
    const id = pictures.shown.value?.id;
    if (await isMixedUp(pixels).catch(() => false)) mixedUp.value = { id, pixels };
  }

  function scan() {
    if (kept && puzzling) {
      removePicture(pictures, kept.id);
      takePhoto({ pixels: puzzling });
    }
    onScan();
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
        {(puzzling || !chosen) && (
          <>
            <p role="status">
              {puzzling
                ? t("This looks like a puzzle that is mixed up.")
                : t(
                    "To solve a picture puzzle, scan it. Or cut a finished picture into these tiles.",
                  )}
            </p>
            <Button
              label={puzzling ? t("Solve that puzzle") : t("Scan your puzzle")}
              icon="camera"
              look="primary"
              data-testid="scan-instead"
              onClick={scan}
            />
          </>
        )}
        <div class="sheet-row">
          <FileButton
            label={chosen ? t("picture::Choose another") : t("Choose a finished picture")}
            data-first
            hook="picture"
            accept="image/*"
            onFiles={take}
          />
          {kept && chosen && (
            <Button
              label={t("Remove")}
              onClick={({ currentTarget }) => {
                removePicture(pictures, kept.id);
                focusFirst(currentTarget.parentElement);
              }}
            />
          )}
        </div>
        {failure.value && (
          <p class="hint is-error" role="alert">
            {say(failure.value)}
          </p>
        )}
        {chosen && (
          <>
            {!chosen.photo && (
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
            )}
            <Segmented
              label={t("Numbers")}
              choices={[
                ["shown", t("With numbers")],
                ["hidden", t("Without")],
              ]}
              value={chosen.numbers ? "shown" : "hidden"}
              onChange={(numbers) => change({ numbers: numbers === "shown" })}
            />
            <Button label={t("Done")} look={puzzling ? "plain" : "primary"} onClick={onClose} />
          </>
        )}
        <p class="hint">{t("The picture is kept with this puzzle, on this device only.")}</p>
      </div>
    </Sheet>
  );
}
