import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useCamera } from "../../../controls/camera";
import { useModel } from "../../../controls/context";
import { FileButton } from "../../../controls/FileButton";
import { Sheet } from "../../../controls/Sheet";
import { Slider } from "../../../controls/Slider";
import type { Scan } from "../../../engine/messages";
import { phrase, type Said, say, sentences, t } from "../../../messages";
import { CENTRES, FACES, faceWord } from "../../../model/faces";
import { findFace } from "./findFace";
import { coloursIn, cssColour, type Frame, isSamePicture, type Rgb } from "./frame";
import { Hold } from "./Hold";
import { Note } from "./Note";
import { forget, frame, photos, step, taken } from "./scanSoFar";
import { readPhotos } from "./sources";
import { stopAt, TOUR } from "./tour";
import { Viewfinder } from "./Viewfinder";
import "./tour.css";
import "./Scanner.css";

interface Props {
  onScan(scan: Scan): void;
  /** The user would rather paint. */
  onPaint(): void;
  onClose(): void;
}

/** Longer than a double press, whose second half iOS does not tell from a first. */
const REST_MS = 600;

/** Collects nine colours from each face. Rust then reads all 54 together. */
export function Scanner({ onScan, onPaint, onClose }: Props) {
  const { rules } = useModel();
  const mistake = useSignal<Said | undefined>(undefined);
  /** Just after a face is taken. The sheet neither takes another nor gives way to the page. */
  const resting = useSignal(false);
  const video = useRef<HTMLVideoElement>(null);
  const usesPhotos = photos.value.size > 0;
  const camera = useCamera(!usesPhotos);
  const photo = photos.value.get(step.value);
  const source = photo ?? camera.stream;

  // A photo that is on show again keeps the frame that was fitted to it.
  const fitted = useRef(photo);
  useLayoutEffect(() => {
    if (photo && photo !== fitted.current) frame.value = findFace(photo) ?? frame.value;
    fitted.current = photo;
  }, [photo]);

  useEffect(() => {
    const timer = setTimeout(finishRest, resting.value ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [resting.value]);

  function finishRest() {
    resting.value = false;
    const seen = FACES.flatMap((face) => taken.value[face] ?? []);
    if (seen.length < 54) return;
    forget();
    onScan(rules.scan(new Uint8Array(seen.flat())));
  }

  function refusal(colours: Rgb[]): Said | undefined {
    if (colours.length === 0) return phrase("The camera has no picture yet.");
    const others = FACES.filter((face) => face !== stopAt(step.value).face);
    const twin = others.find((face) => isSamePicture(colours, taken.value[face] ?? []));
    return (
      twin &&
      phrase("That is the same picture as the {face} face. Show the next one.", {
        face: faceWord(twin),
      })
    );
  }

  function take() {
    if (resting.value) return;
    const picture = photo ?? video.current;
    const colours = picture ? coloursIn(picture, frame.value) : [];
    mistake.value = refusal(colours);
    if (mistake.value) return;
    resting.value = true;
    taken.value = { ...taken.value, [stopAt(step.value).face]: colours };
    const next = TOUR.findIndex(({ face }) => !taken.value[face]);
    if (next >= 0) step.value = next;
  }

  async function choose(files: File[]) {
    const read = await readPhotos(files, step.value);
    mistake.value = read.trouble;
    if (read.photos) photos.value = new Map([...photos.value, ...read.photos]);
  }

  function adjust(part: Partial<Frame>) {
    frame.value = { ...frame.value, ...part };
  }

  return (
    <Sheet title={t("Scan your cube")} onClose={onClose}>
      <div class="tour scanner">
        <Hold stickers={CENTRES} step={step.value} viewer="camera" />
        <div class="tour-face">
          {source ? (
            <Viewfinder source={source} video={video} frame={frame.value} onMove={adjust} />
          ) : (
            <div class="scanner-blank">
              <p role="status">
                {usesPhotos
                  ? t("Choose a photo of this face.")
                  : say(camera.trouble ?? phrase("Waiting for the camera…"))}
              </p>
              <Button label={t("Paint it instead")} onClick={onPaint} />
            </div>
          )}
        </div>
        <div class="tour-tools" data-unused={source ? undefined : true}>
          <Slider
            label={t("of a frame::Size")}
            min={0.2}
            max={1}
            step={0.01}
            value={frame.value.side}
            onChange={(side) => adjust({ side })}
          />
          <Slider
            label={t("of a frame::Tilt")}
            min={-45}
            max={45}
            step={1}
            value={frame.value.degrees}
            onChange={(degrees) => adjust({ degrees })}
          />
        </div>
        <fieldset class="scanner-faces" aria-label={t("Faces")}>
          {TOUR.map(({ face }, at) => (
            <button
              key={face}
              type="button"
              aria-label={
                taken.value[face]
                  ? t("{face} face, taken", { face: faceWord(face) })
                  : t("{face} face, not taken", { face: faceWord(face) })
              }
              aria-current={at === step.value ? "step" : undefined}
              onClick={() => {
                step.value = at;
                mistake.value = undefined;
              }}
            >
              {Array.from({ length: 9 }, (_, cell) => (
                <i key={cell} style={{ background: cssColour(taken.value[face]?.[cell]) }} />
              ))}
            </button>
          ))}
        </fieldset>
        <Note
          text={
            mistake.value
              ? say(mistake.value)
              : sentences(
                  source && t("Fit the frame to the face."),
                  t("Pictures never leave this device."),
                )
          }
          isError={Boolean(mistake.value)}
        />
        <div class="sheet-actions">
          <Button
            label={t("Start again")}
            icon="erase"
            look="quiet"
            stacked
            disabled={!usesPhotos && Object.keys(taken.value).length === 0}
            onClick={() => {
              forget();
              mistake.value = undefined;
            }}
          />
          <FileButton
            label={t("Use photos")}
            look={source ? "plain" : "primary"}
            hook="photos"
            accept="image/*"
            multiple
            onFiles={choose}
          />
          <Button
            label={t("Take this face")}
            look={source ? "primary" : "plain"}
            disabled={!source || resting.value}
            onClick={take}
          />
        </div>
      </div>
    </Sheet>
  );
}
