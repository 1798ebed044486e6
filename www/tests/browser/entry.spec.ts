import { type App, EASY_CUBE, expect, SOLVED_CUBE, test } from "./fixtures";
import { expectUsable, SCREENS } from "./usable";

const CHECKERBOARD = "UDUDUDUDURLRLRLRLRFBFBFBFBFDUDUDUDUDLRLRLRLRLBFBFBFBFB";
const HALF_PAINTED = "B???U????????R????????F????????D????????L????????B????";
const INITIALS: Record<string, string> = { U: "w", R: "r", F: "g", D: "y", L: "o", B: "b" };

async function paint(app: App, colour: string, ...stickers: number[]) {
  await app.press(app.hook(`colour-${colour}`));
  for (const sticker of stickers) await app.press(app.hook(`sticker-${sticker}`));
}

for (const [screen, options] of SCREENS) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("a cube is entered face by face and solved", async ({ app, page, hasTouch }) => {
      const enter = (colour: string) =>
        hasTouch
          ? app.hook(`guided-colour-${colour}`).tap()
          : page.keyboard.press(INITIALS[colour] ?? "");
      await app.open();
      await app.press(app.hook("by-hand"));
      await expect(app.hook("hold")).toContainText("white centre towards you, blue on top");
      await enter("D");
      await app.press(app.hook("guided-eraser"));
      await expect(app.hook("guided-0")).toHaveAttribute("data-face", "?");

      for (const face of "UFRBL") {
        const first = 9 * "URFDLB".indexOf(face);
        for (const cell of [0, 1, 2, 3, 5, 6, 7, 8]) await enter(EASY_CUBE.charAt(first + cell));
        await app.press(app.button("Next face"));
      }
      await expect(app.hook("hold")).toContainText("yellow centre towards you, green on top");
      await expect(app.hook("guided-27")).toHaveAccessibleName(/suggested/);
      await expect(app.button("Back")).toBeInViewport({ ratio: 1 });
      await expectUsable(page);
      for (const sticker of [27, 28, 29, 30, 32, 33]) await enter(EASY_CUBE.charAt(sticker));
      await app.press(app.button("Solve it"));

      await app.expectStatus("optimal");
      await expect(app.result).toHaveAttribute("data-moves", "D B U F'");
      await app.expectStickers(EASY_CUBE);
      await app.hook("sticker-0").click({ trial: true });
    });

    test("a cube is solved to a pattern, in the user's own colours", async ({ app, page }) => {
      await app.open();
      await app.press(app.hook("cube-goal"));
      await expect(app.button("Solved")).toHaveAttribute("aria-pressed", "true");
      await expectUsable(page);
      await app.press(app.button("Checkerboard"));
      await expect(app.hook("cube-goal")).toHaveAccessibleName(/Goal: checkerboard/i);
      await expect(app.hook("cube-goal")).toBeFocused();

      await app.press(app.button("Colours"));
      await app.press(app.button("Colour-blind"));
      await expect(app.hook("sticker-9")).toHaveCSS("background-color", "rgb(143, 20, 2)");
      await app.press(app.button("My own"));
      await page.getByLabel("red", { exact: true }).fill("#ff99cc");
      await app.press(app.button("Letters on stickers"));
      await page.getByLabel("Bottom", { exact: true }).selectOption("blue");
      await expectUsable(page);

      await page.reload();
      await app.press(app.button("Done"));
      await expect(app.hook("sticker-9")).toHaveCSS("background-color", "rgb(255, 153, 204)");
      await expect(app.hook("sticker-9")).toHaveCSS("color", "rgb(0, 0, 0)");
      await expect(app.hook("sticker-27")).toHaveText("B");
      await expect(app.hook("sticker-45")).toHaveText("Y");
      await app.solve(6);
      await page.getByRole("slider").fill("6");
      await app.expectStickers(CHECKERBOARD);
    });
  });
}

test("a goal is pasted, then painted", async ({ app, page }) => {
  await app.open("#cube?scramble=R");
  const start = await app.stickers();
  await app.hook("cube-goal").click();
  await app.hook("goal-paste").fill("nonsense");
  await expect(app.hook("goal-paste")).toHaveAttribute("aria-invalid", "true");
  await app.hook("goal-paste").fill("U");
  await app.button("Paint the goal").click();
  await app.expectStickers("UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB");

  // Repaints the goal from U to U2.
  await paint(app, "L", 9, 10, 11);
  await expect(app.result).toContainText("In the goal");
  await expect(app.hook("sticker-10")).toHaveAccessibleName(/check this one/);
  await expectUsable(page);
  await paint(app, "B", 18, 19, 20);
  await paint(app, "R", 36, 37, 38);
  await paint(app, "F", 45, 46, 47);
  expect(await app.solve(2)).toEqual(["R'", "U2"]);
  await app.expectStickers(start);
});

test("suggestions follow the paint and give way to it", async ({ app }) => {
  await app.open();
  await app.button("Clear").click();
  await paint(app, "U", 8);
  await paint(app, "R", 9);
  await expect(app.hook("sticker-20")).toHaveAccessibleName(/green, suggested$/);
  await paint(app, "L", 9);
  await expect(app.hook("sticker-20")).toHaveAccessibleName(/blue, suggested$/);

  await paint(app, "F", 20);
  await expect(app.hook("sticker-20")).toHaveAccessibleName(/green, check this one$/);
  await expect(app.result).toContainText("mirror order");

  await app.open(`#cube?state=XX${EASY_CUBE.slice(2)}`);
  await app.expectStatus("idle");
  await app.solve(4);
});

test("an unfinished entry outlives the visit, and a link", async ({ app, page }) => {
  const visit = async (fragment = "") => {
    await page.goto("about:blank");
    await app.open(fragment);
  };
  await app.open();
  await app.button("Clear").click();
  await paint(app, "B", 0);

  await visit(`#cube?state=${EASY_CUBE}`);
  await app.expectStickers(EASY_CUBE);
  await paint(app, "D", 0);
  await app.button("Go back to it").click();
  await app.expectStickers(HALF_PAINTED);
  await visit();
  await app.expectStickers(HALF_PAINTED);
  await expect(page).toHaveURL(/#cube\?state=BXXXU/);

  await app.button("Reset").click();
  await app.button("Discard it").click();
  await visit();
  await app.expectStickers(SOLVED_CUBE);
});

test.describe("with WebGL", () => {
  test.use({ webgl: true });

  test("the 3D cube takes paint", async ({ app, page }) => {
    await app.open();
    await app.hook("colour-B").click();
    await expect(page.locator(".cube-3d[data-ready]")).toBeVisible();
    // The middle of the picture is the front face's top right sticker.
    await app.hook("cube-3d").click();
    await app.expectStickers([...SOLVED_CUBE].with(20, "B").join(""));
  });
});
