/** The 3×3 frame laid over a picture, and the nine colours inside it. */

export type Picture = HTMLVideoElement | ImageBitmap;

export type Rgb = readonly [red: number, green: number, blue: number];

/** Its centre as shares of the picture's width and height, its side as a share of the shorter, and its tilt. */
export interface Frame {
  x: number;
  y: number;
  side: number;
  degrees: number;
}

export const CENTRED: Frame = { x: 0.5, y: 0.5, side: 0.6, degrees: 0 };

/** A cell is resampled to this many pixels a side, and all but a margin of them are read. */
const CELL = 16;
const MARGIN = 4;

function sizeOf(picture: Picture): { width: number; height: number } {
  if (picture instanceof ImageBitmap) return picture;
  return { width: picture.videoWidth, height: picture.videoHeight };
}

/** Row by row. Each is the median of its cell's middle, which ignores a spot of glare or a sliver of plastic. */
export function coloursIn(picture: Picture, frame: Frame): Rgb[] {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: 3 * CELL,
    height: 3 * CELL,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const { width, height } = sizeOf(picture);
  if (!context || width === 0) return [];
  const scale = (3 * CELL) / (frame.side * Math.min(width, height));
  context.translate(1.5 * CELL, 1.5 * CELL);
  context.rotate((-frame.degrees * Math.PI) / 180);
  context.scale(scale, scale);
  context.drawImage(picture, -frame.x * width, -frame.y * height);

  return Array.from({ length: 9 }, (_, cell) => {
    const [left, top, side] = [(cell % 3) * CELL, Math.floor(cell / 3) * CELL, CELL - 2 * MARGIN];
    const { data } = context.getImageData(left + MARGIN, top + MARGIN, side, side);
    const median = (channel: number) =>
      data.filter((_, at) => at % 4 === channel).sort()[side ** 2 / 2] ?? 0;
    return [median(0), median(1), median(2)];
  });
}

/** More than a camera's noise, and less than what parts red from orange. */
const SAME_WITHIN = 10;

export function isSamePicture(one: readonly Rgb[], other: readonly Rgb[]): boolean {
  const levels = other.flat();
  return one.flat().every((level, at) => Math.abs(level - (levels[at] ?? Infinity)) <= SAME_WITHIN);
}

export function cssColour(rgb: Rgb | undefined): string | undefined {
  return rgb && `rgb(${rgb.join(" ")})`;
}
