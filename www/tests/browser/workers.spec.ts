import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";

const CUBE_15 =
  "B R L2 D2 L D L' U' L2 B D2 B2 D' R U2 R F' L U D2 F2 U2 D2 F2 L2 B2 L' F2 L' D2 L' B";
const CUBE_18 =
  "U' B' R2 U L B' F R' F B R2 B2 L2 B2 R2 D2 R2 D2 F L2 B' L2 U2 B U' L R2 U' F R' F D2";
const CUBE_11 =
  "F U' B' L D U R' F R L2 F' U B U2 F' R2 F R2 D2 F D2 B2 L2 F' D L' U' F D2 L F' D' U2";
const BOARD_56 = "#slide?start=0,7,6,13/8,15,2,12/5,4,3,1/10,11,14,9";

const cubeLink = (scramble: string) => `#cube?scramble=${encodeURIComponent(scramble)}`;
const downloads = (requests: string[], table: string) =>
  requests.filter((path) => path.startsWith(`tables/${table}.`));

/** Records what the page tells each of its workers: the memory that it gets, and the tables of its proof. */
async function watchWorkers(page: Page) {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    const seen = new Map();
    Object.assign(window, { seen });
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply(post, worker, [call]) {
        const record = seen.get(worker) ?? { proofs: 0, tables: [] };
        seen.set(worker, record);
        if (call.name === "start") record.memory = call.argument.memory;
        if (call.argument?.work?.Prove)
          Object.assign(record, { proofs: record.proofs + 1, tables: call.argument.tables });
        return post.call(worker, call);
      },
    });
  });
  return () =>
    page.evaluate(() => {
      const provers = [...window.seen.values()].filter(({ proofs }) => proofs > 0);
      return {
        provers: provers.length,
        sharedMemories: new Set(
          provers.map(({ memory }) => memory).filter((memory) => memory.buffer),
        ).size,
        tables: provers.map(({ tables }) => tables.join()),
      };
    });
}

test.describe("on an isolated page", () => {
  test.use({ isolated: true });

  test("two workers prove a cube on one copy of the table", async ({ app, page, site }) => {
    const workers = await watchWorkers(page);
    await app.open(cubeLink(CUBE_15));
    await app.solve(15);
    const named = expect.stringContaining("cube-near");
    expect(await workers()).toEqual({ provers: 2, sharedMemories: 1, tables: [named, named] });
    expect(downloads(site.requests, "cube-near")).toHaveLength(1);
  });

  test("a long proof deepens its table unasked, and resumes after a reload", async ({
    app,
    page,
    site,
  }) => {
    const workers = await watchWorkers(page);
    await app.open(cubeLink(CUBE_18));
    await app.hook("solve").click();
    await expect.poll(async () => (await workers()).tables.join()).toContain("cube-layer9");
    await expect(app.result).toHaveAttribute("data-lower-bound", "17", { timeout: 90_000 });
    await app.hook("stop").click();
    await app.expectStatus("unproven");
    expect(site.requests.filter((path) => path.startsWith("tables/"))).toEqual(
      downloads(site.requests, "cube-near"),
    );

    await page.reload();
    await app.hook("solve").click();
    await expect(app.result).toHaveAttribute("data-length", /\d/);
    await expect(app.result).toHaveAttribute("data-lower-bound", "17", { timeout: 1 });
  });
});

test("without isolation, one worker proves a board", async ({ app, page }) => {
  const workers = await watchWorkers(page);
  await app.open(BOARD_56);
  await app.solve(56);
  expect(await workers()).toMatchObject({ provers: 1, sharedMemories: 0 });
});

test("a table is fetched on first need and kept for the next visit", async ({
  app,
  page,
  site,
}) => {
  await app.open(cubeLink(CUBE_11));
  expect(downloads(site.requests, "cube-near")).toEqual([]);
  await app.solve(11);
  const stored = () =>
    page.evaluate(async () => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(
        "fewest-tables",
      );
      const files = await Promise.all(
        (await Array.fromAsync(folder.values())).map((handle) => handle.getFile()),
      );
      return files
        .filter(({ size }) => size > 0)
        .map(({ name }) => name)
        .join();
    });
  await expect.poll(stored).toContain("cube-near");
  await page.reload();
  await app.solve(11);
  expect(downloads(site.requests, "cube-near")).toHaveLength(1);
});

test("the first answer does not wait for the table, whose download shows progress", async ({
  app,
  context,
}) => {
  await context.route("**/tables/*", () => {});
  await app.open(cubeLink(CUBE_18));
  await app.hook("solve").click();
  await expect(app.result).toHaveAttribute("data-length", /^(18|19|20)$/);
  await expect(app.result).toContainText(/download|fetch/i);
  await expect(app.result.getByRole("progressbar")).toBeVisible();
});

test("a table that fails its checksum is never used", async ({ app, context }) => {
  await context.route("**/tables/*", async (route) => {
    const body = await (await route.fetch()).body();
    body[body.length >> 1] ^= 1;
    await route.fulfill({ body });
  });
  await app.open(cubeLink(CUBE_11));
  await app.solve(11);
  await expect(app.result).toContainText("could not be downloaded");
});
