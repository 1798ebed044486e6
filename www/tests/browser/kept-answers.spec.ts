/** An answer, its proof and the place reached in it outlive whatever takes the page away from them. */

import { type App, EASY_CUBE, expect, SOLVED_CUBE, test } from "./fixtures";
import { afterMoves, linkTo, scrambled, stirred, usualGoal } from "./oracle";
import { sheetOf } from "./sheet";
import { anotherTab, reload, travel } from "./visits";

const BOARD = "0 2 3/1 5 6/4 7 8";
/** No proof of it ends. */
const HUGE = stirred(10, 982);

const numberIn = async (app: App, hook: string) => Number(await app.result.getAttribute(hook));
const withSettings = (app: App, settings: object) =>
  app.page.addInitScript(
    (text) => localStorage.setItem("fewest.settings", text),
    JSON.stringify(settings),
  );

test.describe("Guide me", () => {
  test("is at step 7 after Back, Forward and a reload", async ({ app, page }) => {
    const { sheet, button, hook } = sheetOf(page);
    const start = "8 6 7/2 5 4/3 0 1";
    await app.open(linkTo(start));
    await app.solve(31);
    await app.hook("follow").click();
    await button("Start").click();
    for (let step = 1; step < 7; step++) await button("Next").click();
    await expect(hook("step")).toContainText("Step 7 of");
    const words = await hook("step").textContent();

    await travel(app, "back");
    await expect(sheet).toBeHidden();
    await travel(app, "forward");
    await expect(hook("step")).toHaveText(words);
    await reload(app);
    await expect(hook("step")).toHaveText(words);
    await travel(app, "back");
    await reload(app);
    await app.hook("follow").click();
    await expect(hook("step")).toHaveText(words);
  });

  test("keeps the real puzzle's place, whatever is watched in any tab", async ({ app, page }) => {
    const { button, hook } = sheetOf(page);
    const watch = async (tab: App) => {
      await tab.page.getByRole("slider").fill("5");
      await tab.expectStickers(SOLVED_CUBE);
    };
    await app.open(linkTo(scrambled("R U F L' D2")));
    await app.solve(5);
    await watch(app);
    await app.hook("follow").click();
    await expect(hook("step")).toContainText("5 moves to go");
    const other = await anotherTab(app, linkTo(scrambled("R U F L' D2")));

    for (const name of ["Start", "Next", "Next"]) await button(name).click();
    await watch(other);
    await other.solve(5);
    await reload(app);
    await expect(hook("step")).toContainText("Step 3 of 5");
    await button("Close").click();
    await watch(app);
    await app.hook("follow").click();
    await expect(hook("step")).toContainText("Step 3 of 5");
  });

  test("keeps a wrong move that has been entered", async ({ app, page }) => {
    const { button, hook } = sheetOf(page);
    await app.open(linkTo(scrambled("R U F")));
    await app.solve(3);
    await app.hook("follow").click();
    for (const name of ["Start", "Next", "I made a wrong move"]) await button(name).click();
    await hook("turn-L").click();
    await travel(app, "back");
    await reload(app);
    await app.hook("follow").click();
    await expect(hook("flat-cube")).toHaveAttribute("data-stickers", scrambled("R U L"));
    await button("Solve from here").click();
    await expect(hook("coming").locator("li")).toHaveText(["L'", "U'", "R'"]);
  });

  const START = scrambled("R U");

  /** Makes two steps of a link's solution before the solver can find the shortest. Returns the real cube. */
  async function setOut(app: App, solution: string): Promise<string> {
    const { button } = sheetOf(app.page);
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await app.page
      .context()
      .route(/solver.*\.wasm/, (route) => released.then(() => route.continue()));
    await app.open(linkTo(START, solution.split(" ")));
    await app.hook("solve").click();
    await app.hook("follow").click();
    for (const name of ["Start", "Next", "Next"]) await button(name).click();
    await app.expectStatus("working");
    release();
    await app.expectStatus("optimal");
    return afterMoves(START, solution.split(" ").slice(0, 2));
  }

  test("offers a shorter way from the cube as it now is", async ({ app, page }) => {
    const { button, hook } = sheetOf(page);
    const inHand = await setOut(app, "F2 B2 U2 D2 F2 B2 U2 D2 U' R'");
    await expect(hook("shortcut")).toContainText("4 moves from here. This way has 8 left.");
    await button("Use it").click();
    await expect(hook("flat-cube")).toHaveAttribute("data-stickers", inHand);
    await expect(hook("coming").locator("li")).toHaveCount(4);
    const steps = await hook("coming").locator("li").allTextContents();
    expect(afterMoves(inHand, steps)).toBe(SOLVED_CUBE);
    await reload(app);
    await expect(hook("coming").locator("li")).toHaveText(steps);
  });

  test("offers nothing that is shorter only from the start", async ({ app, page }) => {
    const { hook } = sheetOf(page);
    await setOut(app, "F B F' B' U' R'");
    await expect(hook("coming").locator("li")).toHaveText(["F'", "B'", "U'", "R'"]);
    await expect(hook("shortcut")).toBeHidden();
  });
});

test("a proof is shown again, with no search, after the switch, a reload and in another tab", async ({
  app,
  page,
}) => {
  await app.open(linkTo(EASY_CUBE));
  const moves = await app.solve(4);
  await app.button("Tiles").click();
  await app.paste(BOARD);
  await app.solve(4);
  const words = await app.result.textContent();
  await app.button("Cube").click();
  await app.expectBounds(4);
  await app.button("Tiles").click();
  await expect(app.result).toHaveText(words);
  await travel(app, "back");

  await reload(app);
  for (const tab of [app, await anotherTab(app, new URL(page.url()).hash)]) {
    await tab.expectStatus("optimal");
    await tab.expectBounds(4);
    await expect(tab.result).toHaveAttribute("data-moves", moves.join(" "));
    expect(tab.page.workers()).toEqual([]);
  }
});

test("Solve and Stop never lengthen a link's solution, and the bounds outlive a reload", async ({
  app,
}) => {
  await withSettings(app, { timeLimit: 3600, threads: 1 });
  await app.open(linkTo(HUGE.board, HUGE.solution));
  await expect(app.hook("link-note")).toContainText("982 moves");
  await app.hook("solve").click();
  await expect(app.result).toContainText("Nothing shorter than");
  await app.hook("stop").click();
  await app.expectStatus("unproven");
  const [lower, length] = [
    await numberIn(app, "data-lower-bound"),
    await numberIn(app, "data-length"),
  ];
  expect(length).toBeLessThanOrEqual(982);

  await app.open(`?later${linkTo(HUGE.board)}`);
  await app.expectStatus("unproven");
  await expect(app.result).toHaveAttribute("data-lower-bound", `${lower}`);
  await expect(app.result.getByTestId("keep-going")).toBeVisible();
  const moves = (await app.result.getAttribute("data-moves")).split(" ");
  expect([moves.length, afterMoves(HUGE.board, moves)]).toEqual([length, usualGoal(HUGE.board)]);
});

test("a stray key in the paste box does not cost a running proof", async ({ app, page }) => {
  await withSettings(app, { timeLimit: 3600, threads: 1 });
  await app.open();
  await app.paste("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
  await app.hook("solve").click();
  await expect(app.result).toHaveAttribute("data-length");
  await app.hook("paste").press("q");
  await expect(app.hook("paste")).toHaveAttribute("aria-invalid", "true");
  await app.expectStatus("working");
  await page.keyboard.press("Backspace");
  await app.expectStatus("working");

  // This one makes another cube.
  await page.keyboard.press("R");
  await app.expectStatus("idle");
  await page.keyboard.press("Backspace");
  await app.expectStatus("working");
  await expect(app.result).toHaveAttribute("data-length");
});

test("a tile slid back by hand stays where it was put", async ({ app }) => {
  await app.open(linkTo(BOARD));
  await app.solve(4);
  await app.button("Next move").click();
  await app.expectBoard(afterMoves(BOARD, ["1"]));
  await app.hook("tile-1").click();
  await app.expectBoard(BOARD);
  await reload(app);
  await app.expectBoard(BOARD);
});

test.describe("Share", () => {
  async function shared(app: App, form: string, holds: RegExp): Promise<string> {
    await app.hook("share").click();
    await app.page.getByRole("group", { name: "What to share" }).getByText(form).click();
    await expect(app.hook("link")).toHaveValue(holds);
    return new URL(await app.hook("link").inputValue()).hash;
  }

  test("sends the row that was picked", async ({ app }) => {
    await withSettings(app, { all: true });
    await app.open("#slide?start=0,3/2,1");
    await app.solve(6);
    const rows = app.hook("solutions").getByRole("option");
    await expect(rows).toHaveCount(2);
    for (const row of await rows.all()) {
      await row.click();
      const moves = (await row.locator("span").textContent()).replaceAll(" ", ",");
      await shared(app, "With solution", new RegExp(`moves=${moves}&list=0$`));
    }
  });

  test("sets the par in the multi-tile metric", async ({ app }) => {
    await withSettings(app, { metric: "multi" });
    await app.open(linkTo(BOARD));
    await app.solve(2);
    const link = await shared(app, "Challenge", /par=2\b/);
    expect(link).toContain("metric=multi");
  });

  test("keeps a challenge's colours", async ({ app }) => {
    await app.open(`${linkTo(EASY_CUBE)}&colours=ybowgr`);
    const friend = await anotherTab(app, await shared(app, "Challenge", /par=4\b/));
    await expect(friend.hook("link-note")).toContainText("4 moves");
    await expect(friend.page.getByText("Hold yellow on top, orange in front")).toBeVisible();
  });
});

test.describe("a damaged record", () => {
  /** Rewrites the one puzzle's record, and removes the solver's own copies of its proof. */
  async function damage(app: App, change: (record) => object | string): Promise<void> {
    const items = await app.page.evaluate(() => Object.entries(localStorage));
    const [key, text] = items.find(([key]) => key.startsWith("fewest.puzzle."));
    const changed = change(JSON.parse(text));
    await app.page.evaluate(
      ([key, text]) => {
        localStorage.clear();
        localStorage.setItem(key, text);
      },
      [key, typeof changed === "string" ? changed : JSON.stringify(changed)],
    );
    await reload(app);
  }
  const DETOUR = [2, 2, 1, 4, 7, 8];

  test("proves nothing by a raised bound, and gives way to a true proof", async ({ app }) => {
    await app.open(linkTo(BOARD));
    await app.solve(4);
    for (const lower_bound of [6, 99]) {
      await damage(app, ({ answers: { single }, ...record }) => ({
        ...record,
        answers: { single: { moves: DETOUR, proof: { ...single.proof, lower_bound } } },
      }));
      await app.expectStatus("unproven");
      await expect(app.result).toHaveAttribute("data-lower-bound", "0");
      await app.solve(4);
      await damage(app, (record) => record);
      await app.expectStatus("optimal");
    }
  });

  test("shows no moves that miss the goal, and breaks nothing", async ({ app, page }) => {
    const fields = (value: unknown, ...names: string[]) =>
      Object.fromEntries(names.map((name) => [name, value]));
    const everywhere = (value: unknown) =>
      fields(value, "answers", "routes", "given", "par", "game", "scramble", "scan", "race");
    const wrong = { moves: [2, 3], cursor: 1, isChosen: true };
    const odd = fields({ odd: [null] }, "moves", "proof", "cursor", "length", "metric", "seconds");
    await app.open(linkTo(BOARD));
    await app.solve(4);
    for (const change of [
      ({ answers }) => ({
        answers: { single: { ...answers.single, ...wrong } },
        routes: { single: wrong },
      }),
      () => ({ routes: { single: { moves: [1, 4, 7, 8], cursor: -1, isChosen: true } } }),
      () => everywhere({ ...odd, single: odd }),
      () => everywhere(null),
      () => everywhere(7),
    ]) {
      await damage(app, (record) => ({ version: 1, ...change(record) }));
      await app.expectStatus("idle");
      await app.expectBoard(BOARD);
      await expect(app.hook("moves")).toBeHidden();
      await app.hook("practice").click();
      await expect(app.hook("counter")).toHaveText("0 moves");
      await page.keyboard.press("Escape");
      await app.solve(4);
    }
    await damage(app, () => '{"version":1,"answ');
    await app.solve(4);
  });
});
