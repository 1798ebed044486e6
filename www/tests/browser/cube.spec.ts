import { App, EASY_CUBE, expect, PHONE, SOLVED_CUBE, test } from "./fixtures";
import { pixelsOf } from "./pictures";

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test("a painted cube is solved, played to the end and shared", async ({ app, browser }) => {
      await app.open();
      for (const face of "URFDLB") {
        await app.press(app.hook(`colour-${face}`));
        for (const [sticker, colour] of [...EASY_CUBE].entries()) {
          if (colour !== face || colour === SOLVED_CUBE[sticker]) continue;
          await app.press(app.hook(`sticker-${sticker}`));
        }
      }
      await app.expectStickers(EASY_CUBE);

      expect(await app.solve(4)).toEqual(["D", "B", "U", "F'"]);
      await expect(app.result).toContainText("4 moves, proven shortest");
      await app.press(app.button("Play"));
      await app.expectStickers(SOLVED_CUBE);

      await app.press(app.hook("share"));
      const friend = new App(await browser.newPage(), await app.hook("link").inputValue());
      await friend.open();
      await friend.expectStickers(EASY_CUBE);
      await friend.solve(4);
      await friend.page.close();
    });

    test("a stroke paints all that it crosses but centres, as one undo step", async ({ app }) => {
      await app.open();
      await app.press(app.hook("colour-R"));
      await app.drag(app.hook("sticker-0"), app.hook("sticker-2"), app.hook("sticker-8"));
      await app.drag(app.hook("sticker-21"), app.hook("sticker-23"));
      const oneStroke = `RRRUURUUR${SOLVED_CUBE.slice(9)}`;
      const twoStrokes = `${oneStroke.slice(0, 21)}RFR${oneStroke.slice(24)}`;
      await app.expectStickers(twoStrokes);
      await expect(app.hook("colour-R")).toHaveAccessibleName("red, 7 over");
      await expect(app.hook("colour-U")).toHaveAccessibleName("white, 5 left");

      await app.press(app.button("Undo"));
      await app.expectStickers(oneStroke);
      await app.press(app.button("Undo"));
      await app.expectStickers(SOLVED_CUBE);
      await app.press(app.button("Redo"));
      await app.expectStickers(oneStroke);
    });
  });
}

test("a solved cube takes no moves", async ({ app }) => {
  await app.open();
  expect(await app.solve(0)).toEqual([]);
});

test("a twisted corner is named and marked at once, and stays as entered", async ({
  app,
  page,
}) => {
  const twisted = [...SOLVED_CUBE].with(8, "F").with(9, "U").with(20, "R").join("");
  await app.open();
  await app.paste(twisted);
  await app.expectStatus("unsolvable");
  await expect(app.result).toContainText(/twist/i);
  await expect(app.result).toHaveAttribute("data-length", "-1");
  await app.hook("solve").click();
  await page.reload();
  await app.expectStatus("unsolvable");
  await app.expectStickers(twisted);
});

test("an impossible piece is marked", async ({ app }) => {
  await app.open();
  await app.paste([...SOLVED_CUBE].with(7, "F").with(25, "U").join(""));
  await app.expectStatus("invalid");
  await expect(app.hook("sticker-7")).toHaveAccessibleName(/check this one/);
  await expect(app.hook("sticker-0")).not.toHaveAccessibleName(/check this one/);
});

test("a half-painted cube says so, and survives a reload", async ({ app, page }) => {
  await app.open();
  await app.button("Clear").click();
  await app.hook("colour-B").click();
  await app.hook("sticker-0").click();
  await app.expectStatus("invalid");
  await expect(app.result).toContainText(/Keep painting.*47 stickers left/);
  await page.reload();
  await app.expectStickers("B???U????????R????????F????????D????????L????????B????");
});

test("steps and the scrubber move the net, and the moves can be copied", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#cube?scramble=R+U");
  const scrambled = await app.stickers();
  await app.solve(2);

  await app.button("Next move").click();
  await app.expectStickers("UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
  await expect(app.hook("announcer")).toHaveText(
    "Turn the white face a quarter anticlockwise. 1 of 2.",
  );
  await app.button("Previous move").click();
  await app.expectStickers(scrambled);
  await page.getByRole("slider").fill("2");
  await app.expectStickers(SOLVED_CUBE);

  await app.button("Copy the moves").click();
  await expect(app.hook("announcer")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("U' R'");
});

test.describe("in 3D", () => {
  test.use({ webgl: true });

  test("the cube follows the net and can be orbited", async ({ app, page }) => {
    await app.open();
    await expect(page.locator(".cube-3d[data-ready]")).toHaveCSS("opacity", "1");
    const canvas = app.hook("cube-3d");
    const solved = await pixelsOf(canvas, 40);
    // The gradient behind the cube is dithered, and never quite the same twice.
    const looksSolved = async () =>
      (await pixelsOf(canvas, 40)).every((level, at) => Math.abs(level - (solved[at] ?? 0)) < 8);

    await app.paste("R");
    await expect.poll(looksSolved).toBe(false);
    await app.solve(1);
    await app.button("Next move").click();
    await expect.poll(looksSolved).toBe(true);

    await app.dragBy(canvas, 0.3, 0.1);
    await expect.poll(looksSolved).toBe(false);
  });
});

test("without WebGL, three.js is not even downloaded", async ({ app, site }) => {
  await app.open("#cube?scramble=R");
  await app.solve(1);
  await expect(app.hook("cube-3d")).toHaveCount(0);
  expect(site.requests.filter((path) => path.includes("scene"))).toEqual([]);
});
