import manifest from "../../../../tables/manifest.json" with { type: "json" };
import { inDatabase } from "../stored";
import { BOARD_56, expect, test } from "./trial";

test.use({ isolated: true });

/** Above the 4×4's starter tier and the page's own memory, and below the standard tier. */
const SMALL_DEVICE_PAGES = 140e6 / 65_536;

test("if a tier's memory is refused, the one below is set up", async ({ page, trial }) => {
  await trial.open(BOARD_56);
  await page.evaluate((most) => {
    window.grant = ({ maximum }) => {
      if (maximum > most) throw new RangeError("could not allocate memory");
    };
  }, SMALL_DEVICE_PAGES);
  await trial.pressTier("standard");
  await expect(page.getByRole("alert")).toContainText(
    /Falling back from standard to starter, because this device would not give \d+ MB/,
  );
  await trial.prove();
});

test("if a stored tier's memory will not grow, the search uses the one below", async ({
  app,
  page,
  trial,
}) => {
  await trial.open(BOARD_56);
  const tier = manifest.tables.filter(({ name }) =>
    /^tiles-(4x4-663|4x4-771|automaton)$/.test(name),
  );
  const tables = tier.map(({ name, checksum }) => `${name}.${checksum}`);
  // A table is only read once there is memory for it, so its names are enough.
  const storeNames = async (request, tables) => {
    for (const table of tables)
      for (const part of [0, 1, 2])
        await request((parts) => parts.put(new Blob(), `${table}.${part}.table`));
  };
  await page.evaluate(inDatabase(storeNames, tables));
  await page.evaluate((most) => {
    window.grant = (limits) => ({ ...limits, maximum: Math.min(limits.maximum, Math.floor(most)) });
  }, SMALL_DEVICE_PAGES);
  await trial.prove();
  await expect(app.result).toContainText(
    /Falling back from standard to starter, because .* \d+ MB of memory/,
  );
});

test("if all memory is refused, the page says so and Solve tries again", async ({
  app,
  page,
  trial,
}) => {
  await trial.open(BOARD_56);
  // The first memory is the page's own, and the second a pool's.
  for (const [granted, cause] of [/could not start/, /would not give \d+ MB/].entries()) {
    await page.evaluate((granted) => {
      window.grant = () => {
        if (memories.length >= granted) throw new RangeError("could not allocate memory");
      };
    }, granted);
    await app.hook("solve").click();
    await expect(app.result).toContainText(cause);
    await expect(app.result).toContainText("Close other tabs or programs, then try again.");
  }
  await page.evaluate(() => delete window.grant);
  await trial.prove();
});

test("memory that runs out in a search is not blamed on its cap", async ({ app, page, trial }) => {
  await trial.open(BOARD_56);
  await page.evaluate((most) => {
    window.grant = (limits) => ({ ...limits, maximum: Math.min(limits.maximum, most) });
    // As on a device that promises memory, and then does not have it.
    window.intercept = (call) => {
      if (call.name === "reserve") call.argument = 0;
    };
  }, 400);
  await page.getByText("More options").click();
  await page.getByLabel("Method").selectOption("bfs");
  await app.hook("solve").click();
  await app.expectStatus("stopped");
  await expect(app.result).toContainText(/would not give the search more than \d+ MB/);
});

test("an isolated page that cannot share memory proves with one worker", async ({
  page,
  trial,
}) => {
  await trial.open();
  await page.evaluate(() => {
    window.intercept = ({ argument }) => {
      if (argument?.memory?.buffer)
        throw new DOMException("It cannot be cloned.", "DataCloneError");
    };
  });
  await trial.prove();
  expect(await page.evaluate(() => workers.map(({ isEnded }) => !isEnded))).toEqual([false, true]);
});
