/** What every view owes to everyone, and the screens on which it is checked. */

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, PHONE } from "./fixtures";

const STILL = { contextOptions: { reducedMotion: "reduce" } } as const;

/** For `test.use`. A journey made on both sees each view narrow and wide, light and dark. */
export const SCREENS = Object.entries({
  "a light phone": { ...STILL, ...PHONE, colorScheme: "light" },
  "a dark desktop": { ...STILL, viewport: { width: 1280, height: 800 }, colorScheme: "dark" },
} as const);

/** axe finds nothing, and everything fits. */
export async function expectUsable(page: Page) {
  // The page has no frames, so axe needs no second page in which to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  await expectToFit(page);
}

/** Nothing scrolls sideways, no word is broken, and every control can be hit with a finger. */
export async function expectToFit(page: Page) {
  expect(await page.evaluate(misfits, page.viewportSize()?.width ?? 0)).toEqual([]);
  expect(await page.evaluate(brokenWords)).toEqual([]);
}

/** For a test that runs on one screen. It leaves the page on the desktop. */
export async function expectUsableOnBoth(page: Page) {
  for (const [, { viewport, colorScheme }] of SCREENS) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    await expectUsable(page);
  }
}

/** The net's stickers and a big board's tiles cannot be large; those of guided entry must be. */
function misfits(screenWidth: number): string[] {
  const all = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((one) => one.checkVisibility());
  const wide = all("html, dialog, .card").filter(
    (box) => box.scrollWidth > Math.min(box.clientWidth, screenWidth),
  );
  const small = all("button:not(.net *, .tile), a, select, input, textarea, summary")
    .map((control) => (control.matches("[type=checkbox]") && control.closest("label")) || control)
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44);
  return [...wide, ...small].map(({ outerHTML }) => outerHTML.slice(0, 160));
}

/** Longer runs of letters are stickers or links, which have to break. */
function brokenWords(): string[] {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const [range, broken] = [document.createRange(), []];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest("code, pre") || text.parentElement.offsetWidth <= 1) continue;
    for (const { 0: word, index } of text.textContent.matchAll(/\p{Script=Latin}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      // A capitalised first letter has a box of its own, on the same line.
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (word.length < 30 && lines.size > 1) broken.push(word);
    }
  }
  return broken;
}
