/** Each of these fails on its first try only. `retry.spec.ts` runs them. */

import { expect } from "@playwright/test";
import { test } from "../crashes";

const FAILURES = {
  // A crash ends the wait with an error.
  "a crashed page": (page) =>
    Promise.all([page.waitForEvent("close"), page.goto("chrome://crash").catch(() => {})]),
  "a dead browser": async (page) => {
    const session = await page.context().browser().newBrowserCDPSession();
    await session.send("Browser.crash");
  },
  "a wrong status": (page) => expect(page.locator("p")).toHaveText("optimal", { timeout: 50 }),
  "a wrong value": () => expect("Target crashed").toBe("optimal"),
  "a hang": () => {
    test.setTimeout(1);
    return new Promise(() => {});
  },
};

for (const [name, fail] of Object.entries(FAILURES)) {
  test(name, async ({ page }, { retry }) => {
    await page.setContent("<p>unproven</p>");
    if (retry === 0) await fail(page);
  });
}
