import type { Page } from "@playwright/test";
import { stalled } from "./faults/host";
import { BOARD_56, CUBE_18, CUBE_TABLE, expect, SUPERFLIP, Trial, test } from "./faults/trial";
import { App } from "./fixtures";
import { shardsIn } from "./proofs";

/** Each order to prove that the page has given, with its worker and tables. */
const proofs = (page: Page) =>
  page.evaluate(() =>
    calls
      .filter(({ argument }) => argument?.work?.Prove)
      .map(({ worker, argument }) => ({ worker, tables: argument.tables, ...argument.work.Prove })),
  );

/** The number of workers that have proved, and of memories that the page has shared with any. */
async function sharing(page: Page) {
  const sharedMemories = await page.evaluate(
    () =>
      new Set(calls.map(({ argument }) => argument?.memory).filter((memory) => memory?.buffer))
        .size,
  );
  return {
    provers: new Set((await proofs(page)).map(({ worker }) => worker)).size,
    sharedMemories,
  };
}

/** Keeps every order to prove from its worker, until the returned function is called. */
async function holdProof(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(() => {
    window.held = [];
    window.intercept = (call, worker) => call.argument?.work?.Prove && held.push([call, worker]);
  });
  return () =>
    page.evaluate(() => {
      delete window.intercept;
      for (const [call, worker] of held) worker.postMessage(call);
    });
}

/** Halts a proof with the deep table part-way through a long length, which it leaves in `haltedAt`. */
function haltPartWay() {
  const begun = {};
  window.haltedAt = undefined;
  window.intercept = ({ argument }) => {
    const { length, numbers } = argument?.work?.Prove ?? {};
    if (!(length >= 17 && argument.tables.includes("cube-face-8"))) return false;
    begun[length] ??= new Set();
    // Two workers that have begun five shards have finished three.
    if (begun[length].add(numbers[0]).size >= 5) window.haltedAt ??= length;
    return window.haltedAt !== undefined;
  };
}

test.describe("on an isolated page", () => {
  test.use({ isolated: true });

  test("two workers prove a cube on one copy of the table", async ({ page, trial }) => {
    await trial.open(CUBE_18);
    await trial.prove();
    expect(await sharing(page)).toEqual({ provers: 2, sharedMemories: 1 });
    expect((await proofs(page)).filter(({ tables }) => !tables.includes("cube-face-7"))).toEqual(
      [],
    );
    expect(trial.downloads(CUBE_TABLE)).toBe(1);
  });

  test("a proof that took long is not searched again after a reload", async ({
    app,
    page,
    trial,
  }) => {
    await page.clock.install();
    await trial.open();
    const release = await holdProof(page);
    await app.hook("solve").click();
    await page.waitForFunction(() => held.length > 0);
    await page.clock.runFor(5000);
    await release();
    await trial.expectProof();
    await page.reload();
    await trial.prove();
    expect(await proofs(page)).toEqual([]);
  });

  test("a long proof deepens its table unasked, and resumes after a stop or a reload", async ({
    app,
    page,
    trial,
  }) => {
    const saved = () =>
      page.evaluate(() => {
        const key = Object.keys(localStorage).find((key) => key.startsWith("fewest-proof."));
        return key && JSON.parse(localStorage[key]);
      });

    async function solvePartWay() {
      await page.evaluate(haltPartWay);
      await app.hook("solve").click();
      await page.waitForFunction(() => window.haltedAt, null, { timeout: 90_000 });
    }

    /** Stops, does `meanwhile` and solves again, which must repeat nothing that was finished. */
    async function expectToResume(meanwhile: () => Promise<unknown>) {
      await app.hook("stop").click();
      await app.expectStatus("unproven");
      const [haltedAt, finished] = [
        await page.evaluate(() => window.haltedAt),
        shardsIn(await saved()),
      ];
      await meanwhile();
      await solvePartWay();
      const orders = await proofs(page);
      expect(orders[0].length).toBe(haltedAt);
      const shards = orders
        .filter(({ length }) => length === haltedAt)
        .flatMap(({ numbers }) => numbers);
      expect(finished).not.toEqual([]);
      expect(shards.filter((shard) => finished.includes(shard))).toEqual([]);
      await trial.expectNoHarm();
    }

    await page.clock.install();
    await trial.open(SUPERFLIP);
    await solvePartWay();
    // However quick the machine, the search is now long enough to be saved.
    await page.clock.runFor(3000);
    expect(await trial.allBuilds()).toContain("cube-face-8");
    expect([trial.downloads(/^tables\/.*table$/), trial.downloads(CUBE_TABLE)]).toEqual([1, 1]);
    await expectToResume(() => page.evaluate(() => calls.splice(0).length));
    await expectToResume(() => page.reload());
  });
});

test("each tab holds a shared lock during its proof, and none after", async ({
  app,
  context,
  page,
  site,
  trial,
}) => {
  const searchLocks = () =>
    page.evaluate(async () =>
      (await navigator.locks.query()).held
        .filter(({ name }) => name === "fewest-search")
        .map(({ mode }) => mode),
    );
  const otherApp = new App(await context.newPage(), site.url);
  await Promise.all([trial.open(), new Trial(otherApp).open()]);
  const [release] = await Promise.all([holdProof(page), holdProof(otherApp.page)]);
  expect(await searchLocks()).toEqual([]);
  for (const tab of [app, otherApp]) {
    await tab.hook("solve").click();
    await tab.page.waitForFunction(() => held.length > 0);
  }
  await expect.poll(searchLocks).toEqual(["shared", "shared"]);
  await otherApp.hook("stop").click();
  await expect.poll(searchLocks).toEqual(["shared"]);
  await release();
  await trial.expectProof();
  await expect.poll(searchLocks).toEqual([]);
});

test("without isolation, one worker proves a board", async ({ page, trial }) => {
  await trial.open(BOARD_56);
  await trial.prove();
  expect(await sharing(page)).toEqual({ provers: 1, sharedMemories: 0 });
});

test("a table is fetched on first need and kept for the next visit", async ({ page, trial }) => {
  await trial.open();
  expect(trial.downloads(CUBE_TABLE)).toBe(0);
  await trial.prove();
  await expect.poll(() => trial.stored()).toContain("cube-face-7");
  await page.reload();
  await trial.prove();
  expect(trial.downloads(CUBE_TABLE)).toBe(1);
});

test("the first answer does not wait for the table, whose download shows progress", async ({
  app,
  host,
  trial,
}) => {
  host.spoil(CUBE_TABLE, stalled);
  await trial.open(CUBE_18);
  await app.hook("solve").click();
  await expect(app.result).toHaveAttribute("data-length", /^\d+$/);
  await expect(app.result).toContainText("Downloading tables");
  await expect(app.result.getByRole("progressbar")).toBeVisible();
});
