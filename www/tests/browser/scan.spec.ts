import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type App, test as base, EASY_CUBE, expect } from "./fixtures";
import { scrambled } from "./oracle";
import {
  drawFace,
  film,
  HEIGHT,
  MIDDLE,
  photoFile,
  photosOf,
  stickerColours,
  WIDTH,
} from "./pictures";
import { WHOLE_CHROMIUM } from "./programs";
import { expectUsable, SCREENS } from "./usable";

/** Chromium plays this file in a loop, and reads each frame afresh. */
const FILM = join(tmpdir(), `fewest-camera-${process.pid}.y4m`);

const test = base.extend({
  launchOptions: [
    async ({ launchOptions }, use) => {
      writeFileSync(FILM, film([drawFace([], MIDDLE)]));
      const camera = [
        "--use-fake-device-for-media-stream",
        `--use-file-for-fake-video-capture=${FILM}`,
      ];
      await use({
        ...launchOptions,
        ...WHOLE_CHROMIUM,
        args: [...(launchOptions.args ?? []), ...camera, "--deny-permission-prompts"],
      });
      rmSync(FILM);
    },
    { scope: "worker" },
  ],
});

/** A stickerless cube that wanders and turns, and shows its faces in no order, each for most of a second. */
function filmOf(cube: string): Buffer {
  const frames = [..."LUBDRF"].flatMap((face, at) =>
    [0, 1, 2, 3, 4].map((step) => {
      const time = 5 * at + step;
      const place = {
        x: WIDTH * (0.5 + 0.15 * Math.sin(time / 4)),
        y: HEIGHT * (0.5 + 0.06 * Math.cos(time / 3)),
        side: HEIGHT * (0.5 + step / 80),
        degrees: 100 * at + 3 * step,
      };
      return drawFace(stickerColours(cube, face), place, false);
    }),
  );
  return film(frames, 7);
}

const cornersOf = (cube: string) =>
  [...cube].filter((_, at) => [0, 2, 6, 8].includes(at % 9)).join("");

async function openScan(app: App): Promise<void> {
  await app.open();
  await app.press(app.hook("scan"));
}

for (const [screen, options] of SCREENS) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...options, permissions: ["camera"] });

    test("a moving stickerless cube is scanned and solved with no touch", async ({ app, page }) => {
      writeFileSync(FILM, filmOf(EASY_CUBE));
      await openScan(app);
      const stream = await page
        .locator("video")
        .evaluateHandle((video: HTMLVideoElement) => video.srcObject as MediaStream);
      await expect(app.hook("found").first()).toBeVisible();

      await app.expectStatus("optimal");
      await app.expectBounds(4);
      await app.expectStickers(EASY_CUBE);
      await expect(page.getByText("Hold white on top, green in front")).toBeInViewport();
      await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
      await expectUsable(page);
    });
  });
}

test.describe("with a camera", () => {
  test.use({ permissions: ["camera"] });

  test("a 2×2×2 is scanned and solved with no touch", async ({ app, page }) => {
    // These turns leave the white, green and red corner where a scan holds it.
    const cube = cornersOf(scrambled("L D' B2 L' D B' L2"));
    writeFileSync(FILM, filmOf(cube));
    await app.open();
    await app.button("2×2×2").click();
    await app.hook("scan").click();
    await app.expectStatus("optimal");
    await app.expectStickers(cube);
    await expect(page.getByText("Top right corner: white on top, green in front")).toBeInViewport();
  });

  test("a face is taken once, outlasts Back, and can be taken again", async ({ app, page }) => {
    const show = (face: string, flag: string) =>
      writeFileSync(FILM, film([drawFace(stickerColours(EASY_CUBE, face), MIDDLE)]), { flag });
    show("U", "w");
    await openScan(app);
    await expect(app.hook("hold")).toHaveText(/1 of 6.*green centre/);
    await expectUsable(page);
    await app.button("Take this face").click();
    await expect(page.getByText("That face is taken already.")).toBeVisible();
    show("B", "r+");
    await expect(app.hook("hold")).toContainText("2 of 6");

    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await app.hook("scan").click();
    await app.button("blue: taken. Take it again").waitFor();
    await app.button("white: taken. Take it again").click();
    await expect(app.hook("hold")).toContainText("white centre");
  });
});

test("with the camera refused, painting is offered and photos work in any order", async ({
  app,
  page,
}) => {
  await openScan(app);
  await expect(page.getByText("The camera was refused.")).toBeVisible();
  await expectUsable(page);
  await app.button("Paint it instead").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Face by face");
  await page.keyboard.press("Escape");

  await app.hook("scan").click();
  const notes = { name: "notes.bmp", mimeType: "image/bmp", buffer: Buffer.from("no picture") };
  await app.hook("photos").setInputFiles([notes, ...photosOf(EASY_CUBE, "RDDLUB")]);
  await expect(page.getByText("“notes.bmp” is not a picture")).toBeVisible();
  await expect(app.hook("hold")).toHaveText(/5 of 6.*green centre/);
  await app.hook("photos").setInputFiles(photosOf(EASY_CUBE, "F"));
  await app.expectStatus("optimal");
  await app.expectStickers(EASY_CUBE);
});

test("a misplaced frame gives no cube and costs no other face", async ({ app, page }) => {
  await openScan(app);
  await app.hook("photos").setInputFiles(photosOf(EASY_CUBE, "BUFLD"));
  await app.button("blue: taken. Take it again").click();
  await page.getByLabel("Size").fill("0.95");
  await app.button("Take this face").click();
  await expect(app.button("Take this face")).toBeDisabled();
  await app.hook("photos").setInputFiles(photosOf(EASY_CUBE, "R"));
  await expect(page.getByText("The ringed face is unclear")).toBeVisible();
  await expect(app.button("blue: taken. Take it again")).toHaveAttribute("aria-current", "step");
  await expectUsable(page);

  await page.getByLabel("Size").fill("0.6");
  await app.dragBy(app.hook("frame"), 0.2, 0);
  // The frame is 0.45 of the picture's width, and a key moves it 0.01.
  for (let press = 0; press < 9; press++) await app.hook("frame").press("ArrowLeft");
  await app.button("Take this face").click();
  await app.expectStickers(EASY_CUBE);
});

test("a photo with no face is offered to the frame, and Start again forgets all", async ({
  app,
  page,
}) => {
  await openScan(app);
  const wall = photoFile("wall.bmp", drawFace([], MIDDLE));
  await app.hook("photos").setInputFiles([wall, ...photosOf(EASY_CUBE, "U")]);
  await expect(page.getByText("No face was found in “wall.bmp”.")).toBeVisible();
  await expect(app.hook("frame")).toBeVisible();
  await app.button("Start again").click();
  await expect(app.hook("hold")).toContainText("0 of 6");
});

test("cubes that share their faces are told apart by a question", async ({ app, page }) => {
  const cube = scrambled("U");
  await openScan(app);
  await app.hook("photos").setInputFiles(photosOf(cube));
  await expect(app.hook("hold")).toContainText("Which of these is on your cube?");
  await expectUsable(page);
  // Each shows the blue face upside down: below the yellow one after U, and below the white one after D'.
  await app.hook("strip-DDDDDDDDDBBBBBBLLL").click();
  await app.expectStatus("optimal");
  await app.expectStickers(cube);
});

test("a goal stays on its colour when the scan has that elsewhere", async ({ app, page }) => {
  // Blue and yellow change places, as on a Japanese cube.
  const japanese = EASY_CUBE.replace(/[DB]/g, (letter) => (letter === "D" ? "B" : "D"));
  await app.open();
  await app.hook("cube-goal").click();
  await app.hook("goal-cross").click();
  await expect(app.hook("goal-name")).toContainText("yellow");
  await page.keyboard.press("Escape");
  await app.hook("scan").click();
  await app.hook("photos").setInputFiles(photosOf(japanese));
  await app.expectStickers(EASY_CUBE);
  await expect(app.hook("goal-name")).toContainText("yellow");
  await expect(page).toHaveURL(/cross(:|%3A)B/);
});
