// What the page says of stored tables is only what it knows.
import { EASY_CUBE, expect, test } from "./fixtures";

const CUBE = `#cube?state=${EASY_CUBE}`;

test("nothing is said to be stored, or not, until the list has come", async ({ app, page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/solver*.wasm", (route) => released.then(() => route.continue()));
  await app.open(CUBE);
  await app.hook("tables").click();
  await expect(app.hook("tables-stored")).toHaveText("Looking for stored tables…");
  await expect(page.getByText("larger ones prove it sooner")).toBeHidden();
  release();
  await expect(app.hook("tables-stored")).toHaveText("Nothing is stored yet");
});

for (const [isGranted, words] of [
  [true, "has agreed to keep them"],
  [false, "may delete them"],
] as const) {
  test(`once a tier is got, the browser ${words}`, async ({ app, page }) => {
    await page.addInitScript((isGranted) => {
      let isPersistent = false;
      navigator.storage.persist = async () => (isPersistent = isGranted);
      navigator.storage.persisted = async () => isPersistent;
    }, isGranted);
    await app.open("#slide?start=1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15");
    await app.hook("tables").click();
    await app.hook("tables-starter").click();
    await expect(app.hook("tables-keeping")).toContainText(words);
  });
}
