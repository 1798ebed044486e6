// A smoke test in the other two engines. Each leaves a screenshot in test-results/; WebKit's omits WebGL.
import { writeFile } from "node:fs/promises";
import { startFirefox, startWebKit } from "./drivers";
import { expect, SOLVED_CUBE, test } from "./fixtures";
import { onPath } from "./programs";
import { STORED_PARTS } from "./stored";

const ENGINES = [
  { name: "Firefox", path: onPath("firefox-esr", "firefox"), start: startFirefox },
  { name: "WebKit", path: onPath("xvfb-run") && onPath("WebKitWebDriver"), start: startWebKit },
];

const hook = (id: string) => `[data-testid="${id}"]`;
const RESULT = `({ ...document.querySelector('${hook("result")}').dataset })`;
const STICKERS = `Array.from({ length: 54 }, (_, sticker) =>
  document.querySelector('[data-testid="sticker-' + sticker + '"]').dataset.face).join("")`;
const CELL_OF_ONE = `document.querySelector('${hook("tile-1")}').dataset.cell`;
const IS_PAGE_STORED = `caches.match("index.html", { ignoreSearch: true }).then(Boolean)`;

for (const { name, path, start } of ENGINES) {
  test(`${name} opens links, solves, plays and works offline`, async ({ site }, info) => {
    if (!path) return test.skip(true, `${name} is not installed`);
    const tab = await start(path);
    // Asking fails while the page loads or reloads.
    const eventually = (expression: string) =>
      expect.poll(() => tab.evaluate(expression).catch(String), { intervals: [200] });
    const solve = async (length: string) => {
      await tab.click(hook("solve"));
      await eventually(RESULT).toMatchObject({ status: "optimal", length, lowerBound: length });
    };
    try {
      await tab.open(`${site.url}#cube?scramble=R+U+F'+L2+D+B'+R2+U'+F+D2+L`);
      await eventually(RESULT).toMatchObject({ status: "idle" });
      await eventually(STICKERS).toMatch(/^(?!U{9})[URFDLB]{54}$/);
      await solve("11");
      await eventually(STORED_PARTS).toContainEqual(expect.stringContaining("cube-face-7"));
      await writeFile(info.outputPath("page.png"), await tab.screenshot());
      await tab.click(hook("play"));
      await eventually(STICKERS).toBe(SOLVED_CUBE);

      // The host sends no headers, so only the service worker can have isolated this second visit.
      await tab.open(`${site.url}?again#slide?start=0,7,6,13/8,15,2,12/5,4,3,1/10,11,14,9`);
      await eventually(CELL_OF_ONE).toBe("11");
      await eventually("crossOriginIsolated").toBe(true);
      await solve("56");

      await eventually(IS_PAGE_STORED).toBe(true);
      site.close();
      await tab.open(`${site.url}?offline#cube?scramble=R+U`);
      await eventually(RESULT).toMatchObject({ status: "idle" });
      await solve("2");
    } finally {
      await tab.close();
    }
  });
}
