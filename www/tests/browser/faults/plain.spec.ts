/** A browser that really lacks things: WebGL, and on plain http everything that needs a secure origin. */

import { App, SOLVED_CUBE } from "../fixtures";
import { CUBE_TABLE, expect, Trial, test, withFlags } from "./trial";

const NAME = "fewest.test";

test.use({
  ...withFlags(
    `--host-resolver-rules=MAP ${NAME} 127.0.0.1`,
    "--no-proxy-server",
    "--disable-3d-apis",
  ),
  isolated: true,
  // This keeps the fixture's stand-in for a lack of WebGL away.
  webgl: true,
});

test("on plain http, one worker proves a cube without locks, and keeps its tables", async ({
  page,
  site,
}) => {
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const trial = new Trial(new App(page, site.url.replace("127.0.0.1", NAME)), site.requests);
  await trial.open();
  await trial.prove();
  const seen = () => [isSecureContext, crossOriginIsolated, "locks" in navigator, workers.length];
  expect(await page.evaluate(seen)).toEqual([false, false, false, 1]);
  await trial.expectCubeTablesStored();
  await page.reload();
  await trial.prove();
  expect([trial.downloads(CUBE_TABLE), await trial.builds()]).toEqual([1, []]);
  expect(errors).toEqual([]);
});

test("on plain http, which has no clipboard, Copy shows the text selected", async ({
  page,
  site,
}) => {
  const app = new App(page, site.url.replace("127.0.0.1", NAME));
  await app.open("#cube?scramble=R+U&moves=U3R3");
  await app.button("Copy the moves").click();
  const sheet = page.getByRole("dialog", { name: "Could not copy" });
  await expect(sheet).toContainText("copy it yourself");
  const box = sheet.getByRole("textbox");
  await expect(box).toBeFocused();
  const selected = ({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd);
  expect(await box.evaluate(selected)).toBe("U' R'");
  await page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
  await expect(app.button("Copy the moves")).toBeFocused();
});

test("without WebGL, the net plays the solution", async ({ app, page, trial }) => {
  await trial.open();
  expect(
    await page.evaluate(() => document.createElement("canvas").getContext("webgl2")),
  ).toBeNull();
  await trial.prove();
  await expect(page.locator(".cube-3d")).toHaveCount(0);
  await page.getByRole("slider").press("End");
  await app.expectStickers(SOLVED_CUBE);
});
