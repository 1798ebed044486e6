/** The picture on the board on show: the model knows which, and this has its image. */

import { batch, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useModel } from "../../controls/context";
import type { Look, Photographed, Pictures } from "../../model/pictures";
import type { Picture } from "./picture";

export const picture = signal<Picture | undefined>(undefined);

/** The ids of those that the device would not store. */
export const unstored = signal<readonly string[]>([]);

/** By id. One that is being fetched, or is lost, is there without an image. */
const images = signal<ReadonlyMap<string, HTMLCanvasElement | undefined>>(new Map());

const imageStore = () => import("./imageStore");

function hold(pictures: Pictures, id: string, image?: HTMLCanvasElement): void {
  const { ids } = pictures;
  images.value = new Map([...images.peek()].filter(([held]) => ids.includes(held))).set(id, image);
}

/** For the workspace, so that `picture` follows the puzzle for as long as a board is on show. */
export function useChosenPicture(): void {
  const { pictures } = useModel();

  async function fetchImage(id: string) {
    hold(pictures, id);
    hold(pictures, id, await (await imageStore()).readImage(id));
  }

  useLayoutEffect(
    () =>
      effect(() => {
        const shown = pictures.shown.value;
        const image = shown && images.value.get(shown.id);
        picture.value = image && { ...shown.look, image, photo: shown.photo };
        // Without its image a board shows its numbers.
        if (shown && !images.value.has(shown.id))
          untracked(() => fetchImage(shown.id)).catch(() => {});
      }),
    [],
  );
}

/** Puts an image on the board on show, and keeps it on the device. */
export async function choosePicture(
  pictures: Pictures,
  image: HTMLCanvasElement,
  look: Look,
  photo?: Photographed,
): Promise<void> {
  const id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  batch(() => {
    pictures.add(id, look, photo);
    hold(pictures, id, image);
  });
  try {
    await (await imageStore()).writeImage(id, image);
    await sweep(pictures);
  } catch {
    unstored.value = [...unstored.value, id];
  }
}

export function removePicture(pictures: Pictures, id: string): void {
  pictures.remove(id);
  // One that stays is swept with the next.
  sweep(pictures).catch(() => {});
}

async function sweep(pictures: Pictures): Promise<void> {
  await (await imageStore()).keepOnly((id) => pictures.ids.includes(id));
}
