/** Pictures of a cube's faces under a warm lamp, for Chromium's fake camera and as photos; and of the page. */

import type { Locator } from "@playwright/test";

type Rgb = [red: number, green: number, blue: number];

export const WIDTH = 160;
export const HEIGHT = 120;

/** The cube is held with yellow on top and orange in front, which is not how the page starts. */
const PLASTIC: Record<string, Rgb> = {
  U: [225, 190, 30],
  R: [20, 70, 150],
  F: [235, 100, 25],
  D: [235, 215, 175],
  L: [30, 140, 65],
  B: [180, 30, 28],
};

/** Where the face is: its centre and side, in pixels. */
export interface Place {
  x: number;
  y: number;
  side: number;
}

export function stickerColours(cube: string, face: string): Rgb[] {
  const first = 9 * "URFDLB".indexOf(face);
  const exposure = 1 - first / 150;
  return [...cube.slice(first, first + 9)].map(
    (colour) => (PLASTIC[colour] ?? [255, 255, 255]).map((level) => level * exposure) as Rgb,
  );
}

/** Row by row from the top. */
export function drawFace(colours: Rgb[], { x, y, side }: Place, hasGaps = true): Rgb[] {
  return Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
    const col = (3 * ((pixel % WIDTH) - x)) / side + 1.5;
    const row = (3 * (Math.floor(pixel / WIDTH) - y)) / side + 1.5;
    if (Math.min(row, col) < 0 || Math.max(row, col) >= 3) return [120, 110, 100];
    const isGap = hasGaps && [row, col].some((along) => Math.abs((along % 1) - 0.5) > 0.42);
    return (!isGap && colours[3 * Math.floor(row) + Math.floor(col)]) || [15, 15, 15];
  });
}

/** One frame of YUV4MPEG2: BT.601 luma, then both chromas at half size. */
export function film(pixels: Rgb[]): Buffer {
  const halved = pixels.filter((_, at) => at % 2 === 0 && Math.floor(at / WIDTH) % 2 === 0);
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`),
    Buffer.from(pixels.map(([r, g, b]) => 16 + 0.257 * r + 0.504 * g + 0.098 * b)),
    Buffer.from(halved.map(([r, g, b]) => 128 - 0.148 * r - 0.291 * g + 0.439 * b)),
    Buffer.from(halved.map(([r, g, b]) => 128 + 0.439 * r - 0.368 * g - 0.071 * b)),
  ]);
}

/** A 24-bit BMP. */
export function photo(pixels: Rgb[]): Buffer {
  const header = Buffer.alloc(54);
  header.write("BM");
  header.writeUInt32LE(header.length + 3 * pixels.length, 2);
  header.writeUInt32LE(header.length, 10);
  header.writeUInt32LE(40, 14);
  header.writeInt32LE(WIDTH, 18);
  // A negative height puts the top row first.
  header.writeInt32LE(-HEIGHT, 22);
  header.writeUInt16LE(1, 26);
  header.writeUInt16LE(24, 28);
  return Buffer.concat([header, Buffer.from(pixels.flatMap((rgb) => rgb.toReversed()))]);
}

/** How `target` looks on screen, as the RGBA of a picture `side` pixels square. */
export async function pixelsOf(target: Locator, side: number): Promise<Uint8ClampedArray> {
  const levels = await target.page().evaluate(
    async ({ png, side }) => {
      const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
      const pen = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
      pen?.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, side, side);
      return pen?.getImageData(0, 0, side, side).data.join() ?? "";
    },
    { png: (await target.screenshot()).toString("base64"), side },
  );
  return Uint8ClampedArray.from(levels.split(","), Number);
}
