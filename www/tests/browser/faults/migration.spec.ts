/** Tables that release 105660c stored, in the private file system or the Cache API, move to the database, or go if retired. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "../server";
import { inDatabase, STORE, storedParts } from "../stored";
import { BOARD_56, expect, type Trial, test } from "./trial";

type Place = "files" | "cache";

const AUTOMATON = "tiles-automaton.00056ea9276400bd.0.table";
/** The standard tier of the 4×4. */
const PARTS = [
  "tiles-4x4-663.fdbea2b7e916266b.0.table",
  ...[0, 1, 2].map((part) => `tiles-4x4-771.4383531b18f1ac30.${part}.table`),
  AUTOMATON,
];
const BYTES = PARTS.reduce((sum, part) => sum + readFileSync(join(DIST, "tables", part)).length, 0);

const RETIRED = [
  "cube-near.0eae9cc699e954e9.0.table",
  ...[0, 1].map((part) => `cube-layer9-49mb.0123456789abcdef.${part}.table`),
];
/** As a later release might store. Its name begins like a retired one. */
const UNKNOWN = "cube-nearer.0123456789abcdef.0.table";

/** A part that the site lacks gets its error page for contents. */
async function storeAsReleased(page: Page, url: string, place: Place, parts = PARTS) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(
    async ([store, parts, place]) => {
      for (const part of parts) {
        const bytes = await (await fetch(`tables/${part}`)).arrayBuffer();
        if (place === "cache") {
          await (await caches.open(store)).put(`/${store}/${part}`, new Response(bytes));
        } else {
          const root = await navigator.storage.getDirectory();
          const folder = await root.getDirectoryHandle(store, { create: true });
          const file = await (await folder.getFileHandle(part, { create: true })).createWritable();
          await file.write(bytes);
          await file.close();
        }
      }
    },
    [STORE, parts, place],
  );
}

/** Nothing once the place itself has gone. */
function leftIn(page: Page, place: Place): Promise<string[] | undefined> {
  return page.evaluate(
    async ([store, place]) => {
      if (place === "cache") {
        if (!(await caches.has(store))) return undefined;
        // Whoever opens a cache just as it is deleted makes an empty one, so that counts as gone.
        const left = await (await caches.open(store)).keys();
        return left.length > 0 ? left.map(({ url }) => url.split("/").at(-1)) : undefined;
      }
      const root = await navigator.storage.getDirectory();
      const folder = await root.getDirectoryHandle(store).catch(() => undefined);
      return folder && (await Array.fromAsync(folder.keys())).sort();
    },
    [STORE, place],
  );
}

/** Reads the tier and proves the board, and nothing is downloaded again or built. */
async function expectUsed(page: Page, trial: Trial) {
  await trial.pressTier("standard");
  await page.getByText("The standard tables are ready.").waitFor({ state: "attached" });
  await trial.prove();
  const loaded = await page.evaluate(() =>
    calls.filter(({ name }) => name === "load").map(({ argument }) => argument.name),
  );
  expect(loaded).toContain("tiles-4x4-771");
  expect([trial.downloads(/\.table$/), await trial.builds()]).toEqual([PARTS.length, []]);
}

async function expectMovedAndUsed(page: Page, trial: Trial, place: Place) {
  await expect.poll(() => leftIn(page, place)).toBeUndefined();
  expect(await storedParts(page)).toEqual(PARTS);
  await page.reload();
  await expectUsed(page, trial);
}

for (const place of ["files", "cache"] as const) {
  test(`a table in the ${place} is used while it moves`, async ({ page, site, trial }) => {
    await storeAsReleased(page, site.url, place);
    await trial.open(BOARD_56);
    await expectUsed(page, trial);
    await expectMovedAndUsed(page, trial, place);
  });

  test(`a move from the ${place} that is cut off loses nothing`, async ({
    app,
    page,
    site,
    trial,
  }) => {
    await storeAsReleased(page, site.url, place);
    await page.addInitScript(() => {
      // The first visit closes in the middle of its second write.
      if (sessionStorage.hasVisited) return;
      sessionStorage.hasVisited = true;
      let puts = 0;
      IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
        apply(put, parts, [value, name]) {
          if (++puts === 1) return put.call(parts, value, name);
          window.isCutOff = true;
          return new Promise(() => {});
        },
      });
    });
    await trial.open(BOARD_56);
    await app.hook("tables").click();
    await page.waitForFunction(() => window.isCutOff);
    expect([(await storedParts(page)).length, (await leftIn(page, place))?.length]).toEqual([1, 4]);
    await page.reload();
    await expectUsed(page, trial);
    await expectMovedAndUsed(page, trial, place);
  });

  test(`with no room to move it, a table stays in the ${place}, to be used or deleted`, async ({
    app,
    context,
    page,
    site,
    trial,
  }) => {
    const session = await context.newCDPSession(page);
    const origin = new URL(site.url).origin;
    await storeAsReleased(page, site.url, place);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: BYTES });
    await trial.open(BOARD_56);
    await expectUsed(page, trial);
    expect([await storedParts(page), await leftIn(page, place)]).toEqual([[], PARTS]);
    await page.reload();
    await expectUsed(page, trial);
    await app.button("Delete: 4×4 boards").click();
    await expect.poll(() => leftIn(page, place)).toEqual([AUTOMATON]);
  });
}

test("a visit frees the retired tables in the database, and no others", async ({
  page,
  site,
  trial,
}) => {
  await page.goto(`${site.url}icon.svg`);
  const store = async (request, names) => {
    for (const name of names) await request((parts) => parts.put(new Blob([name]), name));
  };
  await page.evaluate(inDatabase(store, [...RETIRED, UNKNOWN, AUTOMATON]));
  await trial.open();
  await expect.poll(() => storedParts(page)).toEqual([UNKNOWN, AUTOMATON]);
});

for (const place of ["files", "cache"] as const) {
  test(`a visit frees the retired tables in the ${place}, and moves only those in use`, async ({
    app,
    page,
    site,
    trial,
  }) => {
    await storeAsReleased(page, site.url, place, [...RETIRED, UNKNOWN, AUTOMATON]);
    await page.addInitScript(() => {
      window.written = [];
      IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
        apply(put, parts, [value, name]) {
          written.push(name);
          return put.call(parts, value, name);
        },
      });
    });
    await trial.open();
    await expect
      .poll(async () => (await leftIn(page, place))?.join() ?? "")
      .not.toMatch(/cube-(near\.|layer)/);
    await app.hook("tables").click();
    await expect.poll(() => leftIn(page, place)).toEqual([UNKNOWN]);
    expect(await storedParts(page)).toEqual([AUTOMATON]);
    expect(await page.evaluate(() => written)).toEqual([AUTOMATON]);
  });
}
