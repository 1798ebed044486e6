import { EASY_CUBE, expect, test } from "./fixtures";
import { expectUsable, SCREENS } from "./usable";

for (const [screen, options] of SCREENS) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...options, webgl: true });

    test("every view is usable, with the puzzle and the next step in sight", async ({
      app,
      page,
    }) => {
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

      await app.button("Close").click();
      await app.paste("nonsense");
      await expectUsable(page);

      await app.button("Tiles").click();
      await page.evaluate(() => scrollTo(0, 0));
      await expectInSight("tile-1", "tile-15", "by-hand", "scramble");
      await expectUsable(page);

      await page.getByLabel("Rows").selectOption("16");
      await expectInSight("tile-1", "tile-63");
      await app.button("Goal").click();
      await expectUsable(page);
    });
  });
}
