import { EASY_CUBE, expect, SOLVED_CUBE, test } from "./fixtures";

test("the documented links open", async ({ app }) => {
  await app.open(`#cube?state=${EASY_CUBE}&unknown=1`);
  await app.expectStickers(EASY_CUBE);
  await app.open("#slide?start=2,8,3/1,0,4/7,6,5&goal=1,2,3/8,0,4/7,6,5");
  await app.expectBoard("2 8 3/1 0 4/7 6 5");
  await app.solve(4);
  await app.open("#cube?scramble=F+U'+B'+D'");
  await app.expectStickers(EASY_CUBE);
});

test("Back, Forward and reload go through the puzzles", async ({ app, page }) => {
  await app.open();
  await app.paste(EASY_CUBE);
  await app.paste("1 2 3/4 5 6/7 8 0");
  await app.hook("tile-8").click();
  await app.hook("tile-5").click();
  await page.reload();
  await app.expectBoard("1 2 3/4 0 6/7 5 8");

  await page.goBack();
  await app.expectBoard("1 2 3/4 5 6/7 8 0");
  await page.goBack();
  await app.expectStickers(EASY_CUBE);
  await page.goBack();
  await app.expectStickers(SOLVED_CUBE);
  await page.goForward();
  await app.expectStickers(EASY_CUBE);
});

test("typing and sliding each add one history entry", async ({ app, page }) => {
  await app.open();
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await app.hook("paste").pressSequentially("R U F D");
  // The keys may all come before the reader does.
  await expect(app.hook("read-as")).toContainText("Read as");
  expect(await entries()).toBe(before + 1);
  await app.button("Tiles").click();
  for (const way of ["Right", "Right", "Down", "Left"]) await page.keyboard.press(`Arrow${way}`);
  expect(await entries()).toBe(before + 3);
});

test("the address catches up after the browser has refused a change", async ({ app, page }) => {
  await app.open("#slide?start=1,2,3/4,5,6/7,8,0");
  await page.evaluate(() => {
    // As Safari does after a hundred changes in a few seconds.
    history.pushState = () => {
      Reflect.deleteProperty(history, "pushState");
      throw new DOMException("Too many changes", "SecurityError");
    };
  });
  await app.hook("tile-6").click();
  await expect(page).toHaveURL(/1,2,3\/4,5,0\/7,8,6/);
});

for (const broken of ["#cube?state=UUU", "#slide?start=%E0%A4%A", "#<img src=x>"]) {
  test(`the broken link ${broken} gets a message and a working page`, async ({ app }) => {
    await app.open(broken);
    await app.expectStatus("invalid");
    await expect(app.result).toContainText("That link cannot be read.");
    await app.hook("solve").click();
    await app.expectStatus("invalid");
    await app.paste("R U");
    await app.solve(2);
  });
}
