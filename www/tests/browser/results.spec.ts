import { type App, expect, test } from "./fixtures";
import { expectUsableOnBoth } from "./usable";

test.use({ isolated: true });

/** Eighty moves from solved, the most that a 4×4 needs. */
const HARDEST_BOARD = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/** A solved square board after the blank has taken `steps`. */
function boardAfter(side: number, steps: string): string {
  const tiles = Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));
  for (const step of steps) {
    const blank = tiles.indexOf(0);
    const cell = blank + ({ U: -side, D: side, L: -1, R: 1 }[step] ?? 0);
    [tiles[blank], tiles[cell]] = [tiles[cell] ?? 0, 0];
  }
  const row = (at: number) => tiles.slice(at * side, (at + 1) * side).join(" ");
  return Array.from({ length: side }, (_, at) => row(at)).join("/");
}

async function boundsOf({ result }: App): Promise<{ lower: number; upper: number }> {
  return result.evaluate(({ dataset }: HTMLElement) => ({
    lower: Number(dataset.lowerBound),
    upper: Number(dataset.length),
  }));
}

test("a 10×10 is proved if easy, and otherwise bounded and taken further", async ({
  app,
  page,
}) => {
  await app.open();
  // The blank never crosses its path, so twenty different tiles are each one step from home.
  await app.paste(boardAfter(10, "ULULULULULULULULURRR"));
  await app.solve(20);

  await app.hook("scramble").click();
  const tiles = (await app.board()).split(/[ /]/).map(Number);
  const apart = (one: number, other: number) =>
    Math.abs((one % 10) - (other % 10)) + Math.abs(Math.floor(one / 10) - Math.floor(other / 10));
  const manhattan = tiles.reduce((sum, tile, cell) => sum + (tile ? apart(tile - 1, cell) : 0), 0);
  await page.getByText("More options").click();
  await page.getByLabel("Time limit").selectOption("1");
  await app.hook("solve").click();
  await app.expectStatus("unproven");
  const first = await boundsOf(app);
  expect(first.lower).toBeGreaterThanOrEqual(manhattan);
  expect(first.lower).toBeLessThan(first.upper);

  await app.hook("keep-going").click();
  await app.expectStatus("working");
  await app.hook("stop").click();
  await app.expectStatus("unproven");
  const second = await boundsOf(app);
  expect(second.lower).toBeGreaterThanOrEqual(first.lower);
  expect(second.upper).toBeLessThanOrEqual(first.upper);
  await page.getByRole("slider").press("End");
  await app.expectBoard(boardAfter(10, ""));

  await app.paste("24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0");
  await app.hook("solve").click();
  await app.expectStatus("unproven");
  await expect(app.hook("offer")).toContainText("Get large tables");
  await expectUsableOnBoth(page);
});

test("every shortest solution is listed, and picking one plays it", async ({ app, page }) => {
  await app.open();
  await app.paste("8 6 7/2 5 4/3 0 1");
  await page.getByText("More options").click();
  await page.getByRole("checkbox", { name: /shortest/ }).check();
  await app.solve(31);
  // Reinefeld's count for this board.
  await expect(app.hook("solutions")).toHaveAttribute("data-count", "40");
  const rows = app.hook("solutions").getByRole("option");
  expect(await rows.count()).toBeLessThan(20);

  await page.getByLabel("Speed").selectOption("16");
  await app.hook("solutions").press("End");
  const last = rows.and(page.locator('[aria-posinset="40"]'));
  await last.click();
  await expect(last).toHaveAttribute("aria-selected", "true");
  await expect(app.result).toHaveAttribute("data-moves", await last.locator("span").innerText());
  await app.expectBoard("1 2 3/4 5 6/7 8 0");
  await expectUsableOnBoth(page);

  await page.getByLabel("A move slides").selectOption("multi");
  await app.paste("1 2 3/4 5 6/0 7 8");
  await app.solve(1);
  await expect(app.result).toContainText("1 multi-tile move, proven shortest");
  await expect(page.getByRole("region", { name: "Solution" })).toContainText("2 slides");
});

test("tiers are got only when asked, kept, and deleted", async ({ app, page, site }) => {
  const expectState = (tier: string, state: string) =>
    expect(app.hook(`tables-${tier}`)).toHaveAttribute("data-state", state);
  await app.open();
  await app.paste(boardAfter(4, "ULULULDD"));
  await app.solve(8);
  const bigTables = () => site.requests.filter((path) => path.includes("4x4-771"));
  await app.hook("tables").click();
  await expect(app.hook("tables-large")).toContainText("Adds nothing to standard");
  await expectState("standard", "absent");
  expect(bigTables()).toEqual([]);

  await app.hook("tables-huge").click();
  await expectState("huge", "loading");
  await app.button("Cancel").click();
  await expectState("huge", "absent");

  await app.hook("tables-large").click();
  await expectState("large", "ready");
  expect(bigTables()).not.toEqual([]);

  await page.reload();
  await app.hook("tables").click();
  await expect(app.hook("tables-standard")).toContainText("In use");
  await expectUsableOnBoth(page);
  await app.solve(8);
  await app.button("Delete: 4×4 boards").click();
  await expectState("standard", "absent");
});

test("a cube has one tier, for which the others stand", async ({ app, page }) => {
  await app.open(`#cube?state=${[..."URFDLB"].map((face) => `XXXX${face}XXXX`).join("")}`);
  await app.hook("tables").click();
  await expect(page.getByText("no larger tier would prove sooner")).toBeVisible();
  await expect(app.hook("tables-starter")).toContainText(/Up to \d+ MB/);
  await expect(app.hook("tables-huge")).toContainText("Adds nothing to starter");
  await expect(app.hook("tables-huge")).toHaveAttribute("data-state", "absent");

  await app.hook("tables-huge").click();
  for (const tier of ["huge", "large", "standard", "starter"])
    await expect(app.hook(`tables-${tier}`)).toHaveAttribute("data-state", "ready");
  await expect(app.hook("tables-starter")).toContainText("In use");
  await app.button("Delete: Cube").click();
  await expect(app.hook("tables-stored")).toHaveText("Nothing is stored yet");
});

test("a long proof offers a tier, and keeps its bounds across a change", async ({ app, page }) => {
  await app.open();
  await app.paste(HARDEST_BOARD);
  await app.hook("tables").click();
  await expect(page.getByText("larger ones prove it sooner")).toBeVisible();
  await page.getByText("More options").click();
  await page.getByLabel("Threads").selectOption("1");
  await app.hook("solve").click();
  await expect(app.hook("offer")).toContainText(
    /^Larger tables would end this proof sooner\. They [^.]*\. The browser may delete them[^.]*\.Get \w+ tables, \d+ MB$/,
    { timeout: 100_000 },
  );
  const before = await boundsOf(app);
  await app.hook("tables-standard").click();
  await expect(app.hook("tables-standard")).toContainText("In use", { timeout: 100_000 });
  await app.expectStatus("working");
  await app.hook("stop").click();
  await app.expectStatus("unproven");
  const after = await boundsOf(app);
  expect(after.lower).toBeGreaterThanOrEqual(before.lower);
  expect(after.upper).toBeLessThanOrEqual(before.upper);
});
