import type { Page } from "@playwright/test";
import { App } from "../fixtures";
import { inDatabase } from "../stored";
import type { Host } from "./host";
import { CUBE_TABLE, expect, Trial, test } from "./trial";

const NOT_STORED = "This browser would not store the tables";

/** Solves once, and waits until the last of the tables is stored. */
async function firstVisit(trial: Trial) {
  await trial.open();
  await trial.prove();
  await trial.expectCubeTablesStored();
}

/** The proof waits for its download, so that it cannot end before the first table has been refused. */
async function proveUnstored(app: App, host: Host, trial: Trial) {
  const download = host.holdBack(CUBE_TABLE);
  await trial.open();
  await app.hook("solve").click();
  await expect(app.result).toContainText(NOT_STORED);
  download.release();
  await trial.expectProof();
  await expect(app.result).toContainText(NOT_STORED);
}

/** Changes a bit in the middle of a stored table, or empties it. */
function damage(page: Page, table: string, how: "flip" | "empty") {
  const change = async (request, [table, how]) => {
    const names = await request((parts) => parts.getAllKeys());
    const name = names.find((name) => name.startsWith(table));
    const bytes = new Uint8Array(await (await request((parts) => parts.get(name))).arrayBuffer());
    bytes[bytes.length >> 1] ^= 1;
    await request((parts) => parts.put(new Blob(how === "flip" ? [bytes] : []), name));
  };
  return page.evaluate(inDatabase(change, [table, how]));
}

/** As where cookies are blocked. */
function blockStorage() {
  const refuse = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  IDBFactory.prototype.open = refuse;
  StorageManager.prototype.getDirectory = async () => refuse();
  CacheStorage.prototype.has = async () => refuse();
  LockManager.prototype.request = async () => refuse();
  Object.defineProperty(self, "localStorage", { get: refuse });
}

/** No file system, as in Firefox's and Safari's private windows, and no blobs in the database, as in Safari's. */
function actPrivate() {
  StorageManager.prototype.getDirectory = async () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
    apply(put, parts, [value, name]) {
      const request = put.call(parts, value, name);
      if (value instanceof Blob) parts.transaction.abort();
      return request;
    },
  });
}

test("a stored table that is changed by one bit, half written or evicted is replaced", async ({
  app,
  page,
  trial,
}) => {
  await firstVisit(trial);

  await damage(page, "cube-face-7", "flip");
  await page.reload();
  await trial.prove();
  await expect(app.result).toContainText("A stored table was damaged");
  expect([trial.downloads(CUBE_TABLE), await trial.builds()]).toEqual([2, []]);
  await expect.poll(() => trial.stored()).toContain("cube-face-7");

  await page.reload();
  await damage(page, "cube-two-phase", "empty");
  await trial.prove();
  await expect(app.result).not.toContainText("damaged");
  expect([trial.downloads(CUBE_TABLE), await trial.builds()]).toEqual([2, ["cube-two-phase"]]);

  await page.reload();
  await page.evaluate(inDatabase((request) => request((parts) => parts.clear())));
  await trial.prove();
  expect(trial.downloads(CUBE_TABLE)).toBe(3);
});

test("full storage costs a remark, and keeps no half table", async ({
  app,
  context,
  host,
  page,
  site,
  trial,
}) => {
  await page.goto(`${site.url}icon.svg`);
  const session = await context.newCDPSession(page);
  const origin = new URL(site.url).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1_000_000 });
  await proveUnstored(app, host, trial);
  await expect
    .poll(() => page.evaluate(() => calls.filter(({ name }) => name === "save").length))
    .toBeGreaterThan(1);
  await page.getByTestId("tables").click();
  await expect(page.getByTestId("tables-stored")).toHaveText("Nothing is stored yet");
});

test("with all storage and locks blocked, it solves and says so", async ({
  app,
  host,
  page,
  trial,
}) => {
  await page.addInitScript(blockStorage);
  host.inWorkers(blockStorage);
  await proveUnstored(app, host, trial);
});

test("a database that never answers is not waited on for ever", async ({ page, trial }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.getAllKeys = () => new Promise(() => {});
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (milliseconds) => timeout(milliseconds === 10_000 ? 100 : milliseconds);
  });
  await trial.open();
  await trial.prove();
});

test("a private window keeps the tables", async ({ host, page, trial }) => {
  await page.addInitScript(actPrivate);
  host.inWorkers(actPrivate);
  await firstVisit(trial);
  await page.reload();
  await trial.prove();
  expect([trial.downloads(CUBE_TABLE), await trial.builds()]).toEqual([1, []]);
});

const awaitedLocks = (page: Page) =>
  page.evaluate(async () => (await navigator.locks.query()).pending.map(({ name }) => name));

test("two tabs that want one table download it once", async ({
  app,
  context,
  host,
  page,
  site,
  trial,
}) => {
  const rule = host.holdBack(CUBE_TABLE);
  const otherApp = new App(await context.newPage(), site.url);
  const other = new Trial(otherApp);
  await Promise.all([trial.open(), other.open()]);
  await Promise.all([app, otherApp].map((tab) => tab.hook("solve").click()));
  await expect.poll(() => awaitedLocks(page)).toEqual(["fewest-table-cube-face-7"]);
  rule.release();
  await Promise.all([trial.expectProof(), other.expectProof()]);
  expect(rule.hits).toBe(1);
  const builds = [...(await trial.builds()), ...(await other.builds())];
  expect(builds).toEqual(["cube-two-phase"]);
});

test("a frozen tab that holds a table's lock is not waited on for ever", async ({
  app,
  page,
  trial,
}) => {
  await page.clock.install();
  await trial.open();
  await page.evaluate(
    () => void navigator.locks.request("fewest-table-cube-face-7", () => new Promise(() => {})),
  );
  await app.hook("solve").click();
  await expect.poll(() => awaitedLocks(page)).toEqual(["fewest-table-cube-face-7"]);
  await expect(app.result).toContainText("Loading tables");
  await page.clock.fastForward(20_000);
  await trial.expectProof();
});

test("a reload in mid-build keeps the puzzle and the finished tables", async ({
  app,
  page,
  trial,
}) => {
  await trial.open();
  await page.evaluate(() => {
    // The build is under way, but its end never comes.
    window.intercept = ({ argument }) => argument?.table === "cube-face-8";
  });
  await trial.pressTier("starter");
  await expect.poll(() => trial.allBuilds()).toContain("cube-face-8");
  await trial.expectCubeTablesStored();
  await expect(page.getByText("Building table 3 of 3")).toBeVisible();
  await page.reload();
  await trial.pressTier("starter");
  await expect(app.hook("tables-starter")).toHaveAttribute("data-state", "ready");
  await trial.prove();
  expect([trial.downloads(CUBE_TABLE), await trial.allBuilds()]).toEqual([1, ["cube-face-8"]]);
});
