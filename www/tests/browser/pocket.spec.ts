import { expect, PHONE, test } from "./fixtures";
import { afterMoves } from "./oracle";
import { sheetOf } from "./sheet";
import { expectUsable } from "./usable";

/** Blue is opposite white, as on a Japanese cube, and green is on top. */
const JAPANESE = [..."FRUDLB"].map((colour) => colour.repeat(9)).join("");
const SCRAMBLE = ["R", "U'", "L2", "F", "D"];

/** A 2×2×2 is the corners of a 3×3×3. */
const cornersOf = (cube: string) =>
  [...cube].filter((_, sticker) => [0, 2, 6, 8].includes(sticker % 9)).join("");

const CUBE = afterMoves(JAPANESE, SCRAMBLE);
const POCKET = cornersOf(CUBE);

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test("a 2×2×2 is entered face by face, and followed to solved", async ({ app, page }) => {
      const { button, hook } = sheetOf(page);
      await app.open();
      await app.press(app.button("2×2×2"));
      await app.press(app.hook("by-hand"));
      await expect(hook("hold")).toContainText("Any face towards you");
      for (const face of "UFRBLD") {
        const first = 4 * "URFDLB".indexOf(face);
        await expect(hook(`guided-${first}`)).toBeVisible();
        for (const colour of POCKET.slice(first, first + 4))
          await app.press(hook(`guided-colour-${colour}`));
        if (face === "L")
          await expect(page.getByRole("dialog")).toContainText("To change a sticker");
        if (face === "R") await expectUsable(page);
        await app.press(button(face === "D" ? "Solve it" : "Next face"));
      }
      await app.expectStatus("optimal");
      await app.expectBounds(5);
      const moves = `${await app.result.getAttribute("data-moves")}`.split(" ");
      const solved = cornersOf(afterMoves(CUBE, moves));
      expect(solved).toMatch(/^((.)\2{3}){6}$/);

      await page.reload();
      await app.expectStatus("optimal");
      await app.expectStickers(POCKET);
      await expectUsable(page);

      await app.press(app.hook("follow"));
      const names = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
      const [top, front] = [3, 9].map((at) => names[POCKET[at] as keyof typeof names]);
      await expect(hook("step")).toContainText(`with ${top} on top and ${front} facing you`);
      await app.press(button("Start"));
      await expect(hook("step")).toContainText(/Turn the (top|right|front) face/);
      for (const step of moves.keys()) {
        await expect(hook("step")).toContainText(`Step ${step + 1} of 5`);
        await page.keyboard.press("ArrowRight");
      }
      await expect(hook("step")).toContainText("Solved!");
      await expect(hook("flat-cube")).toHaveAttribute("data-stickers", solved);
    });
  });
}

test("a pasted 2×2×2 is repaired, and a bare scramble is then for it", async ({ app, page }) => {
  await app.open();
  const slipped = [...POCKET].with(0, POCKET[0] === "U" ? "R" : "U").join("");
  await app.paste(slipped);
  await expect(app.button("2×2×2")).toHaveAttribute("aria-pressed", "true");
  await expect(app.hook("sticker-0")).toHaveAttribute("data-marked", "!");
  await page.getByRole("button", { name: /Change the top sticker/ }).click();
  await app.expectStickers(POCKET);

  await app.paste("R L' U2");
  await app.solve(1);
  await app.open("#pocket?scramble=R+U2&metric=quarter");
  await app.solve(3);
});
