/** The pixels of a file or of the camera, as the scanner takes them. */

import { phrase, type Said } from "../messages";

/** The longest side of a photo, and of a frame that is one of many. */
export const PHOTO_PX = 1600;
export const FRAME_PX = 640;

/** No camera writes a larger file, and decoding one could take a phone's whole memory. */
const MOST_MEGABYTES = 60;
/** Too few pixels to show any puzzle. */
const LEAST_PX = 16;

/** Turned as the file says, and shrunk to `longest` if it is longer. Rejects if there is no picture, or none yet. */
export async function pixelsOf(source: ImageBitmapSource, longest: number): Promise<ImageData> {
  const bitmap = await createImageBitmap(source);
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const [width, height] = [scaled(bitmap.width), scaled(bitmap.height)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}

export type ReadPicture =
  { pixels: ImageData; trouble?: undefined } | { pixels?: undefined; trouble: Said };

export async function readPicture(file: File, longest = PHOTO_PX): Promise<ReadPicture> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 1e6) {
    return {
      trouble: phrase("“{name}” is too large. A picture can have up to {most} MB.", {
        name,
        most: MOST_MEGABYTES,
      }),
    };
  }
  const pixels = await pixelsOf(file, longest).catch(() => undefined);
  if (!pixels)
    return { trouble: phrase("“{name}” is not a picture that this browser can read.", { name }) };
  if (Math.min(pixels.width, pixels.height) < LEAST_PX)
    return { trouble: phrase("“{name}” is too small to show a puzzle.", { name }) };
  return { pixels };
}
