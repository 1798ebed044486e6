// A double press is one press, whatever the first half puts under the second.
import type { Locator } from "@playwright/test";
import { EASY_CUBE, expect, PHONE, test } from "./fixtures";
import { sheetOf } from "./sheet";

/** Made in the page, with one time for both, so that a busy machine cannot part them. */
function pressTwice(first: Locator, pointerType: string, second: string) {
  return first.evaluate(
    async (first, [pointerType, second]) => {
      // iOS counts no taps.
      const [one, two] = [1, pointerType === "touch" ? 1 : 2].map((detail) => [
        new PointerEvent("pointerdown", { bubbles: true, pointerType }),
        new MouseEvent("click", { bubbles: true, cancelable: true, detail }),
      ]);
      for (const event of one) first.dispatchEvent(event);
      while (!document.querySelector(second)) await new Promise(requestAnimationFrame);
      const next = document.querySelector(second);
      for (const event of two) next.dispatchEvent(event);
      await new Promise(requestAnimationFrame);
    },
    [pointerType, second],
  );
}

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

for (const pointer of ["touch", "mouse"])
  test(`by ${pointer}, it goes neither into a sheet nor through one`, async ({ app, page }) => {
    const { sheet, button } = sheetOf(page);
    await app.open(`#cube?state=${EASY_CUBE}`);
    await app.solve(4);
    await pressTwice(app.hook("cube-goal"), pointer, "dialog [aria-pressed=false]");
    await expect(sheet).toBeVisible();
    await button("Close").click();
    await app.hook("help").click();
    await pressTwice(button("Done"), pointer, "html:not(:has(dialog)) [data-testid=scramble]");
    expect(await app.stickers()).toBe(EASY_CUBE);
    await app.expectStatus("optimal");
  });

test("on Start, it skips no step", async ({ app, page }) => {
  const { button, hook } = sheetOf(page);
  await app.open(`#cube?state=${EASY_CUBE}`);
  await app.solve(4);
  await app.hook("follow").click();
  const { x, y, width, height } = await button("Start").boundingBox();
  for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(hook("step")).toContainText("Step 1 of 4");
});
