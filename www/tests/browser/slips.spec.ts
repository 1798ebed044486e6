/** Ordinary slips while getting a cube in, none of which may lose work or change the puzzle. */

import type { Page } from "@playwright/test";
import { type App, EASY_CUBE, expect, PHONE, SOLVED_CUBE, test } from "./fixtures";
import { sheetOf } from "./sheet";

const CENTRES = [..."URFDLB"].map((face) => `????${face}????`).join("");
const AFTER_U = "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB";
const AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

const repainted = (stickers: string, sticker: number, face: string) =>
  [...stickers].with(sticker, face).join("");

async function expectRing(app: App, sticker: number) {
  await expect(app.hook(`guided-${sticker}`)).toHaveAttribute("aria-current", "true");
}

test.describe("Face by face", () => {
  test("corrects a full cube by one sticker, and starts a new one only if asked", async ({
    app,
    page,
  }) => {
    const { button } = sheetOf(page);
    await app.open(`#cube?state=${EASY_CUBE}`);
    await app.hook("by-hand").click();
    await expect(app.hook("guided-0")).toHaveAttribute("data-face", "L");
    await expectRing(app, 0);
    await app.hook("guided-colour-D").click();
    const corrected = repainted(EASY_CUBE, 0, "D");
    await app.expectStickers(corrected);

    await button("Next face").click();
    await button("New cube").click();
    await app.expectStickers(CENTRES);
    await expectRing(app, 0);
    await button("Undo").click();
    await app.expectStickers(corrected);
    await expect(app.hook("hold")).toContainText("Face 2 of 6");
  });

  test("rings the fault of an illegal cube, and keeps its place when closed", async ({
    app,
    page,
  }) => {
    await app.open(`#cube?state=${repainted(SOLVED_CUBE, 25, "U")}`);
    await app.hook("by-hand").click();
    await expectRing(app, 25);
    await app.hook("guided-colour-F").click();
    await app.expectStickers(SOLVED_CUBE);
    await expect(app.hook("guided-25")).toHaveAttribute("data-face", "F");
    // The ring stops on a face's last sticker.
    await app.hook("guided-colour-B").click();
    await expectRing(app, 26);

    await app.button("Next face").click();
    await app.hook("guided-14").click();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await app.hook("by-hand").click();
    await expectRing(app, 14);

    await app.button("Next face").click();
    await app.button("Show me").click();
    await expect(page.getByRole("dialog").locator("[data-marked]").first()).toBeVisible();
  });
});

test.describe("correcting the centres", () => {
  const centre = (page: Page, name: string) => page.getByLabel(name, { exact: true });
  const expectColour = (app: App, sticker: number, colour: string) =>
    expect(app.hook(`sticker-${sticker}`)).toHaveAttribute("data-colour", colour);

  test("leaves painted stickers their colours", async ({ app, page }) => {
    await app.open(`#cube?state=${`DB${CENTRES.slice(2)}`.replaceAll("?", "X")}&goal=${AFTER_U}`);
    await app.button("Colours").click();
    await centre(page, "Bottom").selectOption("blue");
    await centre(page, "Back").selectOption("red");
    await expectColour(app, 31, "blue");
    await expectColour(app, 0, "yellow");
    await expectColour(app, 1, "blue");
    await app.button("Done").click();
    await app.hook("cube-goal").click();
    await app.button("Paint the goal").click();
    await expectColour(app, 9, "blue");
    await expectColour(app, 27, "yellow");
  });

  test("does so when the painted cube happens to be legal", async ({ app, page }) => {
    await app.open(`#cube?state=${repainted(EASY_CUBE, 0, "U")}`);
    await app.hook("colour-L").click();
    await app.hook("sticker-0").click();
    await app.expectStickers(EASY_CUBE);
    await app.button("Colours").click();
    await centre(page, "Left").selectOption("blue");
    await expectColour(app, 40, "blue");
    await expectColour(app, 0, "orange");
  });

  test("keeps a scramble the same puzzle, unless told otherwise", async ({ app, page }) => {
    await app.open("#cube?scramble=R");
    await app.button("Colours").click();
    await centre(page, "Bottom").selectOption("blue");
    await expectColour(app, 20, "blue");
    await app.expectStickers(AFTER_R);
    await page.getByLabel("The other stickers keep their colours").check();
    await expectColour(app, 20, "yellow");
    await page.getByLabel("The other stickers keep their colours").uncheck();
    await app.expectStickers(AFTER_R);
  });
});

test.describe("a pasted goal", () => {
  test("is matched by its colours, however it is held", async ({ app }) => {
    await app.open();
    await app.hook("cube-goal").click();
    // It has red on top, and that face turned.
    await app
      .hook("goal-paste")
      .fill([...AFTER_U].map((face) => "rbyogw"["URFDLB".indexOf(face)]).join(""));
    await expect(app.hook("goal-preview").getByTestId("flat-cube")).toHaveAttribute(
      "data-stickers",
      AFTER_R,
    );
    await app.button("Done").click();
    expect(await app.solve(1)).toEqual(["R"]);
  });

  test("changes nothing until it reads and is confirmed", async ({ app, page }) => {
    await app.open("#cube?scramble=F");
    await app.hook("cube-goal").click();
    await app.hook("goal-paste").pressSequentially("R U Q");
    await expect(page.getByText("The goal stays as it was.")).toBeVisible();
    await app.button("Done").click();
    await app.hook("cube-goal").click();
    await app.hook("goal-paste").fill("R U");
    await page.keyboard.press("Escape");
    expect(await app.solve(1)).toEqual(["F'"]);
  });
});

test.describe("a finger on the net", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 600 } });

  test("scrolls up and down, and paints by a tap or a sideways stroke", async ({ app, page }) => {
    const sticker = (at: number) => app.hook(`sticker-${at}`);
    await app.open();
    await app.hook("colour-B").tap();
    await sticker(0).tap();
    await app.drag(sticker(18), sticker(19), sticker(20), sticker(26));
    const painted = [0, 18, 19, 20, 23, 26].reduce(
      (cube, at) => repainted(cube, at, "B"),
      SOLVED_CUBE,
    );
    await app.expectStickers(painted);

    await page.evaluate(() => scrollTo(0, 0));
    await app.drag(sticker(24), sticker(21), sticker(6), sticker(3));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    expect(await app.stickers()).toBe(painted);
  });
});
