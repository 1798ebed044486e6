import type { Locator } from "@playwright/test";
import jsQR from "jsqr";
import { EASY_CUBE, expect, PHONE, SOLVED_CUBE, test } from "./fixtures";
import { pixelsOf } from "./pictures";
import { sheetOf } from "./sheet";
import { expectUsable, SCREENS } from "./usable";

/** Red, green, blue and yellow quarters, between black bands that a square crop leaves out. */
function drawPicture(): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 200 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillRect(0, 0, 400, 200);
  ["#f00", "#0f0", "#00f", "#ff0"].forEach((colour, quarter) => {
    pen.fillStyle = colour;
    pen.fillRect(100 + 100 * (quarter % 2), 100 * Math.floor(quarter / 2), 100, 100);
  });
  return canvas.toDataURL().split(",")[1] ?? "";
}

function colourOf(tile: Locator): Promise<string | undefined> {
  return tile.locator("canvas").evaluate((canvas: HTMLCanvasElement) =>
    canvas
      .getContext("2d")
      ?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
      .data.slice(0, 3)
      .join(),
  );
}

for (const [screen, options] of SCREENS) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("a cube is followed, with a wrong move on the way", async ({ app, page }) => {
      const { button, hook } = sheetOf(page);
      await page.addInitScript(() => {
        const locks = (count: number) =>
          document.documentElement.setAttribute("data-locks", `${count}`);
        const request = async () => {
          locks(1);
          return { release: () => locks(0) };
        };
        Object.defineProperty(navigator, "wakeLock", { value: { request } });
      });
      await app.open(`#cube?state=${EASY_CUBE}`);
      await app.solve(4);
      for (const id of ["sticker-0", "play"])
        await expect(app.hook(id)).toBeInViewport({ ratio: 0.99 });
      await app.press(app.hook("follow"));
      await expect(hook("step")).toContainText("Hold white on top, green facing you");
      await expect(page.locator("html")).toHaveAttribute("data-locks", "1");

      await app.press(button("Start"));
      await expect(hook("step")).toContainText("Turn the yellow face a quarter clockwise");
      await expect(hook("coming").locator("li")).toHaveText(["D", "B", "U", "F'"]);
      await expect(hook("flat-cube").locator("[data-turning=D] svg")).toBeVisible();
      for (const part of [hook("flat-cube"), button("Next")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await expectUsable(page);

      // The user turned R in place of B, and noticed only after pressing Next.
      await app.press(button("Next"));
      await app.press(button("Next"));
      await app.press(button("I made a wrong move"));
      await app.press(button("Undo"));
      await app.press(hook("turn-R"));
      await expectUsable(page);
      await app.press(button("Solve from here"));
      await app.expectStatus("optimal");
      await app.press(button("Start"));
      await expect(hook("coming").locator("li")).toHaveText(["R'", "B", "U", "F'"]);
      for (let step = 0; step < 4; step++) await app.press(button("Next"));
      await expect(hook("step")).toContainText("Solved!");
      await expect(hook("flat-cube")).toHaveAttribute("data-stickers", SOLVED_CUBE);
      await expect(hook("finish")).toBeVisible();
      await app.pressUntilGone(button("Done"));
      await expect(page.locator("html")).toHaveAttribute("data-locks", "0");
    });

    test("a picture puzzle is played, hinted and graded", async ({ app, page }) => {
      const { sheet, button, hook, verdicts } = sheetOf(page);
      const choose = (name: string, buffer: Buffer) =>
        hook("picture").setInputFiles({ name, mimeType: "image/png", buffer });
      await app.open("#slide?start=0,1/3,2&par=1");
      await app.press(app.button("Picture"));
      await choose("notes.png", Buffer.from("not a picture"));
      await expect(sheet.getByRole("alert")).toContainText("“notes.png” is not a picture");
      await choose("flag.png", Buffer.from(await page.evaluate(drawPicture), "base64"));
      await sheet.getByLabel("Across").fill("0");
      await expect.poll(() => colourOf(hook("tile-2"))).toBe("255,0,0");
      await sheet.getByLabel("Across").fill("0.5");
      await expectUsable(page);
      await app.press(button("Without"));
      await app.press(button("Done"));
      await expect.poll(() => colourOf(app.hook("tile-2"))).toBe("0,255,0");
      await expect(app.hook("tile-2").getByText("2")).toBeHidden();

      await app.press(app.button("Take the challenge"));
      await app.press(hook("tile-3"));
      await app.press(button("How far?"));
      await expect(hook("advice")).toContainText("Exactly 3 moves from the goal.");
      await app.press(button("Hint"));
      await expect(hook("advice")).toContainText("Slide 3 down. That starts a shortest solution.");
      await expect(hook("arrow")).toBeVisible();
      await expectUsable(page);
      for (const tile of [3, 1, 2]) await app.press(hook(`tile-${tile}`));
      await expect(hook("counter")).toHaveText("4 moves");
      // The link's par of 1 is false, and changes nothing.
      await expect(hook("grade")).toContainText("Solved in 4 moves. The shortest solution has 2.");
      await expect.poll(verdicts).toBe("wasted best best best");
      await expectUsable(page);

      await sheet.getByLabel("paste a solution").fill("1 3");
      await expect(sheet.getByRole("alert")).toContainText("3 is not beside the blank");
      await sheet.getByLabel("paste a solution").fill("1 2");
      await expect(hook("grade")).toContainText("Solved in 2 moves, proven shortest.");
    });

    test("a scramble at an exact distance is shared", async ({ app, page }) => {
      const { sheet, button, hook } = sheetOf(page);
      await page.addInitScript(() => {
        navigator.share = async (data) => document.body.setAttribute("data-sent", `${data?.url}`);
      });
      await app.open("#slide?start=1,2,3/4,5,6/7,8,0");
      await app.press(app.hook("practice"));
      await sheet.getByLabel("Moves from the goal").selectOption("14");
      await expectUsable(page);
      await app.press(button("Scramble to exactly 14"));
      await expect(hook("counter")).toHaveText("0 moves");
      await app.press(button("Close"));

      await app.press(app.hook("share"));
      const plain = page.url();
      await expect(app.hook("link")).toHaveValue(plain);
      await app.press(app.button("Challenge"));
      await expect(app.hook("link")).toHaveValue(`${plain}&par=14`);
      await app.press(app.button("Send"));
      await expect(page.locator("body")).toHaveAttribute("data-sent", `${plain}&par=14`);
      await app.press(app.button("With solution"));
      await app.press(app.button("QR code"));
      // The decoder shares no code with the encoder.
      const code = await pixelsOf(page.getByLabel("QR code of the link"), 200);
      const scanned = jsQR(code, 200, 200)?.data ?? "";
      await expect(app.hook("link")).toHaveValue(scanned);
      await expectUsable(page);

      await page.goto(scanned);
      await page.reload();
      await expect(app.hook("link-note")).toContainText("a solution of 14 moves");
      await expect(app.hook("moves").locator("li")).toHaveCount(14);
      await app.expectStatus("idle");
      await expectUsable(page);
      await app.solve(14);
    });
  });
}

test.describe("in 3D", () => {
  test.use({ ...PHONE, webgl: true, contextOptions: { reducedMotion: "reduce" } });

  test("a finger turns outer layers, and looks around by a middle one", async ({ app, page }) => {
    const { hook } = sheetOf(page);
    const input = await page.context().newCDPSession(page);
    /** Points are in hundredths of the canvas. */
    async function swipe(...points: [x: number, y: number][]) {
      const box = await hook("cube-3d").boundingBox();
      const { x: left = 0, y: top = 0, width = 0 } = box ?? {};
      for (const [index, [x, y]] of points.entries()) {
        await input.send("Input.dispatchTouchEvent", {
          type: index === 0 ? "touchStart" : "touchMove",
          touchPoints: [{ x: left + (x * width) / 100, y: top + (y * width) / 100 }],
        });
      }
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }

    await app.open("#cube?scramble=R'+U'");
    await app.press(app.hook("practice"));
    await expect(page.locator("dialog .cube-3d[data-ready]")).toBeVisible();
    await swipe([35, 60], [38, 60], [35, 60]);
    await expect(hook("counter")).toHaveText("0 moves");
    await swipe([50, 47], [20, 40]);
    await expect(hook("counter")).toHaveText("1 move");
    await swipe([50, 78], [50, 45]);
    await expect(hook("flat-cube")).toHaveAttribute("data-stickers", SOLVED_CUBE);
  });
});
