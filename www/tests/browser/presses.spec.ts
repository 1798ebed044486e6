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

test("it does not go through a panel that it closes", async ({ app }) => {
  await app.open(`#cube?state=${EASY_CUBE}`);
  await app.hook("share").click();
  const beneath = "html:not(:has(.share-bar)) [data-testid=scramble]";
  await pressTwice(app.button("Close"), "touch", beneath);
  await app.solve(4);
  expect(await app.stickers()).toBe(EASY_CUBE);
});

test("it discards one unfinished entry", async ({ app, page }) => {
  for (const sticker of [0, 1, 2]) {
    await app.open("#cube?scramble=R2");
    await app.hook("colour-B").click();
    await app.hook(`sticker-${sticker}`).click();
    await app.open(`#cube?state=${EASY_CUBE}`);
  }
  await app.button("2 more").click();
  const entries = app.hook("entry");
  await expect(entries).toHaveCount(3);
  const next = ".entries:not(:has(li:nth-child(3))) button:last-child";
  await pressTwice(entries.first().getByRole("button").last(), "touch", next);
  await sheetOf(page).button("Done").click();
  await expect(app.button("1 more")).toBeVisible();
});
