import { EASY_CUBE, expect, SOLVED_CUBE, test } from "./fixtures";

/** Twenty moves from solved, so no proof ends while a test looks on. */
const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

test("Stop keeps the best answer, which solves the cube", async ({ app, page }) => {
  await app.open();
  await app.paste(SUPERFLIP);
  await app.hook("solve").click();
  await expect(app.result).toContainText(/\d+ moves\. Nothing shorter than \d+ exists\./);
  await app.expectStatus("working");

  await app.hook("stop").click();
  await app.expectStatus("unproven");
  await expect(app.result).toContainText("Not proven shortest.");
  await expect(app.result).not.toContainText(/interrupted|time limit/);
  await expect(app.hook("keep-going")).toBeFocused();
  await page.getByRole("slider").press("End");
  await app.expectStickers(SOLVED_CUBE);
});

test("the time limit ends a search", async ({ app, page }) => {
  await app.open();
  await app.paste(SUPERFLIP);
  await page.getByText("More options").click();
  await page.getByLabel("Time limit").selectOption("1");
  await app.hook("solve").click();
  await expect(app.result).toHaveAttribute("data-status", /unproven|stopped/);
  await expect(app.result).toContainText("The search reached its time limit of 1 s.");
});

test("the hooks change in the same task as the click", async ({ app, page }) => {
  await app.open(`#cube?state=${EASY_CUBE}`);
  const statusAfter = (id: string) =>
    app.hook(id).evaluate((button: HTMLElement) => {
      button.click();
      return document.querySelector('[data-testid="result"]')?.getAttribute("data-status");
    });
  expect(await statusAfter("solve")).toBe("working");
  await app.expectStatus("optimal");
  expect(await statusAfter("scramble")).toBe("idle");
  await expect(app.result).not.toHaveAttribute("data-moves");
  await expect(page.getByRole("slider")).toHaveCount(0);
});

test("changing the puzzle ends its search, and the next is solved", async ({ app }) => {
  await app.open();
  await app.paste(SUPERFLIP);
  await app.hook("solve").click();
  await expect(app.result).toHaveAttribute("data-length");
  await app.paste("1 2 3/4 5 6/0 7 8");
  await app.expectStatus("idle");
  await expect(app.hook("stop")).toHaveCount(0);
  expect(await app.solve(2)).toEqual(["7", "8"]);
});

test("paste says how text was read, and unreadable text hides the last answer", async ({ app }) => {
  await app.open();
  await app.paste("F U' B' D'");
  await expect(app.hook("read-as")).toContainText(/scramble/i);
  await app.solve(4);

  await app.paste("<b>hello</b>");
  await app.hook("solve").click();
  await app.expectStatus("invalid");
  await expect(app.result).not.toHaveAttribute("data-moves");
  await expect(app.hook("paste")).toHaveAttribute("aria-invalid", "true");
  await app.expectStickers(EASY_CUBE);
});
