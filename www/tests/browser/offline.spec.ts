// The service worker: isolation on a host with no headers, working offline, and new releases.
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { App, EASY_CUBE, expect, test } from "./fixtures";
import { DIST, type Site } from "./server";
import { storedParts } from "./stored";
import { wordsIn } from "./words";

test.use({ serviceWorkers: "allow" });

/** Its proof waits for the table that the page downloads. */
const CUBE_11 = "#cube?scramble=R+U+F'+L2+D+B'+R2+U'+F+D2+L";

const isIsolated = (page: Page) => page.evaluate(() => crossOriginIsolated);
const tableRequests = (site: Site) => site.requests.filter((path) => path.startsWith("tables/"));

/** Counts the documents that the tab loads from now on. */
function countLoads(page: Page): () => number {
  let loads = 0;
  page.on("request", (request) => void (request.isNavigationRequest() && loads++));
  return () => loads;
}

async function storedFiles(page: Page, site: Site): Promise<string[]> {
  const urls = await page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url);
  });
  return urls.map((url) => url.replace(site.url, "").replace(/\?.*/, "")).sort();
}

/** Waits until the browser holds the release in `folder` and nothing else: no table, no other language, and no older file. */
async function expectStored(page: Page, site: Site, folder = DIST, language = ""): Promise<void> {
  const assets = (await readdir(join(folder, "assets")))
    .filter((name) => !name.endsWith(".catalogue.json") || name.startsWith(`${language}.`))
    .map((name) => `assets/${name}`);
  const icons = ["icon-192.png", "icon-512.png", "icon.svg"];
  const files = [...assets, ...icons, "index.html", "manifest.webmanifest"];
  // The note of the language is kept under the folder's own address.
  if (language) files.push("");
  await expect.poll(() => storedFiles(page, site)).toEqual(files.sort());
}

async function expectTableStored(page: Page): Promise<void> {
  await expect.poll(async () => (await storedParts(page)).join()).toContain("cube-face-7");
}

/** A slow machine could outlast the page's patience, so the page's clock stands still until it is drawn. */
async function openPatiently(app: App, address: string): Promise<void> {
  await app.page.addInitScript(() => {
    window.setTimeout = new Proxy(setTimeout, {
      apply: (set, _, args) => (document.querySelector(".splash") ? 0 : set(...args)),
    });
  });
  await app.open(address);
}

test.describe("on a host with no headers", () => {
  test("one reload isolates the page and keeps the puzzle", async ({ app, page }) => {
    const loads = countLoads(page);
    await openPatiently(app, `?from=a-friend#cube?state=${EASY_CUBE}`);
    expect([await isIsolated(page), loads()]).toEqual([true, 2]);
    await app.expectStickers(EASY_CUBE);
    await app.solve(4);
    await app.open("index.html?again");
    expect([await isIsolated(page), loads()]).toEqual([true, 3]);
  });

  test("a browser that refuses isolation is not reloaded again", async ({ app, page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "crossOriginIsolated", { value: false }),
    );
    const loads = countLoads(page);
    await openPatiently(app, `#cube?state=${EASY_CUBE}`);
    await app.solve(4);
    await app.open("?again");
    expect(loads()).toBe(3);
  });

  test("a service worker that comes late waits for the next visit", async ({ app, page, site }) => {
    const letThrough = site.holdBack("service-worker.js");
    const loads = countLoads(page);
    await app.open();
    await app.paste("R U F");
    letThrough();
    await expectStored(page, site);
    await app.solve(3);
    expect([await isIsolated(page), loads()]).toEqual([false, 1]);
    await page.reload();
    await app.solve(3);
    expect([await isIsolated(page), loads()]).toEqual([true, 2]);
  });

  test("after one visit it solves offline, with tables or without", async ({ app, page, site }) => {
    await app.open(CUBE_11);
    await app.solve(11);
    await expectTableStored(page);
    await expectStored(page, site);
    site.close();

    await app.open(`?offline${CUBE_11}`);
    expect(await isIsolated(page)).toBe(true);
    await app.solve(11);
    await expect(app.result).not.toContainText("could not be downloaded");

    const devtools = await page.context().newCDPSession(page);
    const { origin } = new URL(site.url);
    await page.goto("about:blank");
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    await app.open(CUBE_11);
    await app.solve(11);
    await expect(app.result).toContainText("could not be downloaded");
  });
});

test.describe("on a host with the headers", () => {
  test.use({ isolated: true });

  test("the site is installable and stored, with no reload", async ({ app, page, site }) => {
    const loads = countLoads(page);
    await app.open();
    await expectStored(page, site);
    expect([await isIsolated(page), loads()]).toEqual([true, 1]);
    const devtools = await page.context().newCDPSession(page);
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url, display: "kStandalone" });
    for (const { url, sizes } of manifest.icons ?? []) {
      const size = await page.evaluate(async (url) => {
        const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
        return `${width}x${height}`;
      }, url);
      expect(size).toBe(sizes);
    }
    expect(manifest.icons?.map(({ sizes }) => sizes)).toContain("512x512");
  });
});

test.describe("in another language", () => {
  test.use({ isolated: true, locale: "de" });

  test("only that one is stored, and it opens offline", async ({ app, page, site }) => {
    await app.open();
    await expectStored(page, site, DIST, "de");
    expect(site.requests.filter((path) => /\/(?!de\.).*catalogue/.test(path))).toEqual([]);
    site.close();
    await app.open("?offline");
    await expect(app.hook("language")).toHaveAccessibleName(wordsIn("de").text("Language"));
  });
});

test.describe("a new release", () => {
  let scratch: string;
  let next: string;

  // The same source, with a mark in every script and a new name for every catalogue.
  test.beforeAll(async () => {
    scratch = await mkdtemp(join(tmpdir(), "fewest-release-"));
    next = join(scratch, "next");
    const rolldownOptions = { output: { banner: "globalThis.isNextRelease = true;" } };
    const assetFileNames = ({ names: [name] }) =>
      name.endsWith(".json")
        ? "assets/[name].next.catalogue.json"
        : "assets/[name]-[hash][extname]";
    await build({
      root: join(DIST, ".."),
      logLevel: "error",
      worker: { rolldownOptions },
      build: {
        outDir: next,
        rolldownOptions: { output: { ...rolldownOptions.output, assetFileNames } },
      },
    });
  });
  test.afterAll(() => rm(scratch, { recursive: true }));

  const isNext = (page: Page) => page.evaluate(() => "isNextRelease" in globalThis);

  /** Returns a function that looks for an update, and tells whether one has taken over since this call. */
  async function watchUpdates(page: Page): Promise<() => Promise<boolean>> {
    const first = await page.evaluateHandle(() => navigator.serviceWorker.controller);
    return () =>
      page.evaluate(async (first) => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing || registration.waiting)
          await new Promise((resolve) => setTimeout(resolve, 50));
        return registration.active !== first;
      }, first);
  }

  test("replaces the old, which open tabs keep, and keeps the tables", async ({
    app,
    page,
    site,
    context,
  }) => {
    await app.open(CUBE_11);
    await app.solve(11);
    await expectTableStored(page);
    await expectStored(page, site);
    const old = new App(await context.newPage(), site.url);
    await old.open(`#cube?state=${EASY_CUBE}`);
    // A request just as the old service worker stops would restart it, and under a debugger it then never stops.
    await old.page.waitForLoadState("networkidle");

    const isUpdated = await watchUpdates(page);
    site.root = next;
    await expect.poll(isUpdated).toBe(true);
    await page.reload();
    await app.solve(11);
    expect(await isNext(page)).toBe(true);
    expect(tableRequests(site)).toHaveLength(1);

    // Only now does the old tab load its worker, which the host no longer has.
    await old.solve(4);
    const marks = [old.page, ...old.page.workers()].map((scope) => isNext(scope as Page));
    expect(marks.length).toBeGreaterThan(1);
    expect(await Promise.all(marks)).not.toContain(true);

    await old.page.close();
    await page.reload();
    await expectStored(page, site, next);
  });

  test("brings the language that was switched to, and no other", async ({ app, page, site }) => {
    await app.open();
    await expectStored(page, site);
    await app.hook("language").selectOption("pt");
    await expectStored(page, site, DIST, "pt");
    // With no page of the site left to tell it, the next release has only the note to go by.
    await page.goto(`${site.url}icon.svg`);
    const isUpdated = await watchUpdates(page);
    site.root = next;
    await expect.poll(isUpdated).toBe(true);
    site.close();
    await app.open("?offline");
    expect(await isNext(page)).toBe(true);
    await expect(app.hook("language")).toHaveAccessibleName(wordsIn("pt").text("Language"));
    await expectStored(page, site, next, "pt");
  });

  test("is refused while the host has only part of it", async ({ app, page, site }) => {
    await app.open();
    await expectStored(page, site);
    const partial = join(scratch, "partial");
    await cp(next, partial, { recursive: true, filter: (path) => !path.endsWith(".table") });
    const worker = (await readdir(join(next, "assets"))).find((name) => name.startsWith("worker"));
    const [script, index] = [`assets/${worker}`, "index.html"];
    const isUpdated = await watchUpdates(page);

    await writeFile(join(partial, script), "<!doctype html><title>Not found</title>");
    site.root = partial;
    expect(await isUpdated()).toBe(false);

    await cp(join(DIST, index), join(partial, index));
    await cp(join(next, script), join(partial, script));
    expect(await isUpdated()).toBe(false);

    const addedTo = `${await readFile(join(next, index))}<!-- Added by the host. -->`;
    await writeFile(join(partial, index), addedTo);
    await expect.poll(isUpdated).toBe(true);
    site.close();
    await app.open(`?offline#cube?state=${EASY_CUBE}`);
    await app.solve(4);
    expect(await isNext(page)).toBe(true);
  });
});
