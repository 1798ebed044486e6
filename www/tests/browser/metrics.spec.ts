import type { Locator } from "@playwright/test";
import { expect, PHONE, SOLVED_CUBE, test } from "./fixtures";
import { sheetOf } from "./sheet";
import { expectUsable } from "./usable";

/** Solved by `F2 M' U' S` in slice turns. */
const CUBE = "#cube?scramble=S'+U+M+F2&c=wrgyo";

/** The colours of the centres of U and F. */
function centres(net: Locator): Promise<string> {
  return net
    .locator("[data-colour]")
    .evaluateAll((stickers) => [4, 22].map((at) => stickers[at]?.dataset.colour).join(" "));
}

test("quarter turns are chosen, counted, played and followed", async ({ app, page }) => {
  const { button, hook } = sheetOf(page);
  await app.open("#cube?scramble=R2+U+F'");
  await page.getByText("More options").click();
  await page.getByLabel("Method").selectOption("bfs");
  await page.getByLabel("A move is").selectOption("quarter");
  await expect(page.getByLabel("Method").locator("option")).toHaveText([
    "Automatic",
    "Quick, no proof",
  ]);
  await expect(app.hook("unusual-options")).toContainText("Quarter turns");
  await expect(page).toHaveURL(/&metric=quarter$/);

  expect(await app.solve(4)).toEqual(["F", "U'", "R2"]);
  await expect(app.result).toContainText("4 quarter turns, proven shortest");
  await app.hook("follow").click();
  await expect(hook("step")).toContainText("4 quarter turns to go");
  for (const name of ["Start", "Next", "Next", "Next"]) await button(name).click();
  await expect(hook("step")).toContainText("Solved!");
  await button("Done").click();

  await app.hook("play").click();
  await expect.poll(() => app.stickers()).not.toBe(SOLVED_CUBE);
  await app.expectStickers(SOLVED_CUBE);
});

test("a challenge counts in its metric, and so do its hints and its grade", async ({
  app,
  page,
}) => {
  const { button, hook } = sheetOf(page);
  await app.open("#cube?scramble=R2+U&metric=quarter");
  await app.hook("share").click();
  await app.button("Challenge").click();
  await expect(app.hook("link")).toHaveValue(/&metric=quarter&par=3$/);
  await page.goto(await app.hook("link").inputValue());
  await expect(app.hook("link-note")).toContainText("solved in 3 quarter turns");

  await app.solve(3);
  await app.hook("practice").click();
  await button("How far?").click();
  await expect(hook("advice")).toContainText("Exactly 3 quarter turns");
  for (const turn of ["U'", "R", "R"]) await hook(`turn-${turn}`).click();
  await expect(hook("counter")).toHaveText("3 quarter turns");
  await expect(hook("grade")).toContainText("Solved in 3 quarter turns, proven shortest");
});

test("a challenge in slice turns leads with its result against par", async ({ app, page }) => {
  const { hook } = sheetOf(page);
  await app.open("#cube?scramble=S2+E'+B2+E2+F&metric=slice&par=5");
  await app.button("Take the challenge").click();
  for (const turn of "F U R R U U D D L L D'".split(" ")) await hook(`turn-${turn}`).click();
  await expect(hook("grade")).toContainText("The shortest solution in slice turns has 5.");
  await expect(page.locator(".practice strong")).toHaveText([
    "Solved in 6 slice turns, 1 over the sender’s par of 5.",
  ]);
});

test("the address, a challenge and the proof agree on the metric", async ({ app, page }) => {
  const link = "#cube?scramble=U+M+F2";
  await app.open(link);
  await page.getByText("More options").click();
  await page.getByLabel("A move is").selectOption("slice");

  await app.open(`${link}&par=4`);
  await expect(app.hook("link-note")).toContainText("solved in 4 moves");
  await app.solve(4);
  await expect(page).toHaveURL(/F2&par=4$/);
  await page.getByLabel("A move is").selectOption("quarter");
  await expect(page).toHaveURL(/&metric=quarter$/);
  await expect(app.hook("link-note")).toBeHidden();
  await page.getByLabel("A move is").selectOption("slice");

  await app.open(`${link}&moves=F2&metric=multi`);
  await expect(page).toHaveURL(/&moves=F2&c=brwgo&metric=slice$/);
  await page.goto("about:blank");
  await app.open(link);
  await expect(page).toHaveURL(/&metric=slice$/);
  await app.solve(3);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("slice turns move the centres, in playback and in Guide me", async ({ app, page }) => {
    const { button, hook } = sheetOf(page);
    await app.open(`${CUBE}&metric=slice`);
    await expect(app.hook("unusual-options")).toContainText("Slice turns");
    expect(await app.solve(4)).toEqual(["F2", "M'", "U'", "S"]);
    await expect(app.result).toContainText("4 slice turns, proven shortest");

    await app.press(app.hook("follow"));
    await expect(hook("step")).toContainText("Hold white on top, green facing you");
    for (const name of ["Start", "Next"]) await app.press(button(name));
    await expect(hook("step")).toContainText(
      "Turn the middle layer between orange and red a quarter up",
    );
    await expect(hook("step")).toContainText("Then green is on top, yellow facing you.");
    await expect(hook("flat-cube").getByTestId("arrow")).toHaveCount(4);
    await expect(button("Next")).toBeInViewport({ ratio: 0.99 });
    await expectUsable(page);
    await app.press(button("Next"));
    await expect(hook("step")).toContainText("Turn the green face a quarter anticlockwise");
    expect(await centres(hook("flat-cube"))).toBe("green yellow");

    // A slip is solved from where the cube then is, as it is then held.
    await app.press(button("I made a wrong move"));
    await app.press(hook("turn-R"));
    await app.press(button("Solve from here"));
    await app.expectStatus("optimal");
    await expect(hook("step")).toContainText("Hold green on top, yellow facing you");
    for (const name of ["Start", "Next", "Next", "Next"]) await app.press(button(name));
    await expect(hook("step")).toContainText("Solved!");
    await app.pressUntilGone(button("Done"));

    await app.press(app.hook("play"));
    await expect.poll(() => app.stickers()).not.toBe(SOLVED_CUBE);
    await app.expectStickers(SOLVED_CUBE);
    expect(await centres(page.locator(".net"))).toBe("orange yellow");
  });
});

test("every solution in slice turns is listed, and a shared one keeps its slices", async ({
  app,
  page,
}) => {
  await app.open("#cube?scramble=M2+E2+S2&metric=slice");
  await page.getByText("More options").click();
  await page.getByLabel("List every shortest solution").check();
  const moves = await app.solve(3);
  await expect(app.hook("solutions")).toHaveAttribute("data-count", "6");
  await app.hook("share").click();
  await app.button("With solution").click();
  await expect(app.hook("link")).toHaveValue(/&moves=([MES]2){3}&metric=slice&list=0$/);
  await page.goto(await app.hook("link").inputValue());
  await page.reload();
  await expect(app.hook("link-note")).toContainText("a solution of 3 slice turns");
  await expect(app.hook("moves").locator("li")).toHaveText(moves);
});
