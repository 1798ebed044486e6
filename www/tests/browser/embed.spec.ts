/** The compact view, in the frames of a blog that is on another site. */

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { FrameLocator, Page } from "@playwright/test";
import { ISOLATION } from "../../src/site/headers";
import { BIG_BOARD, test as base, EASY_CUBE, expect, SOLVED_CUBE } from "./fixtures";
import { afterMoves, linkTo, stirred } from "./oracle";
import { expectUsable } from "./usable";

const test = base.extend<{ blog(html: string, headers?: object): Promise<void> }>({
  async blog({ page }, use) {
    const server = createServer();
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use(async (html, headers) => {
      server.removeAllListeners("request").on("request", (_, response) => {
        response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
        response.end(`<!doctype html><link rel="icon" href="data:,">${html}`);
      });
      // By another name than the site's, so that its frames get a third party's storage.
      await page.goto(`http://localhost:${(server.address() as AddressInfo).port}/`);
    });
    server.close();
    server.closeAllConnections();
  },
});

const frameOf = (address: string) =>
  `<iframe src="${address}&embed=1" width="480" height="480"></iframe>`;
const frameAt = (page: Page, number = 0) => page.locator("iframe").nth(number).contentFrame();
const isHeavy = (path: string) => /solver|reader|tables\/|service-worker/.test(path);

/** Nothing scrolls, nothing is cut off or covers its neighbour, and the puzzle is large enough to read. */
async function expectToFill(frame: FrameLocator, leastPuzzle = 240) {
  const faults = await frame.getByTestId("compact").evaluate((view, least) => {
    const all = (selector: string) =>
      [...view.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const parts = all(
      ".result-words, .sheet-puzzle > *, .compact-goal, .moves li, .compact-foot p, .button, input, select",
    ).map((part) => ({ name: part.outerHTML.slice(0, 80), box: part.getBoundingClientRect() }));
    const meet = (one: DOMRect, other: DOMRect) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const isOutside = ({ left, top, right, bottom }: DOMRect) =>
      Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [
      (scrollWidth > innerWidth || scrollHeight > innerHeight) && "It scrolls",
      ...all(".sheet-puzzle > *").map(
        ({ clientWidth, clientHeight }) =>
          Math.max(clientWidth, clientHeight) < least &&
          `The puzzle is ${clientWidth}×${clientHeight}`,
      ),
      ...parts.map(
        ({ name, box }) =>
          (isOutside(box) || parts.some((other) => other.box !== box && meet(box, other.box))) &&
          name,
      ),
    ].filter(Boolean);
  }, leastPuzzle);
  expect(faults).toEqual([]);
}

test.describe("with the headers that the site ships", () => {
  test.use({ isolated: true, serviceWorkers: "allow" });

  test("an isolated page can frame it too", async ({ page, site, blog }) => {
    await blog(frameOf(site.url + linkTo(EASY_CUBE)), ISOLATION);
    await expect(frameAt(page).getByTestId("solve")).toBeVisible();
    expect(site.requests.filter(isHeavy)).toEqual([]);
  });
});

test.describe("Share's snippet", () => {
  test.use({ isolated: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("shows, proves and plays the answer in a blog", async ({ app, page, site, blog }) => {
    await app.open(`${linkTo(EASY_CUBE)}&metric=quarter`);
    await app.hook("share").click();
    await app.button("With solution").click();
    await expect(app.hook("link")).toHaveValue(/moves=/);
    await app.hook("embed").click();
    await app.button("Copy HTML").click();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    await expect(app.hook("embed-code")).toHaveValue(snippet);
    expect(snippet).not.toMatch(/&(?!amp;)/);
    const link = await app.hook("link").inputValue();

    await blog(`<input autofocus><div style="height: 900px"></div>${snippet}`);
    site.requests.length = 0;
    const frame = frameAt(page);
    const result = frame.getByTestId("result");
    await expect(result).toContainText("4 quarter turns. Only Solve can prove");
    await expect(frame.owner()).toHaveAttribute("title", "Cube in Fewest");
    expect(await frame.owner().boundingBox()).toMatchObject({ width: 480, height: 480 });
    await expect(page.locator("input")).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(site.requests.filter(isHeavy)).toEqual([]);

    await frame.getByTestId("solve").click();
    await expect(result).toHaveAttribute("data-status", "optimal");
    await expect(result).toContainText("4 quarter turns, proven shortest");
    const moves = await frame.getByTestId("moves").getByRole("listitem").allTextContents();
    expect(afterMoves(EASY_CUBE, moves)).toBe(SOLVED_CUBE);
    await expectToFill(frame);

    await frame.getByRole("button", { name: "Next move" }).click();
    await expect(frame.locator("[aria-current=step]")).toHaveText(moves[1]);
    await frame.getByTestId("play").click();
    await expect(frame.getByRole("slider")).toHaveValue("4");

    const opening = page.waitForEvent("popup");
    await frame.getByTestId("full-page").click();
    const full = await opening;
    await expect(full.getByTestId("follow")).toBeVisible();
    expect(full.url()).toBe(link);
  });
});

test.describe("in the longest language", () => {
  test.use({ locale: "de" });

  test("every kind of puzzle fits, several to a page", async ({ app, page, site, blog }) => {
    const big = stirred(16, 60);
    const fragments = [
      linkTo(big.board, big.solution),
      "#slide?start=1,2/0,3&par=1",
      "#slide?start=1,1,=/2,0,2&goal=?,?,=/2,2,0&moves=2L&metric=multi",
      `#pocket?scramble=R+U&goal=F&moves=${"U3R3".repeat(15)}&metric=quarter`,
      "#cube?scramble=U+r+M&partial=oll&only=r,U,M&auf=1&metric=slice&moves=M3Rw3U3",
      "#slide?start=2,8,3/1,0,4/7,6,5",
    ];
    await page.setViewportSize({ width: 1600, height: 1000 });
    await blog(fragments.map((fragment) => frameOf(site.url + fragment)).join(""));
    for (const number of fragments.keys()) await expectToFill(frameAt(page, number));
    await expect(frameAt(page, 5).getByTestId("result")).toHaveAttribute(
      "data-status",
      "unsolvable",
    );
    expect(site.requests.filter(isHeavy)).toEqual([]);
    await frameAt(page).getByRole("slider").fill("45");
    await expect(frameAt(page).locator("[aria-current=step]")).toHaveText(big.solution[45]);

    await app.page.addStyleTag({ content: "iframe { width: 328px }" });
    for (const number of fragments.keys()) {
      const width = () =>
        frameAt(page, number)
          .locator("html")
          .evaluate(() => innerWidth);
      await expect.poll(width).toBe(328);
      await expectToFill(frameAt(page, number), 180);
    }
  });
});

test("a frame that is refused storage solves, stops and says what it knows", async ({
  app,
  page,
  site,
  blog,
}) => {
  await app.page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB", "caches"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
  });
  await blog(frameOf(site.url + BIG_BOARD));
  const frame = frameAt(page);
  await frame.getByTestId("solve").click();
  await expect(frame.getByTestId("play")).toBeVisible();
  await frame.getByTestId("stop").click();
  await expect(frame.getByTestId("result")).toContainText("Not proven shortest.");
  await expect(frame.getByTestId("keep-going")).toBeVisible();
  await expectToFill(frame);
});

test("it neither obeys nor changes what the visitor has stored", async ({ app, page, site }) => {
  await app.open();
  await app.hook("sticker-9").click();
  await page.evaluate(() => localStorage.setItem("fewest.settings", '{"cubeMetric":"quarter"}'));
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  expect(Object.keys(before).length).toBeGreaterThan(1);

  await page.setViewportSize({ width: 480, height: 480 });
  await page.evaluate(() => location.assign("#cube?scramble=R2+U&embed"));
  await expect(app.hook("compact")).toBeVisible();
  await app.solve(2);
  await app.button("Next move").click();
  await page.getByLabel("Speed").selectOption("4");
  await expectUsable(page);

  await page.goto(`${site.url}#cube?scramble=R+Q&embed=1`);
  await expect(app.result).toContainText("That link cannot be read.");
  await expect(page.locator(".sheet-puzzle")).toHaveCount(0);
  await expect(app.hook("full-page")).toHaveAttribute("href", "#cube?scramble=R+Q");
  expect(await stored()).toEqual(before);
});

test("Paste reads its link, and stays the full page", async ({ app, page, site }) => {
  await app.open();
  await app.paste(`${site.url}${linkTo(EASY_CUBE)}&embed=1`);
  await app.expectStickers(EASY_CUBE);
  expect(page.url()).not.toContain("embed");
});
