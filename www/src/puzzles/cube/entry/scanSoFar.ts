/** The scan under way. It outlives its sheet, which Back may close, but is never stored. */

import { batch, signal } from "@preact/signals";
import type { Face } from "../../../model/faces";
import { CENTRED, type Rgb } from "./frame";

/** The stop of the tour. */
export const step = signal(0);
export const frame = signal(CENTRED);
export const taken = signal<Partial<Record<Face, Rgb[]>>>({});
/** By their stop. */
export const photos = signal(new Map<number, ImageBitmap>());

export function forget(): void {
  batch(() => {
    step.value = 0;
    frame.value = CENTRED;
    taken.value = {};
    photos.value = new Map();
  });
}
