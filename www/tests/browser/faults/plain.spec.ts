/** A browser that really lacks things: WebGL, and on plain http everything that needs a secure origin. */

import { App, SOLVED_CUBE } from "../fixtures";
import { expect, Trial, test, withFlags } from "./trial";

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

test("on plain http, one worker proves a cube without storage or locks", async ({ page, site }) => {
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const trial = new Trial(new App(page, site.url.replace("127.0.0.1", NAME)));
  await trial.open();
  await trial.prove();
  const seen = () => [isSecureContext, crossOriginIsolated, "locks" in navigator, workers.length];
  expect(await page.evaluate(seen)).toEqual([false, false, false, 1]);
  await expect(page.getByTestId("result")).toContainText("would not store the tables");
  expect(errors).toEqual([]);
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
