import { deflateRawSync, gzipSync, inflateRawSync } from "node:zlib";
import {
  changed,
  dropped,
  type Fault,
  firstHalf,
  html,
  missing,
  stalled,
  waitForEver,
} from "./host";
import { BOARD_56, CUBE_TABLE, expect, test } from "./trial";

const HEADER_BYTES = 64;
const headerOf = (part: Buffer) => part.subarray(0, HEADER_BYTES);
const plainBodyOf = (part: Buffer) => inflateRawSync(part.subarray(HEADER_BYTES));
const flipped = (offset: number, bits: number) => (bytes: Buffer) =>
  bytes.fill(bytes[offset] ^ bits, offset, offset + 1);
const withBody = (part: Buffer, plain: Buffer) =>
  Buffer.concat([headerOf(part), deflateRawSync(plain, { level: 0 })]);

/** Cuts a worker's waits, up to this long, to a moment. */
function hurry(longest: number) {
  const wait = setTimeout;
  self.setTimeout = (task, delay) => wait(task, delay <= longest ? delay / 50 : delay);
}
const [RETRIES, STALLS] = [2000, Number.MAX_SAFE_INTEGER];

const BAD_TABLES: [name: string, fault: Fault, cause: RegExp][] = [
  ["missing", missing, /the server answered 404/],
  ["HTML with status 200", html, /not a table file/],
  ["cut short", changed(firstHalf), /cut short/],
  [
    "changed by one bit",
    changed((part) => withBody(part, flipped(1_000_000, 1)(plainBodyOf(part)))),
    /fails its checksum/,
  ],
  [
    "inflated by the host, behind its header",
    changed((part) => Buffer.concat([headerOf(part), plainBodyOf(part)])),
    /checksum|longer|cut short/,
  ],
  [
    "inflating past its stated size",
    changed((part) => withBody(part, Buffer.concat([plainBodyOf(part), Buffer.alloc(1e6)]))),
    /longer than its header says/,
  ],
  ["of another version", changed(flipped(8, 3)), /format version 2/],
  ["stalled", stalled, /stalled/],
  ["lost with the network", dropped, /network|fetch/i],
];

for (const [name, fault, cause] of BAD_TABLES) {
  test(`a table that is ${name} is tried again, then built`, async ({ app, host, trial }) => {
    host.inWorkers(hurry, fault === stalled ? STALLS : RETRIES);
    const rule = host.spoil(CUBE_TABLE, fault);
    await trial.open();
    await trial.prove();
    await expect(app.result).toContainText(/could not be downloaded .* so this device builds it/);
    await expect(app.result).toContainText(cause);
    expect(await trial.builds()).toContain("cube-face-7");
    // A hurried stall may be given up before its request arrives.
    if (fault !== stalled) expect(rule.hits).toBe(3);
  });
}

test("a table that the host compresses again, and the browser inflates, is used", async ({
  host,
  trial,
}) => {
  const rule = host.spoil(CUBE_TABLE, (response, sound) =>
    response.setHeader("Content-Encoding", "gzip").end(gzipSync(sound, { level: 0 })),
  );
  await trial.open();
  await trial.prove();
  expect(rule.hits).toBe(1);
  expect(await trial.builds()).not.toContain("cube-face-7");
});

test("when the network drops in mid-download, only the unfinished part is fetched again", async ({
  app,
  host,
  trial,
}) => {
  const part = (number: number) => new RegExp(`tiles-4x4-771\\.\\w+\\.${number}\\.`);
  host.inWorkers(hurry, RETRIES);
  host.spoil(part(1), dropped, 2);
  await trial.open(BOARD_56);
  await trial.pressTier("standard");
  await expect(app.hook("tables-standard")).toHaveAttribute("data-state", "ready");
  expect([0, 1, 2].map((number) => trial.downloads(part(number)))).toEqual([1, 3, 1]);
  expect(await trial.builds()).toEqual([]);
  await trial.prove();
});

test("Cancel hangs up on a download, and builds nothing in its place", async ({
  app,
  host,
  trial,
}) => {
  let isHungUp = false;
  const held: Fault = (response, sound) => {
    response.on("close", () => (isHungUp = true));
    stalled(response, sound);
  };
  host.inWorkers(waitForEver);
  const rule = host.spoil(/tiles-4x4-771/, held, 1);
  await trial.open(BOARD_56);
  await trial.pressTier("standard");
  await expect.poll(() => rule.hits).toBe(1);
  await app.button("Cancel").click();
  await expect.poll(() => isHungUp).toBe(true);
  await trial.prove();
  expect(trial.downloads(/tiles-4x4-771/)).toBe(1);

  await app.hook("tables-standard").click();
  await expect(app.hook("tables-standard")).toHaveAttribute("data-state", "ready");
  expect(await trial.builds()).toEqual([]);
});

for (const [name, path, fault, message] of [
  ["solver is missing", /solver_bg.*\.wasm/, missing, /could not be loaded .*404.* try again/],
  ["solver is HTML", /solver_bg.*\.wasm/, html, /could not be loaded .*damaged.* try again/],
  ["workers' script is missing", /worker-.*\.js/, missing, /could not be loaded\. Try again/],
] as const) {
  test(`if the ${name}, the page says so and Solve tries again`, async ({ app, host, trial }) => {
    const rule = host.spoil(path, fault);
    await trial.open(BOARD_56);
    await app.hook("solve").click();
    await expect(app.result).toContainText(message);
    await app.expectStatus("stopped");
    rule.times = 0;
    await trial.prove();
  });
}

test("if the reader is missing, the text stays and Solve tries again, but not on the puzzle before", async ({
  app,
  host,
  trial,
}) => {
  const rule = host.spoil(/reader_bg.*\.wasm/, missing);
  await trial.open();
  await app.paste("R U F");
  await app.hook("solve").click();
  await expect(app.hook("read-as")).toContainText("did not load");
  await expect(app.hook("paste")).toHaveValue("R U F");
  expect(await trial.claims()).toEqual([]);
  rule.times = 0;
  await app.solve(3);
});

test("Stop works while the solver's download is stalled", async ({ app, host, trial }) => {
  const rule = host.spoil(/solver_bg.*\.wasm/, stalled);
  await trial.open();
  await app.hook("solve").click();
  await expect.poll(() => rule.hits).toBe(1);
  await app.hook("stop").click();
  await expect(app.result).toContainText("Press Solve to try again.");
  await trial.expectNoHarm();
});

test("if the page cannot start, Reload brings the puzzle back", async ({
  app,
  host,
  page,
  trial,
}) => {
  await trial.open();
  host.spoil(/rules_bg.*\.wasm/, missing, 1);
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Fewest could not start");
  await app.button("Reload").click();
  await trial.expectNoHarm();
});
