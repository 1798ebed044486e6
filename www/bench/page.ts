// The built site, as a visitor meets it.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { scrambled } from "./cases";
import { count, sum, table } from "./report";
import type { Rig } from "./rig";

/** Software rendering would be measured in place of the page, and the 3D cube is not part of the first screen. */
const WITHOUT_WEBGL = `HTMLCanvasElement.prototype.getContext = () => null`;

export async function firstScreen({ page, origin }: Rig): Promise<void> {
  const files: Promise<[string, number]>[] = [];
  const weigh = async (response: Response): Promise<[string, number]> => [
    response.url().replace(/.*\//, ""),
    gzipSync(await response.body()).length,
  ];
  const onResponse = (response: Response) => files.push(weigh(response));
  await page.addInitScript(WITHOUT_WEBGL);
  page.on("response", onResponse);
  await page.goto(`${origin}/site/index.html`, { waitUntil: "networkidle" });
  await page.getByTestId("solve").waitFor();
  page.off("response", onResponse);
  const weighed = await Promise.all(files);
  const row = table("First screen", "Bytes, gzipped");
  for (const [name, bytes] of weighed) row(name, count(bytes));
  const inAll = sum(weighed.map(([, bytes]) => bytes));
  row("In all", count(inAll));
  const assets = new URL("../dist/assets/", import.meta.url);
  for (const name of readdirSync(assets).filter((name) => name.endsWith(".catalogue.json")))
    row(`With ${name}`, count(inAll + gzipSync(readFileSync(new URL(name, assets))).length));
}

/** The browser reports tasks over 50 ms. A gap between timers also counts waiting for a core. */
const WATCH_MAIN_THREAD = `{
  window.longTasks = 0;
  new PerformanceObserver((list) => { longTasks += list.getEntries().length }).observe({ type: "longtask" });
  window.longestGap = 0;
  let last = performance.now();
  setInterval(() => { longestGap = Math.max(longestGap, performance.now() - last); last = performance.now(); }, 4);
}`;

const MAKE_LONG_TASK = `setTimeout(() => { for (const end = Date.now() + 60; Date.now() < end; ); })`;

const TIME_STOP = `new Promise((resolve) => {
  const [result, began] = [document.querySelector('[data-testid="result"]'), performance.now()];
  new MutationObserver(() => result.dataset.status === "working" || resolve(performance.now() - began))
    .observe(result, { attributes: true });
  document.querySelector('[data-testid="stop"]').click();
})`;

export async function responsiveness({ cases, context, origin }: Rig): Promise<void> {
  const row = table(
    "During 4 s of search",
    "Tasks over 50 ms",
    "Longest gap between timers",
    "Stop takes",
  );
  // A random cube may be proven before there is anything to stop.
  const superflip = cases.get("superflip").cases;
  for (const [name, [puzzle], has3D] of [
    ["The superflip, with 3D", superflip, true],
    ["The superflip, without 3D", superflip, false],
    ["A random 10×10", scrambled("10x10", 1), false],
  ] as const) {
    // A page of its own, since a script that takes WebGL away cannot be removed.
    const page = await context.newPage();
    if (!has3D) await page.addInitScript(WITHOUT_WEBGL);
    await page.goto(`${origin}/site/index.html`);
    await page.getByTestId("paste").fill(puzzle?.text ?? "");
    if (has3D) await page.locator("canvas").waitFor();
    await page.waitForTimeout(2000);
    await page.evaluate(WATCH_MAIN_THREAD);
    await page.getByTestId("solve").click();
    await page.waitForTimeout(4000);
    const [tasks, gap, stop] = [
      await page.evaluate<number>("longTasks"),
      await page.evaluate<number>("longestGap"),
      await page.evaluate<number>(TIME_STOP),
    ];
    // A count of none means something only if the observer can see one.
    await page.evaluate(MAKE_LONG_TASK);
    await page.waitForFunction(`longTasks > ${tasks}`);
    row(name, tasks, `${count(gap)} ms`, `${count(stop)} ms`);
    await page.close();
  }
}
