import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useCamera } from "../../../controls/camera";
import { useModel } from "../../../controls/context";
import { FileButton } from "../../../controls/FileButton";
import { givenPictures, passOnPictures, useGivenPictures } from "../../../controls/givenPictures";
import { FRAME_PX, pixelsOf, readPicture } from "../../../controls/pixels";
import { Sheet } from "../../../controls/Sheet";
import { Slider } from "../../../controls/Slider";
import type { Scan } from "../../../engine/messages";
import { phrase, type Said, say, t } from "../../../messages";
import { causeOf } from "../../../messages/causes";
import type { Size } from "../../../model/faces";
import type { Frame } from "./frame";
import { Note } from "./Note";
import { Places, Strips } from "./ScanFaces";
import { SCANS } from "./scanSoFar";
import { adviceOn, requestOf, standingOf } from "./scanWords";
import { Viewfinder } from "./Viewfinder";
import "./tour.css";
import "./Scanner.css";

interface Props {
  size: Size;
  onScan(scan: Scan): void;
  /** The user would rather paint. */
  onPaint(): void;
  onClose(): void;
}

/** Longer than a double press, whose second half iOS does not tell from a first. */
const REST_MS = 600;
/** The least time from frame to frame. Steadiness is counted in frames. */
const FRAME_MS = 90;

const SEEN_ALREADY: Record<Size, Said> = {
  2: phrase("That looks like a face already taken. It is kept, in case two faces are alike."),
  3: phrase("That face is taken already. Show another."),
};

/** Hands pictures to the scanner, and shows what it finds and what it asks for. */
export function Scanner({ size, onScan, onPaint, onClose }: Props) {
  const { editor } = useModel();
  const scan = SCANS[size];
  const mistake = useSignal<Said | undefined>(undefined);
  /** Just after a press. The sheet neither takes another nor gives way to the page. */
  const resting = useSignal(false);
  const reading = useSignal(0);
  /** The user has moved the frame, so it stays on show over the faces that are found. */
  const isFraming = useSignal(false);
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef<ImageData | undefined>(undefined);
  const isReading = reading.value > 0 || givenPictures.value !== undefined;
  const camera = useCamera(!scan.usesPhotos.value && !isReading);
  const [progress, shown] = [scan.progress.value, scan.shown.value];
  const next = progress?.next;
  const source = shown?.photo.pixels ?? camera.stream;
  const view = source === camera.stream ? scan.view.value : undefined;
  const found = isFraming.value ? undefined : view?.faces[0];
  const isEmpty = !progress?.places.some(({ face }) => face);

  const report = (error: unknown) => {
    mistake.value = causeOf(error);
  };

  useEffect(() => {
    scan.colours = editor.scheme.value;
    scan.refresh().catch(report);
  }, []);

  useGivenPictures(editor.kind.value, choose);

  useEffect(() => {
    let isOn = camera.stream !== undefined;
    void (async () => {
      while (isOn) {
        const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
        const frame = video.current && (await pixelsOf(video.current, FRAME_PX).catch(() => null));
        if (frame && isOn) await scan.watch(frame).catch(report);
        latest.current = frame ?? undefined;
        await pause;
      }
      scan.view.value = undefined;
    })();
    return () => {
      isOn = false;
    };
  }, [camera.stream]);

  useEffect(() => {
    const timer = setTimeout(() => (resting.value = false), REST_MS);
    return () => clearTimeout(timer);
  }, [resting.value]);

  // What was said of one face is not said over the request for the next.
  useEffect(() => {
    if (camera.stream && !resting.value) mistake.value = undefined;
  }, [progress]);

  useEffect(() => {
    if (next?.step !== "done" || resting.value) return;
    void scan.startAgain();
    onScan(next.scan);
  }, [next?.step, resting.value]);

  function press(step: () => Promise<unknown>) {
    if (resting.value) return;
    resting.value = true;
    mistake.value = undefined;
    step().catch(report);
  }

  async function take() {
    const picture = shown?.photo.pixels ?? latest.current;
    if (!picture) mistake.value = phrase("The camera has no picture yet.");
    else if (!(await scan.take(picture, found?.outline))) mistake.value = SEEN_ALREADY[size];
    isFraming.value = false;
  }

  async function choose(files: File[]) {
    mistake.value = undefined;
    reading.value++;
    for (const file of files) {
      const { pixels, trouble } = await readPicture(file);
      if (pixels) await scan.addPhoto(file, pixels).catch(report);
      else mistake.value = trouble;
    }
    await scan.refresh().catch(report);
    reading.value--;
  }

  function adjust(part: Partial<Frame>) {
    scan.frame.value = { ...scan.frame.value, ...part };
    isFraming.value = true;
  }

  function startAgain() {
    mistake.value = undefined;
    scan
      .startAgain()
      .then(() => scan.refresh())
      .catch(report);
  }

  function absence(): string {
    if (isReading) return t("Reading the photos…");
    if (scan.usesPhotos.value) return t("Choose a photo of this face.");
    return say(camera.trouble ?? phrase("Waiting for the camera…"));
  }

  return (
    <Sheet title={t("Scan your cube")} onClose={onClose}>
      <div class="tour scanner">
        <p class="scanner-request" role="status" data-testid="hold">
          <span class="hint">{standingOf(progress)} </span>
          <strong>{requestOf(progress, shown)}</strong>
        </p>
        <div class="tour-face">
          {source ? (
            <Viewfinder
              {...{ size, source, video, view }}
              picture={shown?.photo.pixels ?? latest.current}
              frame={scan.frame.value}
              showsFrame={!found}
              onMove={adjust}
            />
          ) : (
            next?.step !== "choose" && (
              <div class="scanner-blank">
                <p role="status">{absence()}</p>
                <Button label={t("Paint it instead")} onClick={onPaint} />
              </div>
            )
          )}
          {next?.step === "choose" && !shown && (
            <Strips
              size={size}
              options={next.options}
              onChoose={(option) => press(() => scan.answer(option))}
            />
          )}
          {shown && isEmpty && (
            <Button
              label={t("It is a sliding puzzle")}
              onClick={() => {
                startAgain();
                passOnPictures([shown.photo.file]);
              }}
            />
          )}
        </div>
        <div class="tour-tools" data-unused={source ? undefined : true}>
          <Slider
            label={t("of a frame::Size")}
            min={0.1}
            max={1}
            step={0.01}
            value={scan.frame.value.side}
            onChange={(side) => adjust({ side })}
          />
          <Slider
            label={t("of a frame::Tilt")}
            min={-45}
            max={45}
            step={1}
            value={scan.frame.value.degrees}
            onChange={(degrees) => adjust({ degrees })}
          />
        </div>
        <Places
          size={size}
          progress={progress}
          framed={shown?.face}
          onRetake={(face) => scan.retake(face).catch(report)}
        />
        <Note
          text={mistake.value ? say(mistake.value) : adviceOn(progress, shown, view, size)}
          isError={Boolean(mistake.value)}
        />
        <div class="sheet-actions">
          <Button
            label={t("Start again")}
            icon="erase"
            look="quiet"
            stacked
            disabled={isReading || (isEmpty && !scan.usesPhotos.value)}
            onClick={startAgain}
          />
          <FileButton
            label={t("Use photos")}
            look={source || next?.step === "choose" ? "plain" : "primary"}
            hook="photos"
            accept="image/*"
            multiple
            onFiles={choose}
          />
          <Button
            label={t("Take this face")}
            look={source && (shown || isFraming.value) ? "primary" : "plain"}
            disabled={!source || resting.value}
            onClick={() => press(take)}
          />
        </div>
      </div>
    </Sheet>
  );
}
