import { boardByPictures, fileOf, handOver, screenshotOf } from "./boardPictures";
import { expect, PHONE, test } from "./fixtures";
import { afterMoves, linkTo, solvedBoard, stirred } from "./oracle";
import { sheetOf } from "./sheet";
import { expectUsable } from "./usable";

const SOLVED = solvedBoard(3, 3);
/** Five slides from solved. */
const MIXED = "4 1 2/0 5 3/7 8 6";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a dropped screenshot is solved, and followed to its last step across a reload", async ({
  app,
  page,
}) => {
  const { sheet, button, hook } = sheetOf(page);
  await app.open();
  const solved = await screenshotOf(page, SOLVED);
  const expectPictures = (board: string, within = sheet) =>
    expect.poll(() => boardByPictures(within.locator(".board"), solved, 3)).toBe(board);

  await handOver(page, "drop", await screenshotOf(page, MIXED));
  await expect(hook("photo-cell-3")).toHaveAttribute("data-blank");
  await expect(sheet.getByLabel("Rows")).toHaveValue("3");
  await hook("scan-next").click();
  await expectPictures(SOLVED);
  await hook("scan-solve").click();
  await app.expectStatus("optimal");
  await app.expectBounds(5);
  await app.hook("share").click();
  await expect(page.getByText("The link has only the tiles’ numbers.")).toBeVisible();

  await page.reload();
  await expectPictures(MIXED, page.locator(".stage"));
  await app.expectStatus("optimal");
  await app.hook("follow").click();
  await button("Start").click();
  let board = MIXED;
  for (const [words, tiles] of [
    ["Slide 4 down", ["4"]],
    ["Slide 1 and 2 left", ["1", "2"]],
    ["Slide 3 and 6 up", ["3", "6"]],
  ] as const) {
    await expect(hook("step")).toContainText(words);
    await expectPictures(board);
    await button("Next").click();
    board = afterMoves(board, [...tiles]);
  }
  await expect(hook("step")).toContainText("Solved!");
  await expectPictures(SOLVED);
  await app.pressUntilGone(button("Done"));

  await app.open(linkTo("1 2 3/4 5 6/0 7 8"));
  await app.expectBoard("1 2 3/4 5 6/0 7 8");
  await expect(page.locator(".stage canvas")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the grid and the order are corrected by hand, and a finished picture is added", async ({
    app,
    page,
  }) => {
    const { sheet, button, hook } = sheetOf(page);
    await app.open(linkTo(SOLVED));
    const solved = await screenshotOf(page, SOLVED);
    await app.press(app.hook("scan"));
    await hook("photos").setInputFiles(fileOf({ name: "notes.png", png: btoa("1 2/3 0") }));
    await expect(sheet.getByRole("alert")).toContainText("“notes.png” is not a picture");
    await hook("photos").setInputFiles(fileOf(await screenshotOf(page, MIXED)));
    await expect(hook("photo-cell-3")).toHaveAttribute("data-blank");
    await expectUsable(page);

    const corner = hook("corner-0");
    const before = await corner.boundingBox();
    await app.dragBy(corner, -0.5, 0);
    await corner.press("Shift+ArrowRight");
    for (let press = 0; press < 3; press++) await corner.press("ArrowRight");
    await corner.press("ArrowUp");
    const after = await corner.boundingBox();
    expect([after.x - before.x, after.y - before.y]).toEqual([
      expect.closeTo(0, 0),
      expect.closeTo(-2, 0),
    ]);
    await corner.press("ArrowDown");
    await app.press(hook("photo-cell-8"));
    await expect(sheet.getByLabel("Gap")).toHaveValue("8");
    await sheet.getByLabel("Gap").selectOption("3");
    await app.press(hook("scan-next"));

    await hook("finished").setInputFiles(fileOf(solved));
    await expect(hook("scan-order")).toHaveAttribute("data-basis", "finished");
    const shown = () => boardByPictures(sheet.locator(".board"), solved, 3);
    await app.drag(hook("tile-1"), hook("tile-2"));
    await expect.poll(shown).toBe("2 1 3/4 5 6/7 8 0");
    await expect(sheet).toContainText("No slides lead to this order");
    await expectUsable(page);
    await app.drag(hook("tile-2"), hook("tile-1"));
    await app.press(button("Looks right: solve"));
    await app.expectStatus("optimal");
    await app.expectBounds(5);
  });
});

test("pasted numbers are read, and a file that is no picture costs nothing", async ({
  app,
  page,
}) => {
  const { hook } = sheetOf(page);
  const { board } = stirred(4, 14);
  await app.open(linkTo(MIXED));
  await app.hook("file").setInputFiles(fileOf({ name: "cut.png", png: "iVBORw0KGgo=" }));
  await expect(app.hook("read-as")).toContainText("“cut.png” is not a picture");
  await app.expectBoard(MIXED);

  await handOver(page, "paste", await screenshotOf(page, board, true));
  await hook("scan-next").click();
  await expect(hook("scan-order")).toHaveAttribute("data-basis", "numbers");
  await hook("scan-solve").click();
  await app.expectBoard(board);
  await app.expectStatus("optimal");
});

test("a picture that comes during a scan is asked about before anything is solved", async ({
  app,
  page,
}) => {
  const { button, hook } = sheetOf(page);
  await app.open(linkTo(SOLVED));
  const pair = [fileOf(await screenshotOf(page, SOLVED)), fileOf(await screenshotOf(page, MIXED))];
  const other = "1 2 3/4 5 6/0 7 8";
  const next = fileOf(await screenshotOf(page, other, true));
  await app.hook("file").setInputFiles(pair);
  await hook("scan-next").click();
  await expect(hook("scan-order")).toHaveAttribute("data-basis", "finished");
  await button("Close").click();

  await app.hook("file").setInputFiles(next);
  await expect(hook("scan-new")).toBeVisible();
  await expect(hook("scan-solve")).toHaveCount(0);
  await button("Cancel").click();
  await expect(hook("scan-order")).toHaveAttribute("data-basis", "finished");
  await button("Close").click();

  await app.hook("file").setInputFiles(next);
  await button("The puzzle to solve").click();
  await hook("scan-next").click();
  await hook("scan-solve").click();
  await app.expectBoard(other);
});

test("a scanner that has trapped gives way to another", async ({ app, page }) => {
  const { sheet, button, hook } = sheetOf(page);
  await page.addInitScript(() => {
    let trapped: Worker | undefined;
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply(post, worker, [call]) {
        if (call.name === "scanBoard") trapped ??= worker;
        if (worker !== trapped) return Reflect.apply(post, worker, [call]);
        setTimeout(() =>
          worker.onmessage({ data: { id: call.id, error: "unreachable", isFatal: true } }),
        );
      },
    });
  });
  await app.open(linkTo(SOLVED));
  await app.hook("scan").click();
  await hook("photos").setInputFiles(fileOf(await screenshotOf(page, MIXED)));
  await expect(sheet).toContainText("The picture could not be read.");
  await button("Try again").click();
  await expect(hook("photo-cell-3")).toHaveAttribute("data-blank");
});
