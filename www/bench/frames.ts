// In the browser: frames such as a camera gives, through the scanner's worker.
import { askScanner } from "../src/engine/scanner";

const [WIDTH, HEIGHT] = [640, 480];
const FRAMES = 50;
const COLOURS = ["#ebebe6", "#c81923", "#14a54b", "#f0dc23", "#fa7814", "#144bc8"];

/** A stickerless face drifts and turns before a wall. Tiles are the dearest background, since each could be a sticker. */
function frame(index: number, layers: number, isTiled: boolean): ImageData {
  const pen = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d");
  if (!pen) throw new Error("No canvas");
  const box = (colour: string | undefined, ...place: [number, number, number, number]) => {
    pen.fillStyle = colour ?? "";
    pen.fillRect(...place);
  };
  box("#8a8378", 0, 0, WIDTH, HEIGHT);
  for (let x = 0; isTiled && x < WIDTH; x += 40)
    for (let y = 0; y < HEIGHT; y += 40) box("#b9b4a6", x, y, 36, 36);

  pen.translate(220 + 4 * index, HEIGHT / 2);
  pen.rotate(0.2 + index / 60);
  pen.transform(1, 0.1, 0, 0.9, 0, 0);
  const side = 210 / layers;
  for (let cell = 0; cell < layers * layers; cell++) {
    const at = (line: number) => side * (line - layers / 2);
    const [x, y] = [at(cell % layers), at(Math.floor(cell / layers))];
    box(COLOURS[(cell * cell + (cell >> 1)) % 6], x, y, side, side);
    pen.strokeStyle = "#0004";
    pen.strokeRect(x, y, side, side);
  }

  const picture = pen.getImageData(0, 0, WIDTH, HEIGHT);
  let noise = index + 1;
  picture.data.forEach((value, at) => {
    noise = (noise * 48271) % 2147483647;
    if (at % 4 < 3) picture.data[at] = value + (noise % 7) - 3;
  });
  return picture;
}

/** Each frame waits for the answer to the one before, as in the page. Drawing is not timed. */
export async function scanFrames(layers: number, isTiled: boolean) {
  const pictures = Array.from({ length: FRAMES }, (_, index) => frame(index, layers, isTiled));
  await askScanner("ping", undefined);
  let found = 0;
  const began = performance.now();
  for (const picture of pictures)
    if ((await askScanner("watchCube", { picture, layers })).in_view.length > 0) found++;
  return { seconds: (performance.now() - began) / 1000, frames: FRAMES, found };
}
