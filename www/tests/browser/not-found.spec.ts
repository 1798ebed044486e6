// 404.html, which a host sends for any address that it lacks.
import AxeBuilder from "@axe-core/playwright";
import { EASY_CUBE, expect, test } from "./fixtures";

const PUZZLE = `#cube?state=${EASY_CUBE}`;

for (const isolated of [false, true]) {
  test.describe(`on a host with ${isolated ? "the" : "no"} headers`, () => {
    test.use({ isolated, serviceWorkers: "allow" });

    test("a missing page leads home from any depth, with its puzzle", async ({
      app,
      page,
      site,
    }) => {
      const home = page.getByRole("link", { name: "Open Fewest" });
      const visit = async (path: string) => {
        expect((await page.goto(site.url + path + PUZZLE))?.status()).toBe(404);
        await expect(home).toHaveAttribute("href", site.url + PUZZLE);
        await expect(page.locator("body")).toHaveCSS("text-align", "center");
      };
      for (const path of ["nothing", "a/b//c.html?d=/e/", "deep/".repeat(20)]) await visit(path);
      await home.click();
      // Without the headers, the page reloads once its service worker can add them.
      await page.waitForFunction(() => crossOriginIsolated);
      await app.expectStickers(EASY_CUBE);

      await page.waitForFunction(() => navigator.serviceWorker.controller);
      for (const path of ["nothing/", "assets/nothing.js"]) await visit(path);
      await home.click();
      await app.solve(4);
    });
  });
}

test("a missing page can be read in either colour scheme", async ({ page, site }) => {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${site.url}nothing`);
    await expect(page.getByRole("link")).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});
