// The answer comes first, and nothing moves under the pointer.
import type { Locator } from "@playwright/test";
import { type App, BIG_BOARD, EASY_CUBE, expect, SOLVED_CUBE, test } from "./fixtures";
import { sheetOf } from "./sheet";
import { expectUsable, SCREENS } from "./usable";

async function expectInSight(app: App, ...ids: string[]) {
  for (const id of ids) await expect(app.hook(id), id).toBeInViewport({ ratio: 0.99 });
}

const placeOf = (part: Locator) =>
  part.evaluate((element) => {
    const { x, y } = element.getBoundingClientRect();
    return [x, y + scrollY];
  });

for (const [screen, options] of SCREENS) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...options, webgl: true });

    test("the ways in lead, a scramble comes with its moves, and then the answer is the page", async ({
      app,
    }) => {
      await app.open();
      await expectInSight(app, "scan", "by-hand", "scramble", "sticker-53", "colour-B");
      await expect(app.hook("solve")).not.toHaveClass(/is-primary/);
      const places = () =>
        Promise.all(["scramble", "sticker-0"].map((id) => placeOf(app.hook(id))));
      const first = await places();

      await app.press(app.hook("scramble"));
      await expectInSight(app, "scramble-moves", "solve");
      const [stickers, scramble] = [
        await app.stickers(),
        await app.hook("scramble-moves").innerText(),
      ];
      expect(await places()).toEqual(first);
      await app.paste("U");
      await app.paste(scramble);
      await app.expectStickers(stickers);

      await app.press(app.hook("solve"));
      await expectInSight(app, "follow", "result", "moves", "cube-3d", "sticker-0", "sticker-35");
      expect(await places()).toEqual(first);
    });
  });

  test.describe(`without 3D, on ${screen}`, () => {
    test.use(options);

    test("Guide me and Stop stay put through a search, and a double press on Stop only stops", async ({
      app,
    }) => {
      await app.open(BIG_BOARD);
      await app.press(app.hook("solve"));
      await expectInSight(app, "follow", "stop", "moves", "tile-24", "tile-1");
      const first = await placeOf(app.hook("follow"));
      await expect(app.result).toContainText("Nothing shorter than");
      expect(await placeOf(app.hook("follow"))).toEqual(first);
      // Sent as one task, so that a busy machine cannot part the two presses.
      await app.hook("stop").evaluate(async (button) => {
        const press = (detail: number) => new MouseEvent("click", { bubbles: true, detail });
        const [one, two] = [press(1), press(2)];
        button.dispatchEvent(one);
        while (button.dataset.testid === "stop") await new Promise(requestAnimationFrame);
        button.dispatchEvent(two);
      });
      await expect(app.result).toHaveAttribute("data-status", "unproven", { timeout: 1000 });
    });

    test("a row of the list plays in view, and ends with a flourish", async ({ app, page }) => {
      await app.open(`#cube?state=${EASY_CUBE}`);
      await page.getByText("More options").click();
      await page.getByLabel("List every shortest solution").check();
      await app.solve(4);
      await app.press(app.hook("solutions").getByRole("option").first());
      await app.expectStickers(SOLVED_CUBE);
      await expectInSight(app, "sticker-0", "sticker-35");
      await expect(app.hook("finish")).toBeInViewport();
    });

    test("a challenge leads, and there is help", async ({ app, page }) => {
      await app.open("#slide?start=1,2,3/4,0,6/7,5,8&par=2");
      await expectInSight(app, "link-note", "practice", "tile-8");
      await expect(page.locator(".is-primary")).toHaveText(["Take the challenge"]);
      await expectUsable(page);
      await app.press(app.hook("help"));
      await expect(sheetOf(page).sheet).toContainText("Follow the answer");
      await expectUsable(page);
    });
  });
}

test("every icon has a word", async ({ app, page }) => {
  await app.open(`#cube?state=${EASY_CUBE}`);
  await app.solve(4);
  await app.hook("share").click();
  await app.hook("tables").click();
  await app.hook("practice").click();
  await expect(app.hook("counter")).toBeVisible();
  const words = await page.locator("button:has(.icon):visible").allInnerTexts();
  expect(words.length).toBeGreaterThan(15);
  expect(words.filter((word) => !/\p{L}{2}/u.test(word))).toEqual([]);
});

test("options that govern Solve show beside it after a reload, and one press ends them", async ({
  app,
  page,
}) => {
  await app.open(`#cube?state=${EASY_CUBE}`);
  await expect(app.hook("unusual-options")).toHaveCount(0);
  await page.getByText("More options").click();
  await page.getByLabel("Method").selectOption("bfs");
  await page.getByLabel("Time limit").selectOption("10");
  await page.reload();
  await expect(app.hook("unusual-options")).toContainText(/Breadth-first.*Stops after 10 s/);
  await app.button("Use the defaults").click();
  await expect(app.hook("unusual-options")).toHaveCount(0);
  await expect(page.getByLabel("Method")).toHaveValue("auto");
});

test("a push is listed and stepped as one move, and Solve takes the goal off show", async ({
  app,
}) => {
  await app.open("#slide?start=0,2,3/1,5,6/4,7,8&metric=multi");
  await app.button("Goal").click();
  await app.expectBoard("1 2 3/4 5 6/7 8 0");
  await app.solve(2);
  await app.expectBoard("0 2 3/1 5 6/4 7 8");
  await expect(app.hook("moves").locator("li")).toHaveText(["1 4", "7 8"]);
  await app.button("Next move").click();
  await app.expectBoard("1 2 3/4 5 6/0 7 8");
});
