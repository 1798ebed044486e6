import { readFile } from "node:fs/promises";
import { App, expect, test } from "./fixtures";
import { expectUsableOnBoth } from "./usable";

const HARDEST = "#slide?start=8,6,7/2,5,4/3,0,1";
const NET = "GGW RRG RRG OWWGGOYYR OGOYYYRBR YYYRBGRWW BOY BOB BOB OGO WWB WWB".replaceAll(
  " ",
  "\n",
);

test("a race from a link gives the textbook's counts and a CSV", async ({ app, page }) => {
  await app.open(`${HARDEST}&race=auto,bidirectional,ida.manhattan&race-seconds=30`);
  await page.getByRole("checkbox", { name: "A*, Manhattan distance", exact: true }).check();
  await expect(page).toHaveURL(/race=auto,bidirectional,ida.manhattan,astar.manhattan&race-sec/);
  await app.hook("share").click();
  await expect(app.hook("link")).toHaveValue(page.url());
  await app.button("Race").click();
  await expect(app.hook("race")).toHaveAttribute("data-state", "over");

  // The counts of docs/searches.md.
  const cells = (id: string) => app.hook(`run-${id}`).getByRole("cell");
  await expect(cells("ida.manhattan")).toContainText(["31", "24,014", "14,964"]);
  await expect(cells("astar.manhattan")).toContainText(["31", "11,005", "6,744"]);
  await expect(cells("bidirectional")).toContainText(["31", "17,399", "10,068"]);
  await expect(cells("auto").first()).toHaveText("31");
  const estimates = app.hook("estimates").getByRole("definition");
  await expect(estimates).toHaveText(["7", "21", "23", "25", /^\d+$/, "31"]);

  const downloading = page.waitForEvent("download");
  await app.button("Download CSV").click();
  const rows = (await readFile(await (await downloading).path(), "utf8")).trim().split("\r\n");
  expect(rows).toHaveLength(5);
  expect(rows[4]).toContain(",ida,manhattan,21,optimal,31,31,24014,14964,");

  await expectUsableOnBoth(page);
  await app.button("Plot").click();
  await expect(page.getByText(/^Bound \d+$/)).toHaveCount(6);

  // Another puzzle hides the results, and keeps the set-up in the address.
  await app.button("Set-up").click();
  await app.button("Easy 3×3").click();
  await expect(app.hook("race")).toBeHidden();
  await expect(page).toHaveURL(/start=2,8,3.*&race=auto,/);
  await app.button("Close Compare").click();
  await expect(page).not.toHaveURL(/race/);
});

test("Compare is a place of its own, and Back finds the page as it was", async ({ app, page }) => {
  await app.open();
  await app.paste("1 2 3/4 0 6/7 5 8");
  await app.hook("to-compare").click();
  await expect(page).toHaveURL(/start=1,2,3.*&race=/);
  await expect(app.hook("paste")).not.toBeInViewport();
  await expect(page.getByRole("heading", { name: "Compare algorithms" })).toBeFocused();
  // On the page, this would slide a tile.
  await page.keyboard.press("ArrowUp");
  await page.goBack();
  await expect(app.hook("compare")).toBeHidden();
  await expect(app.hook("paste")).toHaveValue("1 2 3/4 0 6/7 5 8");
  await app.expectBoard("1 2 3/4 0 6/7 5 8");
  await page.goForward();
  await app.button("Close Compare").click();
  await expect(app.hook("to-compare")).toBeFocused();
  await app.open("#compare");
  await expect(app.hook("compare")).toBeVisible();
});

test("the tree's open list is in the order that each search takes it, and it plays", async ({
  app,
  page,
}) => {
  await app.open("#slide?start=2,5,3/1,8,7/4,6,0&race=");
  await app.button("Tree").click();
  const caption = app.hook("tree").getByRole("status");
  for (const id of ["astar.misplaced", "astar.manhattan.w1.2", "greedy.manhattan", "bfs"]) {
    await page.getByLabel("Algorithm", { exact: true }).selectOption(id);
    await expect(caption).toContainText("Step 1 of");
    // The page sorts the list, and the solver says which node it took.
    const pairs = await caption.evaluate(async (caption) => {
      const pairs = [];
      for (let step = 0; step < 30 && !caption.textContent.includes("is the goal"); step++) {
        const head = document.querySelector<HTMLElement>("[data-testid=open-list] li")?.dataset
          .node;
        document.querySelector<HTMLElement>("[aria-label='Next node']").click();
        await new Promise((drawn) => setTimeout(drawn));
        const taken = /Node (\d+) leaves/.exec(caption.textContent)?.[1];
        if (taken) pairs.push([head, taken]);
      }
      return pairs;
    });
    expect(pairs.length, id).toBeGreaterThan(4);
    expect(pairs.map(([head]) => head)).toEqual(pairs.map(([, taken]) => taken));
  }

  await page.getByLabel("Algorithm", { exact: true }).selectOption("ida.manhattan");
  await expect(caption).toContainText("Step 1 of");
  await page.getByLabel("Speed").selectOption("16");
  await app.hook("full-screen").click();
  await page.keyboard.press("End");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
  await expect(caption).not.toContainText("It is the goal.");
  await app.hook("tree-play").click();
  await expect(caption).toContainText(/The bound is 12\..*It is the goal\./);
  await expect(app.hook("tree-play")).toHaveText("Play");
  await page.keyboard.press("Home");
  await expect(app.hook("open-list").getByRole("listitem")).toHaveCount(1);
  await page.keyboard.press("f");
  await expect(app.hook("full-screen")).toHaveText("Full screen");
  await expectUsableOnBoth(page);
});

test("a race keeps to its memory cap, and can be stopped", async ({ app, page }) => {
  await app.open("#cube?scramble=R+U2+F'+L+D+B2+R'+U+F2+D'+L2");
  await page.evaluate(() => {
    location.hash += "&race=bfs,iddfs,ida.korf&race-seconds=600&race-megabytes=1";
  });
  await app.button("Race").click();
  await expect(app.hook("run-bfs")).toContainText("memory cap of 1 MB");
  await expect(app.hook("run-iddfs")).toContainText("Searching… Needs at least");
  await app.button("Stop the race").click();
  await expect(app.hook("run-iddfs")).toContainText("Stopped.");
  await expect(app.hook("run-ida.korf")).toContainText("Not run");
});

test("a race outlives Back, Forward, the cube and a reload, and shows in another tab", async ({
  app,
  context,
  page,
  site,
}) => {
  const link = `${HARDEST}&race=quick,ida.manhattan&race-seconds=600`;
  const expectFigures = (app: App) =>
    expect(app.hook("run-ida.manhattan").getByRole("cell")).toContainText(["31", "24,014"]);
  const other = new App(await context.newPage(), site.url);
  await other.open(link);
  await app.open(link);
  await app.button("Race").click();
  await expect(app.hook("race")).toHaveAttribute("data-state", "over");
  // It ends in moments, of its own accord.
  await expect(app.hook("run-quick")).toContainText(/proven shortest/i);
  await expectFigures(other);

  await app.button("Set-up").click();
  await app.button("Easy 3×3").click();
  await expect(app.hook("race")).toBeHidden();
  await app.button("Results").click();
  await page.goBack();
  await expectFigures(app);
  await page.goForward();
  await expect(app.hook("race")).toBeHidden();
  await page.goBack();
  await app.button("Cube").click();
  await expect(app.hook("race")).toBeHidden();
  await app.button("Tiles").click();
  await expectFigures(app);
  await page.reload();
  await expectFigures(app);
  await app.button("Plot").click();
  await expect(page.getByText(/^Bound \d+$/)).toHaveCount(6);
});

test("a second press does not stop a race, and its buttons stay put", async ({ app, page }) => {
  await app.open("#cube?scramble=R+U2+F'+L+D+B2+R'+U+F2+D'+L2&race=iddfs&race-seconds=600");
  const [race, stop] = [app.button("Race"), app.button("Stop the race")];
  const places = () => Promise.all([race.boundingBox(), stop.boundingBox()]);
  // The second time, there are results on show.
  for (let time = 0; time < 2; time++) {
    await race.hover();
    const before = await places();
    const [x, y] = [before[0].x + 20, before[0].y + 20];
    await page.mouse.dblclick(x, y);
    await page.mouse.click(x, y);
    await page.keyboard.press("Enter");
    expect(await places()).toEqual(before);
    await expect(app.hook("run-iddfs")).toContainText("Searching… Needs at least");
    expect(await places()).toEqual(before);
    await stop.click();
    await expect(app.hook("race")).toHaveAttribute("data-state", "over");
  }
});

test("Solve takes Korf's method for the cube, and depth-first for a board", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(NET);
  await page.getByText("More options").click();
  const method = page.getByLabel("Method", { exact: true });
  await method.selectOption("korf");
  await expect(app.hook("korf-tables")).toHaveAttribute("data-state", "capped");
  await app.solve(4);
  await expect(app.hook("moves")).toHaveText("O1W1R1Y3");

  await app.paste("8 6 7/2 5 4/3 0 1");
  await expect(method).toHaveValue("auto");
  await method.selectOption("dfs");
  await app.hook("solve").click();
  await app.expectStatus("unproven");
  await expect(app.result).toHaveAttribute("data-length", "73075");
  expect(await app.hook("moves").getByRole("listitem").count()).toBeLessThan(100);
});
