/** Pictures of a cube's faces under a warm lamp, for Chromium's fake camera and as photos; and of the page. */

import type { Locator } from "@playwright/test";

type Rgb = [red: number, green: number, blue: number];

export const WIDTH = 240;
export const HEIGHT = 180;

const PLASTIC: Record<string, Rgb> = {
  U: [235, 215, 175],
  R: [180, 30, 28],
  F: [30, 140, 65],
  D: [225, 190, 30],
  L: [235, 100, 25],
  B: [20, 70, 150],
};
const GLARE: Rgb = [255, 255, 255];
const WALL: Rgb = [120, 110, 100];

/** Where the face is: its centre and side, in pixels, and how far it is turned clockwise. */
export interface Place {
  x: number;
  y: number;
  side: number;
  degrees?: number;
}

export const MIDDLE: Place = { x: WIDTH / 2, y: HEIGHT / 2, side: 0.6 * HEIGHT };

/** Of a cube of either size. Any other letter than a face's is glare. */
export function stickerColours(cube: string, face: string): Rgb[] {
  const [at, count] = ["URFDLB".indexOf(face), cube.length / 6];
  return [...cube.slice(at * count, (at + 1) * count)].map(
    (colour) => (PLASTIC[colour] ?? GLARE).map((level) => level * (1 - at / 17)) as Rgb,
  );
}

/** Row by row from the top. A stickerless cube has faint seams, and a dark hole where four pieces meet. */
export function drawFace(
  colours: Rgb[],
  { x, y, side, degrees = 0 }: Place,
  hasGaps = true,
): Rgb[] {
  const layers = Math.sqrt(colours.length);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
    const [right, down] = [(pixel % WIDTH) - x, Math.floor(pixel / WIDTH) - y];
    const col = layers * ((right * cos + down * sin) / side + 0.5);
    const row = layers * ((down * cos - right * sin) / side + 0.5);
    const colour = colours[layers * Math.floor(row) + Math.floor(col)];
    if (!colour || Math.min(row, col) < 0 || Math.max(row, col) >= layers) return WALL;
    const [across, along] = [Math.abs((col % 1) - 0.5), Math.abs((row % 1) - 0.5)];
    if (hasGaps ? Math.max(across, along) > 0.42 : across + along > 0.88) return [15, 15, 15];
    return Math.max(across, along) > 0.48 ? (colour.map((level) => 0.7 * level) as Rgb) : colour;
  });
}

/** YUV4MPEG2. Each frame is BT.601 luma, then both chromas at half size. */
export function film(frames: Rgb[][], framesASecond = 10): Buffer {
  const planes = frames.flatMap((pixels) => {
    const halved = pixels.filter((_, at) => at % 2 === 0 && Math.floor(at / WIDTH) % 2 === 0);
    return [
      Buffer.from("FRAME\n"),
      Buffer.from(pixels.map(([r, g, b]) => 16 + 0.257 * r + 0.504 * g + 0.098 * b)),
      Buffer.from(halved.map(([r, g, b]) => 128 - 0.148 * r - 0.291 * g + 0.439 * b)),
      Buffer.from(halved.map(([r, g, b]) => 128 + 0.439 * r - 0.368 * g - 0.071 * b)),
    ];
  });
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${framesASecond}:1 Ip A1:1 C420jpeg\n`;
  return Buffer.concat([Buffer.from(header), ...planes]);
}

/** For a file input. */
export function photoFile(name: string, pixels: Rgb[]) {
  return { name, mimeType: "image/bmp", buffer: photo(pixels) };
}

/** Each face in another place and another way up, under the name of a face that it is not. */
export function photosOf(cube: string, faces = "BUFLDR") {
  return [...faces].map((face, at) => {
    const place = { ...MIDDLE, x: (0.6 - at / 25) * WIDTH, degrees: 90 * at + 3 * at };
    return photoFile(`${"URFDLB"[at]}.bmp`, drawFace(stickerColours(cube, face), place));
  });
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
