/** What the Scan sheet says at each step. */

import type { ScanProgress } from "../../../engine/messages";
import { sentences, t } from "../../../messages";
import type { Size } from "../../../model/faces";
import { colourWord } from "../../../model/scheme";
import type { ScanSoFar, View } from "./scanSoFar";

type Progress = ScanProgress | undefined;
type Shown = ScanSoFar["shown"]["value"];

function countOf(progress: Progress): number {
  return progress?.places.filter(({ face }) => face).length ?? 0;
}

export function standingOf(progress: Progress): string {
  return t("{count} of 6 faces taken.", { count: countOf(progress) });
}

export function requestOf(progress: Progress, shown: Shown): string {
  if (shown) return t("Fit the frame to the face");
  if (!progress || countOf(progress) === 0) return t("Show any face, any way up");
  const { next, places } = progress;
  if (next.step === "done") return t("Scanned.");
  if (next.step === "choose") return t("Which of these is on your cube?");
  const name = places[next.place]?.colour;
  if (next.step === "show") {
    return name
      ? t("Show the face with the {colour} centre", { colour: colourWord(name) })
      : t("Show a face not yet seen");
  }
  return name
    ? t("Show the face with the {colour} centre again", { colour: colourWord(name) })
    : t("Show the ringed face again");
}

export function adviceOn(
  progress: Progress,
  shown: Shown,
  view: View | undefined,
  size: Size,
): string {
  const step = progress?.next.step;
  const otherSize =
    size === 3 &&
    countOf(progress) === 0 &&
    t("For a 2×2×2, close this and choose that at the top.");
  if (shown && !shown.face)
    return sentences(
      t("No face was found in “{name}”.", { name: shown.photo.file.name }),
      otherSize,
    );
  if (step === "choose" && !shown) {
    return view
      ? t(
          "Several cubes have these faces. Press the two that meet as drawn, or show the camera a corner.",
        )
      : t("Several cubes have these faces. Press the two that meet as drawn.");
  }
  if (step === "retake") {
    return sentences(
      t("The ringed face is unclear, or does not fit the others."),
      view
        ? t("Tilt it out of any glare, and turn no layer.")
        : t("Frame it, or use another photo."),
    );
  }
  const face = view?.faces[0];
  if (face && !face.is_taken) return t("Hold it still.");
  if (face) {
    return sentences(
      t("Taken. Turn the whole cube to another face."),
      size === 2 && t("If two faces look alike, press Take this face for the second."),
    );
  }
  return sentences(
    otherSize || (view && t("Faces are taken by themselves, in any order.")),
    t("Pictures never leave this device."),
  );
}
