import type { Page } from "@playwright/test";
import { BIG_BOARD, expect, SOLVED_CUBE, test } from "./fixtures";
import { sheetOf } from "./sheet";
import { expectUsable, SCREENS } from "./usable";

const NISS = `Scramble: R U F D2 L

(R U) // EO on the inverse
y B' // back on normal
D D // a slip
L' // finish`;

/** Its first move is a rotation, and its last layer is a long way from solved. */
const CFOP = `Scramble: R U R' U' R' F R2 U' R' U' R U R' F' R U2 R' U' R U' R' B' U' B U L U L' U2 F' U F D R' B2 L F'
y // inspection
L B' R2 F D' // cross
y' F' U' F U2 // first pair
L U' L' U' B' U B // two more
(R U R' U) R U2 R' // OLL
F R U' R' U R U R2 F' R U R U' R' // PLL`;

function reviewOf(page: Page) {
  const { sheet, ...rest } = sheetOf(page);
  const box = sheet.getByLabel("paste a solution");
  const move = (index: number) => rest.hook("verdicts").locator("li button").nth(index);
  return { sheet, ...rest, box, move, finish: rest.hook("best-finish") };
}

for (const [screen, options] of SCREENS) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("a solve with moves on the inverse is reviewed and shared", async ({ app, page }) => {
      const { hook, button, verdicts, box, move, finish } = reviewOf(page);
      await app.open("");
      await app.paste(NISS);
      await expect(app.hook("link-note")).toContainText("came with a solution");
      await app.press(app.hook("review"));
      await expect(hook("grade")).toContainText("Solved in 6 moves. The shortest solution has 5.");
      await expect(hook("review-remarks")).toContainText("on the inverse (NISS)");
      await expect(button("( ) group moves")).toBeHidden();
      await expect.poll(verdicts).toBe("best best free best wasted best best");
      await expect(hook("verdicts")).toContainText("// back on normal");
      await expect(hook("stages").getByRole("row", { name: "a slip" }).locator("td")).toHaveText([
        "2",
        "1",
        "1",
      ]);

      await app.press(move(0));
      await expect(finish).toContainText("On the inverse. Exactly 4 moves from the goal.");
      await expect(finish).toContainText("A proven shortest finish: (U F D2 L)");
      await app.press(move(3));
      await expect(finish).toContainText("A proven shortest finish: D2 L'");
      await hook("plot").press("End");
      await expect(hook("flat-cube")).toHaveAttribute("data-stickers", SOLVED_CUBE);
      await hook("plot").press("ArrowLeft");
      await expect(hook("plot")).toHaveAttribute("aria-valuetext", /move 5, D.*Exactly 1 move/);
      await hook("plot").click({ position: { x: 20, y: 20 } });
      await expect(finish).toContainText("At the start.");
      await expectUsable(page);

      // Unfinished, it solves neither way.
      await box.fill("(R U) // so far\nL'");
      await expect.poll(verdicts).toBe("wasted wasted wasted");
      await app.press(button("( ) are on the inverse"));
      await expect.poll(verdicts).toBe("best best best");
      await expectUsable(page);
      await app.press(button("Copy a link to this review"));
      const link = await hook("review-link").inputValue();
      await page.evaluate(() => localStorage.clear());
      await page.goto("about:blank");
      await page.goto(link);
      await expect(box).toHaveValue("(R U) // so far\nL'");
      await expect.poll(verdicts).toBe("best best best");
    });
  });
}

test("a long solve is reviewed line by line", async ({ app, page }) => {
  const { hook, move, finish } = reviewOf(page);
  await app.open("");
  await app.paste(CFOP);
  await app.hook("review").click();
  await expect(hook("grade")).toContainText("Solved in 37 moves.");
  await expect(hook("stages").locator("tbody th")).toHaveCount(5);
  await move(33).click();
  await expect(finish).toContainText("A proven shortest finish: R U R U' R'");
});

test("Stop ends the searches of a solve that cannot be proved", async ({ app, page }) => {
  const { hook, button, box, move, finish } = reviewOf(page);
  await app.open(BIG_BOARD);
  await app.hook("practice").click();
  await button("Grade").click();
  await box.fill("1 6 5 ".repeat(20));
  await button("Stop").click();
  await expect(button("Look harder")).toBeVisible();
  await expect(hook("grade")).toContainText("not yet judged");
  await move(0).click();
  await expect(finish).toContainText("not proven shortest");
});

test("a link with another scramble is not graded against this one", async ({ app, page }) => {
  const { sheet, hook, button, box } = reviewOf(page);
  await app.open("#cube?scramble=F");
  await app.hook("practice").click();
  await button("Grade").click();
  await box.fill("F' // mine");
  await box.fill("https://alg.cubing.net/?setup=R2_U&alg=U-_%2F%2F_first%0AR@120_R@200");
  await expect(sheet.getByRole("alert")).toContainText("a puzzle of its own");
  await expect(hook("grade")).toBeHidden();
  await button("Open its own puzzle").click();
  await expect(hook("grade")).toContainText("Solved in 2 moves, proven shortest.");
  await expect(hook("verdicts")).toContainText("// first");

  await app.open("#cube?scramble=F");
  await app.hook("practice").click();
  await button("Grade").click();
  await expect(box).toHaveValue("F' // mine");
});

test("a review follows the goal, and a game has the turns that count", async ({ app, page }) => {
  const { hook, button, box } = reviewOf(page);
  await app.open("#cube?scramble=F+R+U&partial=cross");
  await app.hook("practice").click();
  await button("Grade").click();
  await box.fill("U2 U R' F' // cross\nR U R' // pair");
  await expect(hook("grade")).toContainText("Solved in 4 moves. The shortest solution has 2.");
  await expect(hook("review-remarks")).toContainText("ends where the goal is first met");

  await app.open("#cube?scramble=M+U&metric=slice");
  await app.hook("practice").click();
  for (const turn of ["U'", "M'"]) await hook(`turn-${turn}`).click();
  await expect(hook("grade")).toContainText("Solved in 2 slice turns, proven shortest");
});

test("a pasted solve keeps the goal on show, and follows a change of goal", async ({
  app,
  page,
}) => {
  const { hook } = reviewOf(page);
  await app.open("#cube?scramble=D&partial=cross");
  await app.paste("Scramble: U F R\n\nR' F' // cross\nU' // AUF");
  await expect(app.hook("goal-name")).toHaveText("Goal kept: Cross on yellow");
  await app.hook("review").click();
  await expect(hook("grade")).toContainText("Solved in 2 moves");
  await page.keyboard.press("Escape");
  await app.hook("cube-goal").click();
  await app.button("Solved").click();
  await expect(app.hook("paste")).toHaveValue(/AUF/);
  await app.hook("review").click();
  await expect(hook("grade")).toContainText("Solved in 3 moves");
});

test("a reload keeps a review's picked move and its sealed proofs, and no other bound", async ({
  app,
  page,
}) => {
  const { hook, move, finish } = reviewOf(page);
  await app.open("");
  await app.paste("Scramble: R U F D2 L\n\nL' D D // a slip\nF' U' R'");
  await app.hook("review").click();
  await expect(hook("grade")).toContainText("The shortest solution has 5. 1 wasted");
  await move(1).click();
  await expect(finish).toContainText("Exactly 4 moves");

  // With no worker, nothing can be proved again.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.reload();
  await expect(hook("grade")).toContainText("The shortest solution has 5.");
  await expect(finish).toContainText("After move 2");

  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage.setItem(key, text.replace(/"lower_bound":\d+/g, '"lower_bound":6'));
  });
  await page.reload();
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(localStorage)))
    .not.toContain("lower_bound");
  await expect(hook("grade")).toContainText("The shortest is unknown");
});
