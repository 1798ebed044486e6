import { readFileSync } from "node:fs";
import { type App, expect, SOLVED_CUBE, test } from "./fixtures";
import { afterMoves, scrambled } from "./oracle";
import { expectUsableOnBoth } from "./usable";

const linkOf = (scramble: string) => `#cube?scramble=${scramble.replaceAll(" ", "+")}`;
/** The stickers of the four edges of D. */
const CROSS = [28, 25, 30, 43, 32, 16, 34, 52];
const hasCross = (stickers: string) => CROSS.every((at) => stickers[at] === SOLVED_CUBE[at]);

async function openOptions(app: App) {
  await app.page.getByText("More options", { exact: true }).click();
}

test("a cross is chosen from its picture, solved, and followed to its end", async ({ app }) => {
  await app.open(linkOf("R U R' F R D'"));
  const start = await app.stickers();
  await app.hook("cube-goal").click();
  await app.hook("goal-cross").click();
  await expect(app.hook("cube-goal")).toHaveAccessibleName("Goal: Cross on yellow");
  const moves = await app.solve(3);
  expect(hasCross(afterMoves(start, moves))).toBe(true);
  await app.hook("follow").click();
  await expect(app.hook("step")).toBeVisible();
  for (let step = 0; step <= moves.length; step++) {
    await app.page.keyboard.press("ArrowRight");
    await expect(app.hook("step")).toContainText(
      step < moves.length ? `Step ${step + 1}` : "Goal reached!",
    );
  }
});

test("a cross needs only its four edges, and nothing is filled in", async ({ app }) => {
  const moves = ["F", "R", "D'"];
  const cube = afterMoves(SOLVED_CUBE, moves);
  const edges = afterMoves(
    [...SOLVED_CUBE].map((_, at) => (CROSS.includes(at) ? "x" : ".")).join(""),
    moves,
  );
  await app.open("#cube?scramble=U+U'&partial=cross");
  await app.button("Clear").click();
  await app.expectStatus("invalid");
  for (const [at, mark] of [...edges].entries()) {
    if (mark !== "x") continue;
    await app.hook(`colour-${cube[at]}`).click();
    await app.hook(`sticker-${at}`).click();
  }
  await expect(app.result).toContainText("Ready");
  expect(hasCross(afterMoves(cube, await app.solve(3)))).toBe(true);
  expect((await app.stickers()).replaceAll("?", "")).toHaveLength(6 + 8);
});

test("the best of six colours says which it built, and in which slot", async ({ app }) => {
  await app.open(linkOf("R U R' L' U L2 U L' F"));
  await app.hook("cube-goal").click();
  await app.page.getByLabel("Build it on").selectOption("any");
  await app.hook("goal-xcross").click();
  await app.solve(1);
  await expect(app.hook("way-met")).toContainText("X-cross on yellow, with the blue–red slot");
});

test("a goal is painted with stickers that do not matter", async ({ app }) => {
  await app.open(linkOf("D R2 U F"));
  await app.hook("cube-goal").click();
  await app.button("Paint the goal").click();
  await app.button("Clear").click();
  await app.hook("colour-U").click();
  for (const at of [0, 1, 2, 3, 5, 6, 7, 8]) await app.hook(`sticker-${at}`).click();
  await app.button("The rest does not matter").click();
  await app.hook("colour--").click();
  await app.hook("sticker-0").click();
  expect(app.page.url()).toContain("&partial=NUUUUUUUUNNNNRNNNN");
  const end = afterMoves(scrambled("D R2 U F"), await app.solve(3));
  expect(end.slice(1, 9)).toBe("UUUUUUUU");
});

test("an answer never shows under other rules, and out of reach is said at once, with a way out", async ({
  app,
  page,
}) => {
  await app.open(linkOf("R F"));
  await app.solve(2);
  await openOptions(app);
  await app.hook("move-set").click();
  await app.button("R U").click();
  await app.button("Done").click();
  await app.expectStatus("unsolvable");
  await expect(app.result).toContainText("The moves U R cannot reach the goal: they never turn");
  await expect(app.result).not.toContainText("cannot be solved");
  await expect(app.hook("moves").or(app.hook("repair"))).toHaveCount(0);
  await page.reload();
  await app.expectStatus("unsolvable");
  await expect(app.hook("unusual-options")).toContainText("Only U R");
  await app.hook("allow-all").click();
  await app.expectStatus("optimal");
  await openOptions(app);
  await page.getByLabel("Free U turns before and after").check();
  await app.expectStatus("idle");
  await expect(app.result).not.toHaveAttribute("data-lower-bound");
});

test("Scramble stays within the allowed moves", async ({ app }) => {
  await app.open("#cube?scramble=M&only=M,U");
  await app.hook("scramble").click();
  await app.hook("solve").click();
  await app.expectStatus("optimal");
  expect(await app.result.getAttribute("data-moves")).toMatch(/^([MU]['2]? ?)+$/);
});

test("a case's algorithms are listed, sorted by ease and saved as CSV", async ({ app, page }) => {
  await app.open();
  await app.hook("cube-goal").click();
  await app.hook("cases").click();
  await app.hook("case-27").click();
  const start = await app.stickers();
  await openOptions(app);
  await app.hook("move-set").click();
  await app.button("R U F").click();
  await app.button("Done").click();
  await page.getByLabel("List every shortest solution").check();
  await page.getByLabel("Also list longer ones").selectOption("3");
  await app.solve(7);
  await expect(page.getByText("That is all.")).toBeVisible();

  async function saved() {
    const download = page.waitForEvent("download");
    await app.hook("solutions-csv").press("Enter");
    const [head, ...lines] = readFileSync(await (await download).path(), "utf8")
      .trimEnd()
      .split("\r\n");
    expect(head).toBe("moves,length,effort");
    return lines.map((line) => line.split(","));
  }
  const rows = await saved();
  await expect(app.hook("solutions")).toHaveAttribute("data-count", `${rows.length}`);
  expect(rows.map(([moves]) => moves)).toContain("R U R' U R U2 R'");
  for (const [moves, length] of rows) {
    const words = moves.split(" ");
    expect(words.filter((word) => !word.startsWith("("))).toHaveLength(+length);
    const end = afterMoves(
      start,
      words.map((word) => word.replace(/[()]/g, "")),
    );
    expect(end).toMatch(/^U{9}...R{6}...F{6}D{9}...L{6}...B{6}$/);
  }
  const isSorted = (numbers: number[]) =>
    numbers.every((one, at) => at === 0 || numbers[at - 1] <= one);
  expect([isSorted(rows.map((row) => +row[1])), +rows[rows.length - 1][1] > 7]).toEqual([
    true,
    true,
  ]);
  await app.button("Easiest to turn").click();
  const byEase = await saved();
  expect(isSorted(byEase.map((row) => +row[2]))).toBe(true);
  await expect(app.hook("solutions").getByRole("option").first()).toContainText(byEase[0][0]);
});

test("a shared link brings its goal, its rules and its wide turns", async ({ app, page }) => {
  await app.open(`${linkOf("r U2 R' U' R U' r' U")}&partial=oll&only=R,r,U&auf=1`);
  const moves = await app.solve(7);
  await app.hook("share").click();
  await app.button("With solution").click();
  await expect(app.hook("link")).toHaveValue(/moves=/);
  const { hash } = new URL(await app.hook("link").inputValue());
  expect(hash).toMatch(/&partial=oll&moves=U.r1.*&only=U,R,r&auf=1$/);
  await page.evaluate(() => localStorage.clear());
  await app.open(`?other${hash}`);
  await expect(app.hook("moves").getByRole("listitem")).toHaveText([
    `(${moves[0]})`,
    ...moves.slice(1),
  ]);
  await expect(app.hook("link-note")).toContainText("a solution of 7 moves");
  await app.hook("follow").click();
  for (const words of ["Hold", "Step 1", "and the layer behind it"]) {
    await expect(app.hook("step")).toContainText(words);
    await page.keyboard.press("ArrowRight");
  }

  await app.open(`?broken${linkOf("R")}&only=R,Q`);
  await expect(app.result).toContainText("is not a turn to allow");
});

test("a partial goal is pasted, copied and raced", async ({ app, page }) => {
  await app.open(linkOf("R U R' F R D'"));
  await app.hook("cube-goal").click();
  await app.hook("goal-paste").fill("cross");
  await expect(app.hook("goal-preview").getByTestId("flat-cube")).toHaveAttribute(
    "data-stickers",
    /^----U----/,
  );
  await app.button("Done").click();
  await app.button("Copy as…").click();
  await expect(app.hook("written")).toHaveValue(/^[URFDLB]{54} -> cross$/);
  await app.paste(await app.hook("written").inputValue());
  await app.solve(3);
  await openOptions(app);
  await expect(page.getByLabel("Method").getByRole("option")).toHaveCount(2);
  await app.button("Compare algorithms").click();
  await app.button("Race").click();
  await expect(page.getByRole("table")).toContainText("3");
});

test("a board's list takes in longer solutions", async ({ app, page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("fewest.settings", '{"all":true,"within":8}'),
  );
  // The twelve positions of a 2×2 board lie on one ring.
  await app.open("#slide?start=0,1/3,2");
  await app.solve(2);
  await expect(app.hook("solutions").getByRole("option").locator("small")).toHaveText(["2", "10"]);
  await expect(app.button("Easiest to turn")).toHaveCount(0);
});

test("the sheets of rules, a list and a goal being painted are usable", async ({ app, page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("fewest.settings", '{"all":true,"within":1}'),
  );
  await app.open(`${linkOf("R U2 R' U' R U' R' U")}&partial=oll&only=R,U&auf=1`);
  await app.solve(7);
  await openOptions(app);
  await expectUsableOnBoth(page);
  await app.hook("move-set").click();
  await expect(app.hook("allow-Rw2")).toBeVisible();
  await expectUsableOnBoth(page);
  await app.button("Done").click();
  await app.hook("cube-goal").click();
  await app.button("Paint the goal").click();
  await app.button("Clear").click();
  await expectUsableOnBoth(page);
  await app.hook("cube-goal").click();
  await app.hook("cases").click();
  await expect(app.hook("case-57")).toBeVisible();
  await expectUsableOnBoth(page);
});

test("a shared link asks for the sender's list, and stores nothing", async ({ app, page }) => {
  await app.open("#slide?start=0,1/3,2");
  await openOptions(app);
  await page.getByLabel("List every shortest solution").check();
  await page.getByLabel("Also list longer ones").selectOption("8");
  await app.hook("share").click();
  const { hash } = new URL(await app.hook("link").inputValue());
  await page.evaluate(() => localStorage.clear());
  await app.open(`?other${hash}`);
  await page.reload();
  await app.solve(2);
  await expect(app.hook("solutions").getByRole("option").locator("small")).toHaveText(["2", "10"]);
  expect(await page.evaluate(() => localStorage.getItem("fewest.settings"))).toBeNull();
  await app.button("Use the defaults").click();
  await expect(page).not.toHaveURL(/list=/);
});

test("a puzzle with no solution has no QR code of one", async ({ app }) => {
  await app.open("#slide?start=2,1/3,0");
  await app.hook("share").click();
  await app.button("With solution").click();
  await expect(app.button("QR code")).toBeDisabled();
});

test("the ways on in choosing a goal need no scrolling", async ({ app, page }) => {
  await app.open(linkOf("R U"));
  await app.hook("cube-goal").click();
  await app.button("Paint the goal").click();
  await app.button("Clear").click();
  await page.evaluate(() => scrollTo(0, 0));
  for (const name of ["The rest does not matter", "Back to the cube"])
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 360, height: 640 });
  await app.hook("cube-goal").click();
  await expect(app.hook("cases")).toBeInViewport({ ratio: 1 });
});

test("a scramble that ends with a rotation is shown and followed as it is then held", async ({
  app,
}) => {
  await app.open();
  await app.paste("R U F z2 -> white cross");
  await expect(app.page.getByText("Cross on white").first()).toBeVisible();
  await app.paste("R U F z2 -> solved");
  await app.solve(3);
  await app.hook("follow").click();
  await expect(app.hook("step")).toContainText("yellow on top, green facing you");
});
