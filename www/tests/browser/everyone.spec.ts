import { EASY_CUBE, expect, PHONE, SOLVED_CUBE, test } from "./fixtures";
import { expectUsable } from "./usable";

const SCREENS = {
  "a light phone": { ...PHONE, colorScheme: "light" },
  "a dark desktop": { colorScheme: "dark" },
} as const;

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...options, webgl: true, contextOptions: { reducedMotion: "reduce" } });

    test("every view is usable, with the puzzle and Solve in sight", async ({ app, page }) => {
      const expectInSight = async (...ids: string[]) => {
        for (const id of ids) await expect(app.hook(id)).toBeInViewport({ ratio: 0.99 });
      };
      await app.open(`#cube?state=${EASY_CUBE}`);
      await expectInSight("cube-3d", "sticker-0", "sticker-53", "colour-B", "solve");
      await app.solve(4);
      await app.button("Next move").click();
      await page.getByText("More options").click();
      await app.hook("share").click();
      await expectUsable(page);

      await app.hook("paste").fill("nonsense");
      await expectUsable(page);

      await app.button("Tiles").click();
      await page.evaluate(() => scrollTo(0, 0));
      await expectInSight("tile-1", "tile-15", "solve");
      await expectUsable(page);

      await page.getByLabel("Rows").selectOption("16");
      await expectInSight("tile-1", "tile-63", "solve");
      await app.button("Goal").click();
      await expectUsable(page);
    });
  });
}

test("a cube can be painted, solved and followed by keyboard alone", async ({ app, page }) => {
  await app.open(`#cube?state=${[...EASY_CUBE].with(18, "?").join("")}`);
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (id: string, key = "Tab") => {
    const focused = app.hook(id).and(page.locator(":focus"));
    for (let tabs = 0; tabs < 20 && !(await focused.count()); tabs++) await type(key);
    await expect(app.hook(id)).toBeFocused();
  };

  await tabTo("colour-L");
  await type("Enter");
  await tabTo("sticker-0", "Shift+Tab");
  await type("ArrowDown", "ArrowDown", "ArrowDown", "Space");
  await expect(page.locator(":focus")).toHaveAccessibleName("front face, row 1, column 1: orange");
  await tabTo("solve");
  await type("Enter");
  await app.expectStatus("optimal");
  await tabTo("play");
  await type("Enter");
  await app.expectStickers(SOLVED_CUBE);
});

test("a board can be arranged by keyboard alone", async ({ app, page }) => {
  await app.open("#slide?start=1,2,3/4,5,6/7,8,0");
  await app.button("Arrange").press("Enter");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter", "ArrowDown", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await app.expectBoard("5 2 3/4 1 6/7 8 0");
  await expect(page.locator(":focus")).toHaveAccessibleName("Tile 5, row 1, column 1");
});
