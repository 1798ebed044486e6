/** Coming back to the page: by a reload, in another tab, or through the history. */

import { App, expect } from "./fixtures";

export async function reload(app: App): Promise<void> {
  await app.page.reload();
  await expect(app.hook("solve")).toBeVisible();
}

/** Another tab of the same browser. */
export async function anotherTab({ page }: App, fragment = ""): Promise<App> {
  const tab = new App(await page.context().newPage(), page.url().replace(/#.*/, ""));
  // A new tab has no init scripts, and the 3D cube is slow to draw without a GPU.
  await tab.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await tab.open(fragment);
  return tab;
}

/** One press of Back or Forward, to the end of any further steps that the page takes for it. */
export function travel({ page }: App, way: "back" | "forward"): Promise<void> {
  return page.evaluate(async (way) => {
    const go = history[way].bind(history);
    let isAsked = true;
    history[way] = () => {
      isAsked = true;
    };
    while (isAsked && (way === "back" ? navigation.canGoBack : navigation.canGoForward)) {
      isAsked = false;
      await new Promise((arrived) => {
        addEventListener("popstate", arrived, { once: true });
        go();
      });
    }
    delete history[way];
  }, way);
}
