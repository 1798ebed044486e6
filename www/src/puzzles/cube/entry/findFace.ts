/** Finds an upright face in a photo by the dark gaps between its stickers, to save fitting the frame by hand. */

import type { Frame } from "./frame";

/** The photo's shorter side is resampled to this many pixels. */
const SHORTER_SIDE = 120;
/** In those pixels. The smallest gives a face a fifth of that side. */
const SMALLEST_CELL = 8;
/** Of 255. A face with fainter gaps, such as a stickerless one, is left to the user. */
const LEAST_CONTRAST = 25;

/** The mean brightness of the square that reaches `reach` pixels each way from a point. */
type Brightness = (x: number, y: number, reach: number) => number;

export function findFace(photo: ImageBitmap): Frame | undefined {
  const scale = SHORTER_SIDE / Math.min(photo.width, photo.height);
  const [width, height] = [Math.round(photo.width * scale), Math.round(photo.height * scale)];
  const brightness = brightnessOf(photo, width, height);
  let [best, toBeat]: [Frame | undefined, number] = [undefined, LEAST_CONTRAST];

  for (let cell = SMALLEST_CELL; 3 * cell <= SHORTER_SIDE; cell++) {
    const half = Math.ceil(1.5 * cell);
    for (let y = half; y < height - half; y++) {
      for (let x = half; x < width - half; x++) {
        const contrast = faintestGap(brightness, x, y, cell, toBeat);
        if (contrast <= toBeat) continue;
        toBeat = contrast;
        const side = (3 * cell) / SHORTER_SIDE;
        best = { x: (x + 0.5) / width, y: (y + 0.5) / height, side, degrees: 0 };
      }
    }
  }
  return best;
}

/** How much darker the faintest of the twelve gaps is than its two stickers. It gives up at `floor`. */
function faintestGap(at: Brightness, x: number, y: number, cell: number, floor: number): number {
  const [half, reach] = [Math.round(cell / 2), Math.floor(cell / 3)];
  let faintest = Infinity;
  for (let line = -cell; line <= cell; line += cell) {
    for (let side = -1; side <= 1 && faintest > floor; side += 2) {
      const inRow = Math.min(at(x, y + line, reach), at(x + side * cell, y + line, reach));
      const inColumn = Math.min(at(x + line, y, reach), at(x + line, y + side * cell, reach));
      faintest = Math.min(
        faintest,
        inRow - at(x + side * half, y + line, 0),
        inColumn - at(x + line, y + side * half, 0),
      );
    }
  }
  return faintest;
}

/** By each pixel's brightest channel, so that blue and red count as bright. A summed-area table makes any square four lookups. */
function brightnessOf(photo: ImageBitmap, width: number, height: number): Brightness {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return () => 0;
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);

  const sums = new Uint32Array((width + 1) * (height + 1));
  const before = (x: number, y: number) => sums[y * (width + 1) + x] ?? 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      const pixel = 4 * (y * width + x);
      row += Math.max(data[pixel] ?? 0, data[pixel + 1] ?? 0, data[pixel + 2] ?? 0);
      sums[(y + 1) * (width + 1) + x + 1] = before(x + 1, y) + row;
    }
  }
  return (x, y, reach) => {
    const side = 2 * reach + 1;
    const left = x - reach;
    const top = y - reach;
    const upper = before(left + side, top) - before(left, top);
    return (before(left + side, top + side) - before(left, top + side) - upper) / side ** 2;
  };
}
