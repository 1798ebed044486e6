import { BIG_BOARD, EASY_CUBE, expect, PHONE, test } from "./fixtures";
import type { Site } from "./server";
import { expectToFit } from "./usable";
import { wordsIn } from "./words";

const TITLE = "Fewest: the shortest solution to a cube or tile puzzle";
const DESCRIPTION =
  "Solve a Rubik's Cube or a sliding-tile puzzle in the fewest moves, with proof. Everything runs on your device.";
const STICKER =
  "{face} face, row {row}, column {column}: {colour}{state, select, marked {, check this one} suggested {, suggested} other {}}";
const CATALOGUES = "**/*.catalogue.json";
/** No proof of it ends while a test runs. */
const SUPERFLIP = "#cube?scramble=U+R2+F+B+R+B2+R+U2+L+B2+R+U'+D'+R2+F+R'+L+B2+U2+F2";

/** The languages whose catalogues the host has been asked for. */
const requested = ({ requests }: Site) => [
  ...new Set(requests.flatMap((path) => path.match(/\w+(?=\.[\w-]+\.catalogue\.json)/) ?? [])),
];

for (const [locale, code, tag] of [
  ["es-MX", "es", "es"],
  ["zh-CN", "zh", "zh-Hans"],
  ["pt-BR", "pt", "pt"],
  ["de-AT", "de", "de"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale, ...PHONE, contextOptions: { reducedMotion: "reduce" } });

    test("gets its language alone, down to a fault, a step and a sticker", async ({
      app,
      page,
      site,
    }) => {
      const { text, like } = wordsIn(code);
      await app.open(`#cube?state=${EASY_CUBE}`);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page).toHaveTitle(text(TITLE));
      await expect(app.hook("language")).toHaveValue(code);
      await expect(app.hook("sticker-1")).toHaveAccessibleName(
        like(STICKER, { row: 1, column: 2 }),
      );

      await app.solve(4);
      await app.hook("follow").click();
      await expect(app.hook("step")).toContainText(like("Hold {top} on top, {front} facing you"));
      await page.keyboard.press("Escape");

      await app.paste("R U Q2 F");
      await expect(page.locator("main")).toContainText(like("cube.moves.not_a_move"));
      expect(requested(site)).toEqual([code]);
    });

    test("fits a phone", async ({ app, page }) => {
      await app.open();
      await expectToFit(page);
      for (const sheet of ["by-hand", "scan", "cube-goal", "help"]) {
        await app.hook(sheet).click();
        await expect(page.getByRole("dialog").getByRole("button").nth(1)).toBeVisible();
        await expectToFit(page);
        await page.keyboard.press("Escape");
      }
      await app.open(SUPERFLIP);
      await app.hook("solve").click();
      await expect(app.hook("follow")).toBeInViewport({ ratio: 0.99 });
      await app.open(BIG_BOARD);
      await app.hook("solve").click();
      await expect(app.hook("follow")).toBeInViewport({ ratio: 0.99 });
      await app.hook("stop").click();
      await expect(app.hook("keep-going")).toBeVisible();
      for (const panel of ["share", "tables"]) await app.hook(panel).click();
      await page.locator("summary").last().click();
      await expectToFit(page);
    });
  });
}

test("the switch works as a search runs, and is kept", async ({ app, page, site }) => {
  const { text } = wordsIn("de");
  await app.open(SUPERFLIP);
  expect(requested(site)).toEqual([]);
  await app.hook("solve").click();
  await expect(app.result).toHaveAttribute("data-length");
  await app.hook("language").selectOption("de");
  await expect(page).toHaveTitle(text(TITLE));
  await expect(page.locator("meta[name=description]")).toHaveAttribute(
    "content",
    text(DESCRIPTION),
  );
  await expect(app.hook("language")).toHaveAccessibleName(text("Language"));
  await app.expectStatus("working");

  await page.reload();
  await expect(page).toHaveTitle(text(TITLE));
  await app.hook("language").selectOption("en");
  await expect(page).toHaveTitle(TITLE);
  expect(requested(site)).toEqual(["de"]);
});

test("a switch that fails says so, changes nothing, and can be tried again", async ({
  app,
  page,
}) => {
  await app.open();
  await page.route(CATALOGUES, (route) => route.abort());
  await app.hook("language").selectOption("es");
  const complaint = page.getByRole("alert").filter({ hasText: "Español could not be loaded" });
  await expect(complaint).toBeVisible();
  await expect(app.hook("language")).toHaveValue("en");
  expect(await page.evaluate(() => localStorage["fewest.settings"] ?? "")).not.toContain('"es"');

  await page.unroute(CATALOGUES);
  await app.hook("language").selectOption("es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.locator(".language [role=alert]")).toBeHidden();
});

test.describe("at the start", () => {
  test.use({ locale: "de" });

  test("the catalogue comes beside the rules, and before the first screen", async ({
    app,
    page,
    site,
  }) => {
    // A slow machine could outlast the page's patience, so its timers wait for the first screen.
    await page.addInitScript(() => {
      window.setTimeout = new Proxy(setTimeout, {
        apply: (set, _, args) => (document.querySelector(".splash") ? 0 : set(...args)),
      });
    });
    // Each is answered only once the other has been asked for.
    const rules = page.waitForResponse("**/rules*.wasm");
    const catalogue = page.waitForRequest(CATALOGUES);
    await page.route("**/rules*.wasm", (route) => catalogue.then(() => route.continue()));
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(CATALOGUES, (route) => released.then(() => route.continue()));
    await page.goto(site.url, { waitUntil: "commit" });
    await (await rules).finished();
    // It can only let a fault pass: a page that did not wait is drawn well within this.
    await page.waitForTimeout(1000);
    await expect(app.hook("language")).toBeHidden();
    release();
    await expect(app.hook("language")).toHaveValue("de");
  });

  test("with no catalogue the page opens in English", async ({ app, page }) => {
    await page.route(CATALOGUES, (route) => route.fulfill({ body: "<!doctype html>" }));
    await app.open(`#cube?state=${EASY_CUBE}`);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(app.hook("language")).toHaveValue("en");
    await app.solve(4);
  });
});
