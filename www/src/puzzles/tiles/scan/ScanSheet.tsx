import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useModel } from "../../../controls/context";
import { givenPictures, useGivenPictures } from "../../../controls/givenPictures";
import { readPicture } from "../../../controls/pixels";
import { Sheet } from "../../../controls/Sheet";
import { phrase, type Said, say, t } from "../../../messages";
import { choosePicture } from "../chosenPicture";
import { canvasOf, UNCROPPED } from "../picture";
import { FinishedStep, GridStep } from "./GridStep";
import { NewPictureStep } from "./NewPictureStep";
import { OrderStep } from "./OrderStep";
import { PhotoStep } from "./PhotoStep";
import {
  assembly,
  forget,
  found,
  type Photo,
  photo,
  setFinished,
  step,
  takePhoto,
} from "./scanSoFar";
import { disorderIn, MOST_PICTURES } from "./sight";
import "./ScanSheet.css";

interface Props {
  /** The user would rather cut a finished picture onto the board on show. */
  onPicture(): void;
  onClose(): void;
}

/** From a photo to a puzzle in three steps: take it, check its grid, and check the order of its tiles. */
export function ScanSheet({ onPicture, onClose }: Props) {
  const { pictures } = useModel();
  const mistake = useSignal<Said | undefined>(undefined);
  const isOpening = useSignal(false);
  /** A picture that came after the photo, and may be meant either way. */
  const second = useSignal<Photo | undefined>(undefined);
  useGivenPictures("tiles", open);
  useLayoutEffect(() => {
    mistake.value = undefined;
  }, [photo.value, step.value]);

  async function photosIn(files: File[]): Promise<Photo[]> {
    mistake.value = undefined;
    if (files.length > MOST_PICTURES) {
      mistake.value = phrase("Choose one picture of the puzzle, and at most one of it finished.");
      return [];
    }
    const photos: Photo[] = [];
    for (const file of files) {
      const { pixels, trouble } = await readPicture(file);
      mistake.value = trouble;
      if (!pixels) return [];
      photos.push({ pixels, file });
    }
    return photos;
  }

  async function open(files: File[]) {
    isOpening.value = true;
    const [one, other] = await photosIn(files);
    if (one) second.value = undefined;
    if (one && other) await takePair(one, other);
    else if (one && photo.value) second.value = one;
    else if (one) takePhoto(one);
    isOpening.value = false;
  }

  async function openFinished(files: File[]) {
    const [one] = await photosIn(files);
    if (one) setFinished(one.pixels);
  }

  function cut() {
    const pixels = photo.value?.pixels;
    if (pixels) void choosePicture(pictures, canvasOf(pixels), { ...UNCROPPED, numbers: true });
    forget();
    onPicture();
  }

  const alerts = mistake.value && (
    <p class="hint is-error" role="alert">
      {say(mistake.value)}
    </p>
  );

  return (
    <Sheet title={t("Scan your puzzle")} holds="puzzle" onClose={onClose}>
      {!photo.value ? (
        <PhotoStep
          isOpening={isOpening.value || givenPictures.value !== undefined}
          alerts={alerts}
          onFiles={open}
          onTrouble={(said) => {
            mistake.value = said;
          }}
          onPicture={cut}
        />
      ) : second.value ? (
        <NewPictureStep
          picture={second.value}
          alerts={alerts}
          onDone={() => {
            second.value = undefined;
            mistake.value = undefined;
          }}
        />
      ) : step.value === "finished" ? (
        <FinishedStep alerts={alerts} />
      ) : step.value === "order" && found.value && assembly.value ? (
        <OrderStep
          found={found.value}
          assembled={assembly.value}
          alerts={alerts}
          onFinished={openFinished}
          onDone={onClose}
        />
      ) : (
        <GridStep photo={photo.value} alerts={alerts} onPicture={cut} />
      )}
    </Sheet>
  );
}

/** The one whose tiles are more in order is the finished picture. */
async function takePair(one: Photo, other: Photo): Promise<void> {
  const [first, second] = await Promise.all(
    [one, other].map(({ pixels }) => disorderIn(pixels).catch(() => 0)),
  );
  if ((second ?? 0) > (first ?? 0)) takePhoto(other, one.pixels);
  else takePhoto(one, other.pixels);
}
