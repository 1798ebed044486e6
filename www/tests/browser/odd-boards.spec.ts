import { type App, expect, PHONE, test } from "./fixtures";

const address = (app: App) => decodeURIComponent(new URL(app.page.url()).hash);
const inCell = (app: App, cell: number) => app.page.locator(`.board [data-cell="${cell}"]`);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a parking cell takes one press, and outlasts a change of size", async ({ app, page }) => {
    await app.open("#slide?start=1,2,3/4,5,6/7,8,0");
    await expect(app.hook("parking-below-right")).toBeHidden();
    await app.press(app.button("Arrange"));
    await app.press(app.hook("parking-below-right"));
    await page.getByLabel("Rows").selectOption("2");
    await expect.poll(() => address(app)).toContain("1,2,3/4,5,6/=,=,0&goal=1,2,3/4,5,6/=,=,0");

    await app.press(app.button("Slide"));
    await app.dragBy(app.hook("tile-6"), 0, 1);
    await app.press(app.hook("tile-4"));
    await page.keyboard.press("ArrowUp");
    await page.reload();
    expect(await app.solve(3)).toEqual(["4", "5", "6"]);

    // The answer comes first, but never between the board and the tools in use on it.
    const top = async (selector: string) => (await page.locator(selector).boundingBox()).y;
    expect(await top(".answer")).toBeLessThan(await top(".editing"));
    await app.press(app.button("Arrange"));
    expect(await top(".editing")).toBeLessThan(await top(".answer"));
    await expect(app.button("Arrange")).toBeInViewport();
  });
});

test("cells are removed, tiles made identical and a goal's cells ignored", async ({
  app,
  page,
}) => {
  await app.open("#slide?start=1,2,3/4,5,6/7,0,8");
  await app.button("Arrange").click();
  await app.hook("brush-identical").click();
  await inCell(app, 0).click();
  await inCell(app, 1).press("Enter");
  await expect(inCell(app, 1)).toBeFocused();
  await app.hook("brush-cells").click();
  await inCell(app, 2).click();
  await expect(app.hook("missing")).toBeVisible();
  await app.button("Goal").click();
  await app.hook("brush-ignore").click();
  await inCell(app, 3).click();
  await expect.poll(() => address(app)).toContain("1,1,=/2,3,4/5,0,6&goal=1,1,=/?,3,4/5,6,0");
  expect(await app.solve(1)).toEqual(["6"]);

  await app.button("Scramble").click();
  await app.button("Reset").click();
  await expect.poll(() => address(app)).toContain("start=1,1,=/2,3,4/5,6,0&goal=1,1,=/?");
  for (let step = 0; step < 5; step++) await page.keyboard.press("Control+z");
  await app.expectBoard("1 2 3/4 5 6/7 0 8");
});

test("the identical tile that is pushed is the one that moves", async ({ app, page }) => {
  await app.open();
  await app.paste("1 1 1 0/2 2 2 2 -> 0 1 1 1/2 2 2 2");
  const first = await inCell(app, 0).elementHandle();
  expect(await app.solve(3)).toEqual(["1R", "1R", "1R"]);
  await app.hook("follow").click();
  await app.button("Start").click();
  await expect(app.hook("step")).toContainText("right");
  await expect(page.locator("dialog [data-pushed]")).toHaveCount(3);
  await page.keyboard.press("Escape");

  await page.locator('.stage [data-cell="0"]').click();
  await expect.poll(() => first?.getAttribute("data-cell")).toBe("1");
});

test("arranging is not told off until Solve, but a link is at once", async ({ app }) => {
  await app.open("#slide?start=2,1,3/4,5,6/7,8,0");
  await app.button("Arrange").click();
  await expect(app.result).toContainText("cannot be solved");
  await app.drag(app.hook("tile-4"), app.hook("tile-5"));
  await app.drag(app.hook("tile-7"), app.hook("tile-8"));
  await expect(app.result).toContainText("Arranging");
  await expect(app.hook("nearly-solve")).toBeHidden();
  await app.hook("solve").click();
  await expect(app.result).toContainText("cannot be solved");
  await expect(app.hook("nearly-solve")).toBeVisible();
});
