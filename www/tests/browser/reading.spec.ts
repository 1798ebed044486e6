import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { EASY_CUBE, expect, SOLVED_CUBE, test } from "./fixtures";
import { expectUsableOnBoth } from "./usable";

test("text and files are read, questioned or refused, and written back", async ({ app, page }) => {
  await app.open();
  await app.hook("paste").fill("R U\nF Q2");
  await app.button("Go to line 2, column 3").click();
  await page.keyboard.type("D");
  await expect(app.hook("paste")).toHaveValue("R U\nF D2");
  await app.hook("paste").fill("R1 B2");
  await expect(app.hook("read-as")).toContainText(/Read as: scramble.*colour/i);

  await app.hook("paste").fill("1 2 3 4 0 5");
  await expect(app.result).toContainText("Which do you mean?");
  await expectUsableOnBoth(page);
  await app.button("3 rows of 2").click();
  await app.expectBoard("1 2/3 4/0 5");

  // As Notepad saves "Unicode".
  const net = await readFile(
    join(import.meta.dirname, "../../../docs/korf-samples/04-moves.txt"),
    "utf8",
  );
  const bytes = [...Buffer.from(`\ufeff${net.replaceAll("\n", "\r\n")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "<b>net.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("h1", "dragenter", { dataTransfer });
  await expect(page.getByText("Drop the file")).toBeVisible();
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await expect(app.hook("read-as")).toContainText("<b>net.txt: Read as: colour net.");
  await expect(app.hook("paste")).toHaveValue(net);
  const moves = await app.solve(4);

  await app.button("Copy as…").click();
  await expect(app.hook("written")).toHaveValue(await app.stickers());
  await page.getByLabel("Form", { exact: true }).selectOption("colour-net");
  await expect(app.hook("written")).toHaveValue(net.trimEnd());
  const twizzle = await page.getByRole("link", { name: "Twizzle" }).getAttribute("href");
  expect(new URL(twizzle ?? "").searchParams.get("alg")).toBe(moves.join(" "));
  await expectUsableOnBoth(page);

  const huge = { name: "film.mp4", mimeType: "video/mp4", buffer: Buffer.alloc(1_500_000, "R ") };
  await app.hook("file").setInputFiles(huge);
  await expect(app.result).toContainText(/That file cannot be read.*limit of 1 MB/);
});

test("an illegal puzzle is repaired in one click, or nearly solved", async ({ app, page }) => {
  const marked = page.locator("[data-marked]");
  await app.open(`#cube?state=${[...EASY_CUBE].with(0, "F").join("")}`);
  await app.hook("repair").hover();
  await expect(marked).toHaveCount(1);
  await expect(app.hook("sticker-0")).toHaveAttribute("data-marked");
  await app.hook("repair").click();
  await app.expectStickers(EASY_CUBE);
  await expect(marked).toHaveCount(0);

  const flip = (cube: string) =>
    [...cube].with(7, cube.charAt(19)).with(19, cube.charAt(7)).join("");
  await app.hook("paste").fill(flip(EASY_CUBE));
  await app.expectStatus("unsolvable");
  await expectUsableOnBoth(page);
  await app.hook("nearly-solve").click();
  await expect(app.result).toContainText(/Nearly solved in \d+ moves.*flip the .* edge by hand/);
  await page.getByRole("slider").press("End");
  await expect(marked).toHaveCount(2);
  const stickers = await app.stickers();
  const wrong = [...SOLVED_CUBE].flatMap((face, at) => (stickers[at] === face ? [] : [at]));
  expect(wrong).toHaveLength(2);
  for (const at of wrong) await expect(app.hook(`sticker-${at}`)).toHaveAttribute("data-marked");
  await app.hook("follow").click();
  await expect(app.hook("step")).toContainText(/flip the .* edge by hand/);
  await expect(app.hook("flat-cube").getByText("!")).toHaveCount(2);
  await app.button("Done").click();

  await app.hook("paste").fill("2 8 3/1 0 4/7 6 5");
  await app.hook("nearly-solve").click();
  await expect(app.result).toContainText(/Nearly solved.*tiles 7 and 8 stay swapped/);
  await page.getByRole("slider").press("End");
  await app.expectBoard("1 2 3/4 5 6/8 7 0");

  await app.hook("paste").fill("1 2 3/8 4 0/7 6 5");
  await app.hook("repair").filter({ hasText: "snail" }).click();
  expect(await app.solve(1)).toEqual(["4"]);
});
