/** The npm tarball in a new webpack app: the files in app/ and webpack/, and no configuration. */

import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { test } from "../browser/crashes";
import { serveSite } from "../browser/server";
import { CUBE_10 } from "./app/puzzles.js";
import { outsideFolder, packageFile, QUICKLY, run } from "./outside";

const app = outsideFolder();

test.beforeAll(async () => {
  for (const folder of ["app", "webpack"])
    cpSync(join(import.meta.dirname, folder), app.path, { recursive: true });
  // The lock file pins webpack and all that it needs.
  await run(app.path, "npm", "install", "--include=dev", ...QUICKLY, packageFile(".tgz"));
});

/** Builds the app, and opens it under a sub-path. */
async function withApp(page: Page, mode: string, use?: (requests: string[]) => Promise<void>) {
  expect(await run(app.path, process.execPath, "build.js", mode)).toBe("");
  // The site's headers forbid `eval`, which development builds are made of.
  const site = await serveSite({ root: join(app.path, "dist"), isolated: mode === "production" });
  try {
    await page.goto(site.url);
    await expect(page.locator("output")).toHaveText("optimal 10 optimal 58");
    expect(site.requests).toContainEqual(expect.stringMatching(/\.table$/));
    await use?.(site.requests);
  } finally {
    site.close();
  }
}

test("it works in webpack's development build", ({ page }) => withApp(page, "development"));

test("it works in webpack's production build, where it lists and deletes what it stores", async ({
  page,
}) => {
  await withApp(page, "production", async (requests) => {
    const listed = () => page.evaluate(() => fewest.listStored());
    /** What IndexedDB holds, by table, asked without the package. */
    const onDisk = () => page.evaluate(sizesOnDisk);
    await expect.poll(async () => Object.keys(await onDisk())).toContain("tiles-4x4-663");
    await page.evaluate(() => fewest.close());
    const tables = Object.entries(await onDisk()).map(([name, bytes]) => ({
      kind: "table",
      name,
      // Each part also has a short header.
      bytes: expect.closeTo(bytes, -3),
      place: "disk",
    }));
    expect((await listed()).filter(({ kind }) => kind === "table")).toEqual(tables);

    const board = (await listed()).find(({ name }) => name === "tiles-4x4-663");
    expect(await page.evaluate((item) => fewest.deleteStored([item]), board)).toEqual([board]);
    expect(Object.keys(await onDisk())).toEqual(expect.not.arrayContaining([board.name]));
    expect(Object.keys(await onDisk())).toContain("cube-face-7");

    // While a search is reading the table that is to go.
    await page.evaluate(() => localStorage.setItem("the app's own", "stays"));
    const answer = await page.evaluate(async (cube) => {
      let deleting: Promise<unknown> | undefined;
      const onProgress = () => {
        deleting ??= fewest.deleteStored("all");
      };
      const { status, length, remarks } = await fewest.solve(cube, { onProgress, afresh: true });
      return { status, length, remarks, hasDeleted: Boolean(await deleting) };
    }, CUBE_10);
    expect(answer).toEqual({ status: "optimal", length: 10, hasDeleted: true });

    // A proof of the first release's, and one of today's.
    await page.evaluate(() => localStorage.setItem("fewest-proofs", "[]"));
    await page.evaluate(() => localStorage.setItem("fewest-proof.0123", '{"version":2}'));
    expect(await listed()).toContainEqual({
      kind: "proof",
      name: "0123",
      bytes: 13,
      place: "disk",
    });
    await page.evaluate(() => fewest.deleteStored("all"));
    expect([await listed(), await onDisk()]).toEqual([[], {}]);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "the app's own": "stays" });

    requests.length = 0;
    await page.evaluate((cube) => fewest.solve(cube), CUBE_10);
    expect(requests).toContainEqual(expect.stringMatching(/\.table$/));
  });
});

async function sizesOnDisk(): Promise<Record<string, number>> {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("fewest-tables"));
  const parts = database.transaction("parts").objectStore("parts");
  const [names, blobs] = await Promise.all([done(parts.getAllKeys()), done(parts.getAll())]);
  database.close();
  const sizes: Record<string, number> = {};
  for (const [at, name] of names.entries()) {
    const [table] = `${name}`.split(".");
    sizes[table] = (sizes[table] ?? 0) + blobs[at].size;
  }
  return sizes;
}
