import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type App, test as base, EASY_CUBE, expect } from "./fixtures";
import { drawFace, film, HEIGHT, photo, stickerColours, WIDTH } from "./pictures";
import { expectUsable, SCREENS } from "./usable";

/** Chromium reads this file again for each frame, so writing over it turns the cube. */
const FILM = join(tmpdir(), `fewest-camera-${process.pid}.y4m`);
const CENTRED = { x: WIDTH / 2, y: HEIGHT / 2, side: 0.6 * HEIGHT };

const test = base.extend({
  launchOptions: [
    async ({ launchOptions }, use) => {
      writeFileSync(FILM, film(drawFace([], CENTRED)));
      const camera = [
        "--use-fake-device-for-media-stream",
        `--use-file-for-fake-video-capture=${FILM}`,
      ];
      await use({
        ...launchOptions,
        args: [...(launchOptions.args ?? []), ...camera, "--deny-permission-prompts"],
      });
      rmSync(FILM);
    },
    { scope: "worker" },
  ],
});

/** Shows the camera a face, and waits until the frame's dots have its colours. */
async function show(app: App, colours: ReturnType<typeof stickerColours>) {
  writeFileSync(FILM, film(drawFace(colours, CENTRED)), { flag: "r+" });
  const dots = app.hook("frame").locator("span");
  const worstError = async () => {
    const css = await dots.evaluateAll((all) => all.map((dot) => getComputedStyle(dot).color));
    const seen = css.join().match(/\d+/g) ?? [];
    return Math.max(...colours.flat().map((level, at) => Math.abs(level - Number(seen[at]))));
  };
  await expect.poll(worstError, { intervals: [50] }).toBeLessThan(25);
}

for (const [screen, options] of SCREENS) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...options, permissions: ["camera"] });

    test("a cube is scanned through glare, checked and solved", async ({ app, page }) => {
      await app.open();
      await app.press(app.button("Scan"));
      const stream = await page
        .locator("video")
        .evaluateHandle((video: HTMLVideoElement) => video.srcObject as MediaStream);
      await expect(app.button("Take this face")).toBeInViewport({ ratio: 1 });
      await expectUsable(page);
      const glaring = [...EASY_CUBE].with(12, "?").join("");
      for (const face of "UFRBLD") {
        await show(app, stickerColours(glaring, face));
        await app.press(app.button("Take this face"));
      }

      await app.expectStickers(EASY_CUBE);
      await expect(page.getByText("Hold yellow on top, orange in front")).toBeVisible();
      await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
      await expect(app.hook("sticker-12")).toHaveAccessibleName(/yellow, check this one/);
      await expectUsable(page);
      await app.press(app.hook("colour-U"));
      await app.press(app.hook("sticker-12"));
      await expect(app.hook("sticker-12")).toHaveAccessibleName(/yellow$/);
      await app.solve(4);
    });
  });
}

test.describe("with a camera", () => {
  test.use({ permissions: ["camera"] });

  test("a double press takes one face, and Back loses none", async ({ app, page }) => {
    const take = app.button("Take this face");
    await app.open();
    await app.hook("scan").click();
    await show(app, stickerColours(EASY_CUBE, "U"));
    await take.click();
    await take.click();
    await expect(page.getByText("That is the same picture as the top face.")).toBeVisible();

    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await app.hook("scan").click();
    await expect(app.button("top face, taken")).toBeVisible();
    await expect(app.button("front face, not taken")).toHaveAttribute("aria-current", "step");
    await app.button("Start again").click();
    await expect(app.button("top face, not taken")).toHaveAttribute("aria-current", "step");
  });
});

test("a double press that iOS does not count skips no photo, and stays in the sheet", async ({
  app,
  page,
}) => {
  await app.open();
  await app.hook("scan").click();
  await app.hook("photos").setInputFiles(
    [..."URFDLB"].map((face) => ({
      name: `${face}.bmp`,
      mimeType: "image/bmp",
      buffer: photo(drawFace(stickerColours(EASY_CUBE, face), CENTRED, true)),
    })),
  );
  for (let face = 1; face <= 6; face++) {
    await expect(app.hook("hold")).toContainText(`Face ${face} of 6`);
    await expect(app.button("Take this face")).toBeEnabled();
    const landsOnIt = await app.button("Take this face").evaluate(async (take: HTMLElement) => {
      const { x, y, width, height } = take.getBoundingClientRect();
      take.click();
      // The page is drawn again before a timer, and this one is due long before the sheet's.
      await new Promise((resolve) => setTimeout(resolve));
      const under = document.elementFromPoint(x + width / 2, y + height / 2);
      take.click();
      return take.contains(under);
    });
    expect(landsOnIt).toBe(true);
  }
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.expectStickers(EASY_CUBE);
});

test("with the camera refused, painting is offered and photos still work", async ({
  app,
  page,
}) => {
  await app.open();
  await app.button("Scan").click();
  await expect(page.getByText("The camera was refused.")).toBeVisible();
  await expectUsable(page);
  await app.button("Paint it instead").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Face by face");
  await page.keyboard.press("Escape");

  await app.button("Scan").click();
  const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "image/bmp" });
  await app.hook("photos").setInputFiles(file("notes.bmp", Buffer.from("no picture")));
  await expect(page.getByText("“notes.bmp” is not a picture")).toBeVisible();

  // The first shows no gaps, and needs the frame fitted by hand. The others are found, wherever they are.
  const photos = [..."URFDLB"].map((face, at) => {
    const colours = stickerColours(EASY_CUBE, face);
    const place = {
      x: (0.7 - at / 12) * WIDTH,
      y: (0.4 + at / 25) * HEIGHT,
      side: (0.4 + at / 30) * HEIGHT,
    };
    if (face === "D") colours.reverse();
    return file(`${face}.bmp`, photo(drawFace(colours, place, face !== "U")));
  });
  await app.hook("photos").setInputFiles(photos);
  await page.getByLabel("Size").fill("0.4");
  // The frame is now 0.3 of the picture's width.
  await app.dragBy(app.hook("frame"), 0.2 / 0.3, 0);
  for (let press = 0; press < 10; press++) await app.hook("frame").press("ArrowUp");
  for (const _ of photos) await app.button("Take this face").click();
  await app.expectStickers(EASY_CUBE);
  await expect(page.getByText("turned to fit (bottom)")).toBeVisible();
});
