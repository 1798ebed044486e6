import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { FileButton } from "../../../controls/FileButton";
import { Sheet } from "../../../controls/Sheet";
import { Slider } from "../../../controls/Slider";
import type { Scan } from "../../../engine/messages";
import { CENTRES, FACE_NAMES, FACES, type Face } from "../../../model/faces";
import { findFace } from "./findFace";
import { CENTRED, coloursIn, cssColour, type Frame, type Rgb } from "./frame";
import { Hold } from "./Hold";
import { readPhotos, useCamera } from "./sources";
import { stopAt, TOUR } from "./tour";
import { Viewfinder } from "./Viewfinder";
import "./Scanner.css";

interface Props {
  onScan(scan: Scan): void;
  /** The user would rather paint. */
  onPaint(): void;
  onClose(): void;
}

/** Collects nine colours from each face. Rust then reads all 54 together. */
export function Scanner({ onScan, onPaint, onClose }: Props) {
  const { rules } = useModel();
  const step = useSignal(0);
  const frame = useSignal(CENTRED);
  const taken = useSignal<Partial<Record<Face, Rgb[]>>>({});
  const photos = useSignal(new Map<number, ImageBitmap>());
  const mistake = useSignal("");
  const video = useRef<HTMLVideoElement>(null);
  const usesPhotos = photos.value.size > 0;
  const camera = useCamera(!usesPhotos);
  const photo = photos.value.get(step.value);
  const source = photo ?? camera.stream;

  useLayoutEffect(() => {
    frame.value = (photo && findFace(photo)) ?? frame.value;
  }, [photo]);

  function take() {
    const picture = photo ?? video.current;
    const colours = picture ? coloursIn(picture, frame.value) : [];
    mistake.value = colours.length > 0 ? "" : "The camera has no picture yet.";
    if (colours.length === 0) return;
    taken.value = { ...taken.value, [stopAt(step.value).face]: colours };
    step.value = Math.max(
      0,
      TOUR.findIndex(({ face }) => !taken.value[face]),
    );
    const seen = FACES.flatMap((face) => taken.value[face] ?? []);
    if (seen.length === 54) onScan(rules.scan(new Uint8Array(seen.flat())));
  }

  async function choose(files: File[]) {
    try {
      photos.value = new Map([...photos.value, ...(await readPhotos(files, step.value))]);
      mistake.value = "";
    } catch (error) {
      mistake.value = (error as Error).message;
    }
  }

  function adjust(part: Partial<Frame>) {
    frame.value = { ...frame.value, ...part };
  }

  return (
    <Sheet title="Scan your cube" onClose={onClose}>
      <Hold stickers={CENTRES} step={step.value} viewer="the camera" />
      {source ? (
        <div>
          <Viewfinder source={source} video={video} frame={frame.value} onMove={adjust} />
          <div class="scanner-sliders">
            <Slider
              label="Size"
              min={0.2}
              max={1}
              step={0.01}
              value={frame.value.side}
              onChange={(side) => adjust({ side })}
            />
            <Slider
              label="Tilt"
              min={-45}
              max={45}
              step={1}
              value={frame.value.degrees}
              onChange={(degrees) => adjust({ degrees })}
            />
          </div>
        </div>
      ) : (
        <div class="scanner-blank">
          <p role="status">
            {usesPhotos
              ? "Choose a photo of this face."
              : (camera.trouble ?? "Waiting for the camera…")}
          </p>
          <Button label="Paint it instead" onClick={onPaint} />
        </div>
      )}
      <fieldset class="scanner-faces" aria-label="Faces">
        {TOUR.map(({ face }, at) => (
          <button
            key={face}
            type="button"
            aria-label={`${FACE_NAMES[face]} face, ${taken.value[face] ? "taken" : "not taken"}`}
            aria-current={at === step.value ? "step" : undefined}
            onClick={() => {
              step.value = at;
            }}
          >
            {Array.from({ length: 9 }, (_, cell) => (
              <i key={cell} style={{ background: cssColour(taken.value[face]?.[cell]) }} />
            ))}
          </button>
        ))}
      </fieldset>
      <p class={mistake.value ? "sheet-note hint is-error" : "sheet-note hint"} role="status">
        {mistake.value ||
          `${source ? "Fit the frame to the face. " : ""}Pictures never leave this device.`}
      </p>
      <div class="sheet-actions">
        <FileButton
          label="Use photos"
          look={source ? "plain" : "primary"}
          hook="photos"
          accept="image/*"
          multiple
          onFiles={choose}
        />
        {source && <Button label="Take this face" icon="camera" look="primary" onClick={take} />}
      </div>
    </Sheet>
  );
}
