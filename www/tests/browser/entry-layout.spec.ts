import type { Page } from "@playwright/test";
import { EASY_CUBE, expect, PHONE, test } from "./fixtures";
import { photosOf } from "./pictures";
import { sheetOf } from "./sheet";

const VIEWPORTS = [
  { width: 360, height: 740 },
  { width: 740, height: 360 },
  { width: 1280, height: 800 },
];

/** How far the open sheet scrolls, and where its controls are. */
function layoutOf(page: Page) {
  return page.getByRole("dialog").evaluate((sheet) => ({
    hidden: [sheet.scrollWidth - sheet.clientWidth, sheet.scrollHeight - sheet.clientHeight],
    boxes: [...sheet.querySelectorAll(".tour-face, fieldset, .sheet-actions")].map((part) =>
      JSON.stringify(part.getBoundingClientRect()),
    ),
  }));
}

for (const viewport of VIEWPORTS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...PHONE, viewport, contextOptions: { reducedMotion: "reduce" } });

    test("Face by face and Scan fit, and keep still from face to face", async ({ app, page }) => {
      const { sheet, button } = sheetOf(page);
      await app.open();
      await app.hook("by-hand").tap();
      const guided = await layoutOf(page);
      expect(guided.hidden).toEqual([0, 0]);
      expect((await app.hook("guided-0").boundingBox())?.width).toBeGreaterThanOrEqual(44);
      // Two white stickers on one corner bring a fault, which is longer than any advice.
      await app.hook("guided-8").tap();
      await page.keyboard.press("w");
      for (let face = 2; face <= 6; face++) {
        await button("Next face").press("Enter");
        await expect(app.hook("hold")).toContainText(`Face ${face} of 6`);
        if (face === 3) await page.keyboard.press("w");
        expect(await layoutOf(page)).toEqual(guided);
      }
      await expect(sheet.getByText("no piece has one colour twice")).toBeVisible();
      await button("Close").tap();

      await app.hook("scan").tap();
      await expect(button("Take this face")).toBeVisible();
      const scan = await layoutOf(page);
      expect(scan.hidden).toEqual([0, 0]);
      await app.hook("photos").setInputFiles(photosOf(EASY_CUBE, "UFRBD"));
      await expect(app.hook("hold")).toContainText("Show the face with the orange centre");
      expect(await layoutOf(page)).toEqual(scan);
    });
  });
}
