import type { Page } from "@playwright/test";
import { stalled } from "./faults/host";
import { BOARD_56, CUBE_16, CUBE_18, expect, NEAR, test } from "./faults/trial";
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

test.describe("on an isolated page", () => {
  test.use({ isolated: true });

  test("two workers prove a cube on one copy of the table", async ({ page, trial }) => {
    await trial.open(CUBE_16);
    await trial.prove();
    expect(await sharing(page)).toEqual({ provers: 2, sharedMemories: 1 });
    expect((await proofs(page)).filter(({ tables }) => !tables.includes("cube-near"))).toEqual([]);
    expect(trial.downloads(NEAR)).toBe(1);
  });

  test("a proof that took long is not searched again after a reload", async ({ page, trial }) => {
    await trial.open();
    await page.evaluate(() => {
      const now = performance.now.bind(performance);
      window.intercept = ({ argument }) => {
        if (argument?.work?.Prove) queueMicrotask(() => (performance.now = () => now() + 60_000));
      };
    });
    await trial.prove();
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

    /** Stops, does `meanwhile` and solves again, which must repeat nothing that was finished. */
    async function expectToResume(meanwhile: () => Promise<unknown>) {
      await app.hook("stop").click();
      await app.expectStatus("unproven");
      const proof = await saved();
      const [{ lower_bound }, finished] = [proof, shardsIn(proof)];
      await meanwhile();
      await app.hook("solve").click();
      await expect.poll(async () => (await proofs(page)).length).toBeGreaterThan(3);
      const orders = await proofs(page);
      expect(orders[0].length).toBe(lower_bound);
      const shards = orders
        .filter(({ length }) => length === lower_bound)
        .flatMap(({ numbers }) => numbers);
      expect(finished).not.toEqual([]);
      expect(shards.filter((shard) => finished.includes(shard))).toEqual([]);
      await trial.expectNoHarm();
    }

    await trial.open(CUBE_18);
    await app.hook("solve").click();
    const patiently = { timeout: 90_000 };
    await expect
      .poll(async () => (await proofs(page)).at(-1)?.tables.join(), patiently)
      .toContain("cube-layer9");
    // Length 17 takes long enough to be stopped twice.
    const isUnderWay = (proof) => proof?.lower_bound === 17 && proof.finished.length > 0;
    await expect.poll(async () => isUnderWay(await saved()), patiently).toBe(true);
    expect([trial.downloads(/^tables\/.*table$/), trial.downloads(NEAR)]).toEqual([1, 1]);
    await expectToResume(() => page.evaluate(() => calls.splice(0).length));
    await expectToResume(() => page.reload());
  });
});

test("without isolation, one worker proves a board", async ({ page, trial }) => {
  await trial.open(BOARD_56);
  await trial.prove();
  expect(await sharing(page)).toEqual({ provers: 1, sharedMemories: 0 });
});

test("a table is fetched on first need and kept for the next visit", async ({ page, trial }) => {
  await trial.open();
  expect(trial.downloads(NEAR)).toBe(0);
  await trial.prove();
  await expect.poll(() => trial.stored()).toContain("cube-near");
  await page.reload();
  await trial.prove();
  expect(trial.downloads(NEAR)).toBe(1);
});

test("the first answer does not wait for the table, whose download shows progress", async ({
  app,
  host,
  trial,
}) => {
  host.spoil(NEAR, stalled);
  await trial.open(CUBE_18);
  await app.hook("solve").click();
  await expect(app.result).toHaveAttribute("data-length", /^\d+$/);
  await expect(app.result).toContainText("Downloading tables");
  await expect(app.result.getByRole("progressbar")).toBeVisible();
});
