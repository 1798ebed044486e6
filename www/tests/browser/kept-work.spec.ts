/** What was entered, played or sent outlives links, Scramble, Undo, Back, a reload and other tabs. */

import { type App, EASY_CUBE, expect, SOLVED_CUBE, test } from "./fixtures";
import { afterMoves, linkTo, scrambled } from "./oracle";
import { drawFace, HEIGHT, photo, photosOf, stickerColours, WIDTH } from "./pictures";
import { sheetOf } from "./sheet";
import { anotherTab, reload, travel } from "./visits";

const BOARD = "0 2 3/1 5 6/4 7 8";
const FLAG = photo(
  drawFace(stickerColours(EASY_CUBE, "U"), { x: WIDTH / 2, y: HEIGHT / 2, side: HEIGHT }),
);

/** Returns the cube as it then is. */
async function paint(app: App, ...stickers: number[]): Promise<string> {
  await app.hook("colour-B").click();
  for (const sticker of stickers) {
    await app.hook(`sticker-${sticker}`).click();
    await expect(app.hook(`sticker-${sticker}`)).toHaveAttribute("data-face", "B");
  }
  return app.stickers();
}

async function begin(app: App): Promise<string> {
  await app.button("Clear").click();
  return paint(app, 0, 9, 18);
}

test.describe("an unfinished entry", () => {
  test("outlives a broken link, another cube and Scramble, each with a sticker touched", async ({
    app,
  }) => {
    await app.open();
    const entered = await begin(app);
    await app.open("?broken#cube?state=UUU");
    await app.expectStatus("invalid");
    await paint(app, 1);
    await app.open(`?sound${linkTo(EASY_CUBE)}`);
    await app.hook("scramble").click();
    await app.hook("colour-U").click();
    await app.hook("sticker-1").click();
    await app.button("Go back to it").click();
    await app.expectStickers(entered);
    await app.open("?later");
    await app.expectStickers(entered);
  });

  test("is kept beside a board that was arranged earlier", async ({ app }) => {
    await app.open(linkTo(BOARD));
    await app.button("Arrange").click();
    for (const tile of [2, 3, 5, 6]) await app.hook(`tile-${tile}`).click();
    await app.button("Cube").click();
    const entered = await begin(app);
    await app.open("?later");
    await app.expectStickers(entered);
    await app.button("Tiles").click();
    await app.expectBoard("0 3 2/1 6 5/4 7 8");
  });

  test("is not overwritten by a tab that holds an older one", async ({ app }) => {
    await app.open();
    const older = await begin(app);
    const other = await anotherTab(app);
    await other.expectStickers(older);
    const newer = await paint(app, 1, 2, 3);
    await paint(other, 5);
    await other.button("Go back to it").click();
    await other.expectStickers(newer);
  });
});

test("a scan's marks outlive a correction, the switch and a reload", async ({ app, page }) => {
  const glaring = [...EASY_CUBE].with(16, "?").with(30, "?").join("");
  await app.open();
  await app.hook("scan").click();
  await app.hook("photos").setInputFiles(photosOf(glaring));
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(app.hook("sticker-30")).toHaveAttribute("data-marked", "?");
  await app.hook(`colour-${EASY_CUBE[30]}`).click();
  await app.hook("sticker-30").click();

  await app.button("Tiles").click();
  await app.button("Cube").click();
  await expect(app.hook("sticker-16")).toHaveAttribute("data-marked", "?");
  await reload(app);
  await expect(app.hook("sticker-16")).toHaveAttribute("data-marked", "?");
  await expect(app.hook("sticker-30")).not.toHaveAttribute("data-marked");
});

test.describe("Try it yourself", () => {
  test("loses one move to Ctrl+Z, and none to Back, Esc or a reload", async ({ app, page }) => {
    const { sheet, button, hook } = sheetOf(page);
    await app.open();
    await app.hook("paste").focus();
    await page.keyboard.insertText(BOARD);
    await app.hook("practice").click();
    for (const tile of [2, 3, 6]) await hook(`tile-${tile}`).click();
    await page.keyboard.press("Control+z");
    await expect(hook("counter")).toHaveText("2 moves");
    await expect(app.hook("paste")).toHaveValue(BOARD);

    for (const leave of [() => travel(app, "back"), () => page.keyboard.press("Escape")]) {
      await leave();
      await expect(sheet).toBeHidden();
      await app.expectBoard(BOARD);
      await app.hook("practice").click();
      await expect(hook("counter")).toHaveText("2 moves");
    }
    await reload(app);
    await expect(hook("counter")).toHaveText("2 moves");
    await expect(hook("tile-3")).toHaveAccessibleName("Tile 3, row 1, column 2");

    await button("Start again").click();
    await reload(app);
    await expect(hook("counter")).toHaveText("0 moves");
    await button("Undo").click();
    await expect(hook("counter")).toHaveText("2 moves");
  });

  test("keeps a solution entered in Grade, and grades a later game", async ({ app, page }) => {
    const { sheet, button, hook } = sheetOf(page);
    const box = sheet.getByLabel("paste a solution");
    await app.open(linkTo(BOARD));
    await app.hook("practice").click();
    await button("Grade").click();
    await box.fill("1 4 7");
    await button("Play").click();
    await button("Grade").click();
    await expect(box).toHaveValue("1 4 7");
    await reload(app);
    await button("Grade").click();
    await expect(hook("verdicts").locator("li")).toHaveCount(3);

    await button("Play").click();
    await hook("tile-2").click();
    await button("Grade").click();
    await expect(box).toHaveValue("");
    await expect(hook("verdicts").locator("li")).toHaveCount(1);
    await button("Bring back my solution").click();
    await expect(box).toHaveValue("1 4 7");

    const other = await anotherTab(app, linkTo(BOARD));
    await other.hook("practice").click();
    await other.button("Grade").click();
    await other.page.getByLabel("paste a solution").fill("1 4 7 8");
    await expect(box).toHaveValue("1 4 7 8");
  });

  test("shows the goal if it is unusual, or a picture", async ({ app, page }) => {
    const { button, hook } = sheetOf(page);
    await app.open("#slide?start=2,8,3/1,0,4/7,6,5&goal=1,2,3/8,0,4/7,6,5");
    await app.hook("practice").click();
    await expect(hook("game-goal").getByLabel("Tile 8, row 2, column 1")).toBeVisible();

    await app.open(linkTo(BOARD));
    await app.hook("practice").click();
    await expect(hook("counter")).toBeVisible();
    await expect(hook("game-goal")).toBeHidden();
    await button("Close").click();
    await app.button("Picture").click();
    await hook("picture").setInputFiles({ name: "flag.bmp", mimeType: "image/bmp", buffer: FLAG });
    await button("Done").click();
    await app.hook("practice").click();
    await expect(hook("game-goal").locator("canvas")).toHaveCount(8);
  });
});

test("a slide on a challenge takes it, and nothing undoes the par", async ({ app, page }) => {
  const { sheet, button, hook } = sheetOf(page);
  await app.open(`${linkTo(BOARD)}&metric=multi&par=2`);
  await app.hook("tile-1").click();
  await expect(hook("counter")).toContainText("1 ");
  await button("Undo").click();
  await expect(hook("counter")).toContainText("0 ");
  await expect(sheet).toContainText("Sender’s par: 2");
  await button("Close").click();
  await app.expectBoard(BOARD);
  await app.hook("scramble").click();
  await expect(app.hook("link-note")).toBeHidden();
  await app.button("Undo").click();
  await expect(app.hook("link-note")).toContainText("can be solved in 2 ");
});

test("Undo after a slide brings a link's solution back", async ({ app }) => {
  await app.open(linkTo(BOARD, ["1", "4", "7", "8"]));
  await app.hook("tile-2").click();
  await app.expectBoard(afterMoves(BOARD, ["2"]));
  await expect(app.hook("moves")).toBeHidden();
  await app.button("Undo").click();
  await expect(app.hook("moves").locator("li")).toHaveText(["1", "4", "7", "8"]);
});

test("the paste box holds a text only beside its puzzle", async ({ app }) => {
  const box = app.hook("paste");
  await app.open();
  await box.fill("R U");
  await app.hook("scramble").click();
  await expect(box).toHaveValue("");
  await app.button("Undo").click();
  await expect(box).toHaveValue("R U");
  await box.fill("F D");
  await travel(app, "back");
  await app.expectStickers(scrambled("R U"));
  await expect(box).toHaveValue("");
});

test.describe("Back", () => {
  test("closes each sheet, Forward opens it again, and a closed one costs no press", async ({
    app,
    page,
  }) => {
    const { sheet, button } = sheetOf(page);
    const [first, cube] = [scrambled("R"), linkTo(EASY_CUBE, ["D", "B", "U", "F'"])];
    // Two entries, for there to be a list of them.
    await app.open();
    await paint(app, 0);
    await app.open(linkTo(scrambled("F")));
    await paint(app, 0);
    await app.open(linkTo(first));

    for (const [link, ...openers] of [
      [
        cube,
        "Scan",
        "Face by face",
        "Goal",
        "Colours",
        "Guide me",
        "Try it yourself",
        "Help",
        "1 more",
      ],
      [linkTo(BOARD), "Picture"],
    ]) {
      await app.open(link);
      for (const opener of openers)
        await test.step(opener, async () => {
          await app.button(opener).click();
          const title = await sheet.getAttribute("aria-label");
          await travel(app, "back");
          await expect(sheet).toBeHidden();
          await travel(app, "forward");
          await expect(sheet).toHaveAccessibleName(title);
          await button("Close").click();
          await expect(sheet).toBeHidden();
        });
      await travel(app, "back");
      await app.expectStickers(first);
    }
  });

  test("keeps what was done in a sheet", async ({ app, page }) => {
    const { sheet } = sheetOf(page);
    await app.open();
    await app.hook("by-hand").click();
    for (const face of "DRL") await app.hook(`guided-colour-${face}`).click();
    const entered = await app.stickers();
    expect(entered).toMatch(/^DRL/);
    await travel(app, "back");
    await expect(sheet).toBeHidden();
    await app.expectStickers(entered);
    await reload(app);
    await app.expectStickers(entered);
    await travel(app, "back");
    await app.expectStickers(SOLVED_CUBE);
  });

  test("and Forward pass over a closed sheet that a link has followed", async ({ app, page }) => {
    await app.open(linkTo(scrambled("R")));
    await app.open(linkTo(EASY_CUBE));
    await app.hook("help").click();
    await sheetOf(page).button("Close").click();
    await app.open(linkTo(scrambled("F")));
    for (const [way, cube] of [
      ["back", EASY_CUBE],
      ["back", scrambled("R")],
      ["forward", EASY_CUBE],
      ["forward", scrambled("F")],
    ] as const) {
      await travel(app, way);
      await app.expectStickers(cube);
    }
  });
});

test("two tabs play one game", async ({ app }) => {
  await app.open("#cube?scramble=R+U+F");
  const other = await anotherTab(app, "#cube?scramble=R+U+F");
  for (const tab of [app, other]) await tab.hook("practice").click();
  for (const turn of ["R", "U"]) await app.hook(`turn-${turn}`).click();
  await expect(other.hook("counter")).toHaveText("2 moves");
  await other.hook("turn-D").click();
  await expect(app.hook("counter")).toHaveText("3 moves");
});

test("two tabs guide one puzzle, and Undo takes back Start again", async ({ app, page }) => {
  await app.open(linkTo(EASY_CUBE));
  await app.solve(4);
  const other = await anotherTab(app, linkTo(EASY_CUBE));
  const [here, there] = [sheetOf(page), sheetOf(other.page)];
  for (const tab of [app, other]) {
    await tab.hook("follow").click();
    await sheetOf(tab.page).button("Start").click();
  }
  for (const _ of [1, 2]) await there.button("Next").click();
  await expect(here.hook("step")).toContainText("Step 3 of 4");
  await here.button("Next").click();
  await expect(there.hook("step")).toContainText("Step 4 of 4");

  await here.button("Start again").click();
  await expect(here.hook("step")).toContainText("4 moves to go");
  await here.button("Undo").click();
  await reload(app);
  await expect(here.hook("step")).toContainText("Step 4 of 4");
});
