import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type App, expect, test } from "./fixtures";
import { afterMoves, slidable } from "./oracle";
import { expectUsableOnBoth } from "./usable";

const GOAL = "1 2 3/4 5 6/7 8 0";
const EIGHT = "#slide?start=1,2,3/4,5,6/7,8,0";
const SAMPLES = join(import.meta.dirname, "../../../docs/korf-samples");

/** Breadth-first search over again, counting as docs/searches.md says. */
function breadthFirst(start: string) {
  const [queue, seen] = [[{ board: start, depth: 0, last: "" }], new Set([start])];
  let generated = 0;
  for (const { board, depth, last } of queue) {
    const cells = board.split(/[ /]/);
    // The blank tries up, left, right and down, which is the order of the cells.
    const tiles = slidable(board).sort((one, other) => cells.indexOf(one) - cells.indexOf(other));
    for (const tile of tiles.filter((tile) => tile !== last)) {
      const child = afterMoves(board, [tile]);
      generated++;
      if (child === GOAL) return { depth: depth + 1, generated };
      if (!seen.has(child)) queue.push({ board: child, depth: depth + 1, last: tile });
      seen.add(child);
    }
  }
}

/** Only `outcome` can hold a comma, and these races give it none. */
async function rowsOf(app: App): Promise<Record<string, string>[]> {
  const downloading = app.page.waitForEvent("download");
  await app.button("Download CSV").click();
  const text = await readFile(await (await downloading).path(), "utf8");
  const [names, ...rows] = text
    .trim()
    .split("\r\n")
    .map((row) => row.replace(/"[^"]*"/g, "").split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

async function race(app: App) {
  await app.button("Race").click();
  await expect(app.hook("set-progress")).toBeVisible();
  await expect(app.hook("race")).toHaveAttribute("data-state", "over");
}

test("a link's set has its depths, its counts and its b*, and outlives a reload", async ({
  app,
  page,
}) => {
  const set = "race-set=generated&race-from=4&race-to=12&race-step=4&race-each=3&race-seed=7";
  await app.open(`${EIGHT}&race=bfs,astar.manhattan,greedy.manhattan&${set}`);
  await expect(app.hook("set-size")).toContainText("9 puzzles.");
  await expectUsableOnBoth(page);
  await race(app);
  await expect(app.hook("key-bfs")).toContainText("at depth 12");
  await expectUsableOnBoth(page);
  await page.reload();
  await app.button("Results").click();

  const rows = await rowsOf(app);
  expect(rows).toHaveLength(27);
  const blind = rows.filter(({ method }) => method === "bfs");
  const starts = blind.map(({ puzzle }) => puzzle.split(" -> ")[0]);
  // Links that teachers have handed out must give these for ever.
  expect(starts.slice(-3)).toEqual(["0 4 2/8 1 3/5 7 6", "2 5 3/1 8 7/4 6 0", "5 7 2/1 0 3/8 4 6"]);
  const truths = starts.map(breadthFirst);
  expect(truths.map(({ depth }) => depth)).toEqual([4, 4, 4, 8, 8, 8, 12, 12, 12]);
  expect(blind.map((row) => ({ depth: +row.depth, generated: +row.generated }))).toEqual(truths);
  for (const row of rows.filter(({ length, depth }) => length !== depth))
    expect([row.method, row.status]).toEqual(["greedy", "unproven"]);

  const mean = truths.slice(-3).reduce((sum, { generated }) => sum + generated / 3, 0);
  const [nodes, factor] = (await app.hook("depth-12-bfs").innerText()).split(/\s+/);
  expect(nodes).toBe(Math.round(mean).toLocaleString("en"));
  const treeOf = (b: number) => (b ** 13 - b) / (b - 1);
  expect(treeOf(+factor - 0.005)).toBeLessThan(mean);
  expect(treeOf(+factor + 0.005)).toBeGreaterThan(mean);
});

test("dropped files and pasted lines race together, and whoever runs out is skipped", async ({
  app,
  page,
}) => {
  await app.open(`${EIGHT}&race=bfs,ida.manhattan&race-megabytes=1`);
  const names = readdirSync(SAMPLES).slice(0, 2);
  const files = await Promise.all(
    names.map(async (name) => [name, await readFile(join(SAMPLES, name), "utf8")]),
  );
  await expect(app.hook("compare")).toBeVisible();
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, files);
  await app.hook("set-lines").fill("R U F D L2\nR U Q\nR U F D L2 B R'");
  await expect(app.hook("set-size")).toContainText(/^4 puzzles\. 1 is left out:Line 2: .*Q/);
  // The page's own puzzle took no file.
  await expect(page).toHaveURL(/#slide.*race-set=own/);
  await page.reload();
  await race(app);
  await app.button("Results").click();
  await expect(app.hook("depth-4-bfs")).toHaveText(/^≥ [\d,]+ 0 of 1 finished$/);
  await expect(app.hook("depth-6-bfs")).toHaveText("Skipped");
  await expect(app.hook("depth-7-ida.manhattan")).toHaveAttribute("data-state", "whole");
  await expectUsableOnBoth(page);
  const rows = (await rowsOf(app)).filter(({ file, method }) => file && method === "ida");
  expect(rows.map(({ file, length }) => [file, length])).toEqual([
    ["04-moves.txt", "4"],
    ["06-moves.txt", "6"],
  ]);
});

test("the main button goes on with a stopped race, unless the set-up has changed", async ({
  app,
  page,
}) => {
  await app.open(`${EIGHT}&race=bfs&race-set=generated&race-each=20`);
  const progress = app.hook("set-progress");
  const done = async () => Number(await progress.getAttribute("data-done"));
  await app.button("Race").click();
  await expect.poll(done).toBeGreaterThan(2);
  await app.button("Stop the race").click();
  await expect(app.button("Start again")).toBeVisible();
  await expect(app.button("Race")).toBeHidden();
  await expectUsableOnBoth(page);
  const before = await done();
  await app.button("Continue the race").click();
  expect(await done()).toBeGreaterThanOrEqual(before);
  await app.button("Stop the race").click();
  await app.button("Set-up").click();
  await page.getByLabel("Bidirectional").check();
  await expect(app.button("Race")).toBeVisible();
  await app.button("Results").click();
  await expect(app.button("Continue the race")).toBeVisible();
});

test("a generated set has trees before it is raced", async ({ app, page }) => {
  await app.open(`${EIGHT}&race=&race-set=generated&race-from=4&race-to=6&race-step=2&race-each=1`);
  await app.button("Tree").click();
  await expect(app.hook("tree")).toContainText("Open list: 1 node, next first");
  await page.keyboard.press("End");
  await expect(app.hook("tree")).toContainText("6+0=6. It is the goal.");
  await app.hook("tree").getByRole("combobox", { name: "The puzzle" }).selectOption({ index: 0 });
  await expect(app.hook("tree")).toContainText("Step 1 of");
  await app.button("Tree").click();
  await page.keyboard.press("End");
  await expect(app.hook("tree")).toContainText("4+0=4. It is the goal.");
});

test("Share says that a link lacks the user's own puzzles", async ({ app, page }) => {
  await app.open(`${EIGHT}&race=&race-set=own`);
  await app.hook("share").click();
  await expect(page.getByText("but not your own puzzles")).toBeVisible();
});
