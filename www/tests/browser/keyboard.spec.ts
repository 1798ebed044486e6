import type { Locator, Page } from "@playwright/test";
import { EASY_CUBE, expect, SOLVED_CUBE, test } from "./fixtures";
import { sheetOf } from "./sheet";
import { expectUsable, SCREENS } from "./usable";

function keyboardOf(page: Page) {
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target: Locator, key = "Tab") => {
    await target.waitFor();
    const focused = target.and(page.locator(":focus"));
    for (let tabs = 0; tabs < 40 && !(await focused.count()); tabs++) await type(key);
    await expect(target).toBeFocused();
  };
  const enter = async (target: Locator) => {
    await tabTo(target);
    await type("Enter");
  };
  return { type, tabTo, enter };
}

for (const [screen, options] of SCREENS) {
  test.describe(`by keyboard alone, on ${screen}`, () => {
    test.use(options);

    test("a cube is painted, solved and played back", async ({ app, page }) => {
      const { type, tabTo, enter } = keyboardOf(page);
      await app.open(`#cube?state=${[...EASY_CUBE].with(18, "?").join("")}`);
      await enter(app.hook("colour-L"));
      await tabTo(app.hook("sticker-0"), "Shift+Tab");
      await type("ArrowDown", "ArrowDown", "ArrowDown", "Space");
      await expect(page.locator(":focus")).toHaveAccessibleName(
        "front face, row 1, column 1: orange",
      );
      await enter(app.hook("solve"));
      await app.expectStatus("optimal");
      await enter(app.hook("play"));
      await app.expectStickers(SOLVED_CUBE);
    });

    test("a board is arranged", async ({ app, page }) => {
      const { type, enter } = keyboardOf(page);
      await app.open("#slide?start=1,2,3/4,5,6/7,8,0");
      await enter(app.button("Arrange"));
      await enter(app.hook("tile-1"));
      await type("ArrowDown", "ArrowRight", "Enter");
      await app.expectBoard("5 2 3/4 1 6/7 8 0");
      await expect(page.locator(":focus")).toHaveAccessibleName("Tile 5, row 1, column 1");
    });

    test("both puzzles are followed and played", async ({ app, page }) => {
      const { button, hook, verdicts } = sheetOf(page);
      const { type, enter } = keyboardOf(page);
      await app.open("#slide?start=0,2,3/1,5,6/4,7,8&moves=1,4,7,8");
      await enter(app.hook("follow"));
      await expect(button("Start")).toBeFocused();
      await type("Enter");
      await expect(hook("step")).toContainText("Step 1 of 2 Slide 1 and 4 up");
      await expectUsable(page);
      await type("ArrowRight");
      await expect(hook("step")).toContainText("Slide 7 and 8 left");
      await type("ArrowLeft", "Escape");
      await expect(app.hook("follow")).toBeFocused();
      await enter(app.hook("practice"));
      await expect(button("Hint")).toBeFocused();
      await type("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft");
      await expect(hook("grade")).toContainText("Solved in 4 moves, proven shortest.");
      await type("Escape");
      await app.expectBoard("0 2 3/1 5 6/4 7 8");

      await app.open("#cube?scramble=R+U2");
      await enter(app.hook("practice"));
      await expect(button("Hint")).toBeFocused();
      await type("Enter");
      await expect(hook("advice")).toContainText("Turn the white face half way round.");
      await expectUsable(page);
      await type("u", "u", "r");
      await expect(hook("timer")).not.toHaveText("0:00");
      await type("r", "r");
      await expect(hook("grade")).toContainText("Solved in 3 moves. The shortest solution has 2.");
      await expect.poll(verdicts).toBe("best wasted best");
    });
  });
}
