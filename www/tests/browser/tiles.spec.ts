import { App, expect, PHONE, test } from "./fixtures";

const SOLVED = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test("a dragged board is solved, played to the end and shared", async ({ app, browser }) => {
      await app.open();
      await app.press(app.button("Tiles"));
      await app.dragBy(app.hook("tile-13"), 1, 0);
      await app.expectBoard("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
      await app.dragBy(app.hook("tile-9"), 0, 1);
      await app.press(app.hook("tile-11"));
      const dragged = "1 2 3 4/5 6 7 8/10 11 0 12/9 13 14 15";
      await app.expectBoard(dragged);

      expect(await app.solve(6)).toEqual(["11", "10", "9", "13", "14", "15"]);
      await app.press(app.button("Play"));
      await app.expectBoard(SOLVED);

      await app.press(app.hook("share"));
      const friend = new App(await browser.newPage(), await app.hook("link").inputValue());
      await friend.open();
      await friend.expectBoard(dragged);
      await friend.page.close();
    });

    test("a short, backward or blocked drag moves nothing", async ({ app }) => {
      await app.open("#slide?start=1,2,3/4,5,6/7,8,0");
      await app.dragBy(app.hook("tile-8"), 0.2, 0);
      await app.dragBy(app.hook("tile-8"), -1, 0);
      await app.dragBy(app.hook("tile-5"), 1, 1);
      await app.dragBy(app.hook("tile-6"), 0, 1);
      await app.expectBoard("1 2 3/4 5 0/7 8 6");
    });

    test("the start and the goal can be arranged freely", async ({ app }) => {
      await app.open("#slide?start=1,2,3/4,5,6/7,8,0");
      await app.press(app.button("Arrange"));
      await app.drag(app.hook("tile-1"), app.hook("tile-8"));
      await app.expectBoard("8 2 3/4 5 6/7 1 0");
      await app.expectStatus("unsolvable");

      await app.press(app.button("Goal"));
      await app.expectBoard("1 2 3/4 5 6/7 8 0");
      await app.press(app.hook("tile-1"));
      await app.press(app.hook("tile-8"));
      await app.drag(app.hook("tile-6"), app.hook("blank"));
      await app.expectBoard("8 2 3/4 5 0/7 1 6");
      expect(await app.solve(1)).toEqual(["6"]);
    });
  });
}

test("arrow keys slide tiles, but not while typing", async ({ app, page }) => {
  await app.open("#slide?start=1,2,3/4,5,6/7,8,0");
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await app.expectBoard("1 2 3/4 0 6/7 5 8");
  await page.keyboard.press("Control+z");
  await app.hook("paste").press("ArrowRight");
  await app.expectBoard("1 2 3/4 5 6/7 0 8");
});

test("sizes go from 2×2 to 16×16, and a scramble can be solved", async ({ app, page }) => {
  await app.open();
  await app.button("Tiles").click();
  await page.getByLabel("Rows").selectOption("16");
  await page.getByLabel("Columns").selectOption("16");
  await expect(app.hook("tile-255")).toBeVisible();
  await page.getByLabel("Rows").selectOption("2");
  await page.getByLabel("Columns").selectOption("2");
  await app.expectBoard("1 2/3 0");

  await page.getByLabel("Columns").selectOption("5");
  await app.button("Scramble").click();
  await expect.poll(() => app.board()).not.toBe("1 2 3 4 5/6 7 8 9 0");
  await app.hook("solve").click();
  await app.expectStatus("optimal");
  await page.getByRole("slider").press("End");
  await app.expectBoard("1 2 3 4 5/6 7 8 9 0");
});

test("a move made part-way through a solution begins a new puzzle there", async ({ app }) => {
  await app.open("#slide?start=1,2,3/0,4,6/7,5,8");
  await app.solve(3);
  await app.button("Next move").click();
  await app.expectBoard("1 2 3/4 0 6/7 5 8");
  await app.hook("tile-2").click();
  await app.expectStatus("idle");
  expect(await app.solve(3)).toEqual(["2", "5", "8"]);
});

test("a repeated tile is marked, and stays as entered", async ({ app, page }) => {
  await app.open();
  await app.paste("1 2 3/4 5 5/7 8 0");
  await app.expectStatus("invalid");
  await expect(page.getByRole("button", { name: /Tile 5.*check this one/ })).toHaveCount(2);
  await app.expectBoard("1 2 3/4 5 5/7 8 0");
});

test("the notation is a choice that is remembered", async ({ app, page }) => {
  await app.open("#slide?start=1,2,3/4,0,6/7,5,8");
  await page.getByText("More options").click();
  await page.getByLabel("Notation").selectOption("blank-moves");
  await page.reload();
  await app.solve(2);
  await expect(app.hook("moves").getByRole("listitem")).toHaveText(["D", "R"]);
});
