/** Pictures of sliding puzzles, drawn in the browser, and the ways in which a user hands one over. */

import type { Locator, Page } from "@playwright/test";

export interface Screenshot {
  name: string;
  /** In base64. */
  png: string;
}

/** Where the board lies in a screenshot. */
const SCREEN = { width: 640, height: 480, left: 170, top: 90, side: 330 };

/** A game's window that shows `board`, such as `1 2/3 0`. Tile N has the Nth part of a landscape, or its number. */
export async function screenshotOf(
  page: Page,
  board: string,
  isNumbered = false,
): Promise<Screenshot> {
  const rows = board.split("/").map((row) => row.split(" ").map(Number));
  return { name: "game.png", png: await page.evaluate(draw, { rows, isNumbered, ...SCREEN }) };
}

function draw({ rows, isNumbered, width, height, left, top, side }): string {
  const penOf = (width: number, height: number) =>
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  const scene = penOf(side, side);
  const pixels = scene.createImageData(side, side);
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [(at % side) / side, Math.floor(at / side) / side];
    const hills = 25 * Math.sin(9 * x + 14 * y * y) + 15 * Math.sin(23 * x * y + 5 * x);
    const sun = Math.hypot(x - 0.4, y - 0.3) < 0.21 ? 50 : 0;
    pixels.data.set(
      [50 + 150 * x + sun, 210 - 140 * y + hills, 140 + 2 * hills - sun, 255],
      4 * at,
    );
  }
  scene.putImageData(pixels, 0, 0);

  const pen = penOf(width, height);
  const fill = (colour: string, ...box: [number, number, number, number]) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  fill("#e8e4da", 0, 0, width, height);
  fill("#35507a", 0, 0, width, 36);
  fill("#2a2018", left - 10, top - 10, side + 20, side + 20);
  const pitch = side / rows.length;
  Object.assign(pen, {
    font: `bold ${pitch / 2}px sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [cell, tile] of rows.flat().entries()) {
    if (tile === 0) continue;
    const box = (at: number, x = 0, y = 0): [number, number, number, number] => [
      x + (at % rows.length) * pitch + 2,
      y + Math.floor(at / rows.length) * pitch + 2,
      pitch - 4,
      pitch - 4,
    ];
    const to = box(cell, left, top);
    pen.drawImage(scene.canvas, ...box(tile - 1), ...to);
    if (!isNumbered) continue;
    fill("#f3e2b8", ...to);
    pen.fillStyle = "#402808";
    pen.fillText(`${tile}`, to[0] + to[2] / 2, to[1] + to[3] / 2);
  }
  return pen.canvas.toDataURL().split(",")[1];
}

export function fileOf({ name, png }: Screenshot) {
  return { name, mimeType: "image/png", buffer: Buffer.from(png, "base64") };
}

export function handOver(
  page: Page,
  how: "drop" | "paste",
  ...pictures: Screenshot[]
): Promise<void> {
  return page.evaluate(
    ({ how, pictures }) => {
      const data = new DataTransfer();
      for (const { name, png } of pictures) {
        const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
        data.items.add(new File([bytes], name, { type: "image/png" }));
      }
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, init));
    },
    { how, pictures },
  );
}

/** The board as its tiles' pictures show it, each named by the tile of `solved` that it is nearest to in colour. */
export function boardByPictures(board: Locator, solved: Screenshot, side: number): Promise<string> {
  return board.evaluate(
    async (element, { png, side, screen }) => {
      const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
      const whole = await createImageBitmap(new Blob([bytes]));
      const thumbnail = (image: CanvasImageSource, x: number, y: number, size: number) => {
        const pen = new OffscreenCanvas(4, 4).getContext("2d", { willReadFrequently: true });
        pen.drawImage(image, x, y, size, size, 0, 0, 4, 4);
        return [...pen.getImageData(0, 0, 4, 4).data];
      };
      const pitch = screen.side / side;
      const parts = Array.from({ length: side * side - 1 }, (_, at) =>
        thumbnail(
          whole,
          screen.left + (at % side) * pitch,
          screen.top + Math.floor(at / side) * pitch,
          pitch,
        ),
      );
      const rows = Array.from({ length: side }, () => Array(side).fill(0));
      for (const canvas of element.querySelectorAll("canvas")) {
        const seen = thumbnail(canvas, 0, 0, canvas.width);
        const errors = parts.map((part) =>
          Math.hypot(...part.map((level, at) => level - seen[at])),
        );
        const cell = Number(canvas.closest("button").dataset.cell);
        rows[Math.floor(cell / side)][cell % side] = errors.indexOf(Math.min(...errors)) + 1;
      }
      return rows.map((row) => row.join(" ")).join("/");
    },
    { png: solved.png, side, screen: SCREEN },
  );
}
