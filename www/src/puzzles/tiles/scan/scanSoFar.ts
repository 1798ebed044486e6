/** The scan in progress. It outlasts its sheet, so that closing that by mistake loses nothing. */

import { batch, computed, signal } from "@preact/signals";
import type { BoardScan, Fault, Hints, Quad } from "../../../engine/messages";
import { askScanner } from "../../../engine/scanner";
import { BLANK } from "../grid";
import { canvasOf } from "../picture";
import { type Assembly, assemblyOf } from "./assembly";
import { edgeOf } from "./outline";

export interface Photo {
  pixels: ImageData;
  /** Nothing for one from the camera. */
  file?: File;
}

export interface Found {
  scan: BoardScan;
  /** The board seen straight on. */
  image: HTMLCanvasElement;
}

/** A grid as it is drawn over a picture. */
export interface Fit {
  outline: Quad;
  size: [rows: number, cols: number];
  blank?: number;
}

export const photo = signal<Photo | undefined>(undefined);
export const finished = signal<ImageData | undefined>(undefined);
export const step = signal<"grid" | "order" | "finished">("grid");
export const isReading = signal(false);
/** What the last reading gave. */
export const found = signal<Found | undefined>(undefined);
/** A reading that ended with neither was cut short, and is worth another try. */
export const fault = signal<Fault | undefined>(undefined);
export const assembly = signal<Assembly | undefined>(undefined);

const hints = signal<Hints>({});
/** The last that succeeded. Its grid stays on show while another is read, or if that fails. */
const lastScan = signal<BoardScan | undefined>(undefined);

const USUAL_SIZE: Fit["size"] = [3, 3];
/** Of the board's longer side, and at most of a tile's: sharp on any screen. */
const [BOARD_PX, TILE_PX] = [1280, 320];

export const fit = computed<Fit | undefined>(() => {
  const [said, scan] = [hints.value, lastScan.value];
  return (
    photo.value && {
      outline: said.outline ?? scan?.outline ?? edgeOf(photo.value.pixels),
      size: said.size ?? (scan ? [scan.rows, scan.cols] : USUAL_SIZE),
      blank: said.blank ?? found.value?.scan.start.indexOf(BLANK),
    }
  );
});

export const finishedOutline = computed<Quad | undefined>(
  () =>
    finished.value &&
    (hints.value.finished_outline ?? found.value?.scan.finished_outline ?? edgeOf(finished.value)),
);

export function go(to: typeof step.value): void {
  step.value = to;
}

export function forget(): void {
  batch(() => {
    for (const part of [photo, finished, found, fault, assembly, lastScan]) part.value = undefined;
    hints.value = {};
    step.value = "grid";
  });
}

export function takePhoto(taken: Photo, itsFinished?: ImageData): void {
  batch(() => {
    forget();
    [photo.value, finished.value] = [taken, itsFinished];
  });
  void read();
}

export function setFinished(pixels: ImageData | undefined): void {
  finished.value = pixels;
  correct({ finished_outline: undefined });
}

/** Reads the photo again, with what the user has said about it. */
export function correct(said: Hints): void {
  hints.value = { ...hints.value, ...said };
  void read();
}

/** One reading at a time. Of the corrections made during it, only the last is read. */
async function read(): Promise<void> {
  if (isReading.value) return;
  isReading.value = true;
  const asked = () => [photo.value, finished.value, hints.value];
  for (let isCurrent = false; !isCurrent && photo.value; ) {
    const before = asked();
    const outcome = await outcomeOf(photo.value.pixels).catch(() => ({}));
    isCurrent = asked().every((part, at) => part === before[at]);
    if (isCurrent) show(outcome);
  }
  isReading.value = false;
}

interface Outcome {
  found?: Found;
  fault?: Fault;
}

async function outcomeOf(picture: ImageData): Promise<Outcome> {
  const asked = { picture, finished: finished.value, hints: hints.value };
  const { scan, fault } = await askScanner("scanBoard", asked);
  if (!scan) return { fault };
  const { outline, rows, cols } = scan;
  const side = Math.min(TILE_PX, Math.floor(BOARD_PX / Math.max(rows, cols)));
  const size = { width: cols * side, height: rows * side };
  const flat = await askScanner("flatten", { picture, outline, ...size });
  return { found: { scan, image: canvasOf(flat) } };
}

function show(outcome: Outcome): void {
  const scan = outcome.found?.scan;
  batch(() => {
    [found.value, fault.value] = [outcome.found, outcome.fault];
    assembly.value = scan && assemblyOf(scan);
    lastScan.value = scan ?? lastScan.value;
    if (scan) hints.value = following(hints.value, scan);
    else step.value = outcome.fault?.side === "goal" ? "finished" : "grid";
  });
}

/** A scan may stand the board upright by its numbers. What the user has said turns with it. */
function following(said: Hints, { outline, rows, cols, start }: BoardScan): Hints {
  return {
    ...said,
    outline: said.outline && outline,
    size: said.size && [rows, cols],
    blank: said.blank === undefined ? undefined : start.indexOf(BLANK),
  };
}
