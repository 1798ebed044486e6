/** `test` that notes a crash for the reporter, by the browser's own events: a message can say anything. */

import { test as base } from "@playwright/test";
import { CRASH } from "./reporter";

export const test = base.extend({
  async context({ browser, context }, use, info) {
    // A crash after the test has failed is not why it failed.
    const note = () => void (info.errors.length === 0 && info.annotations.push({ type: CRASH }));
    context.on("page", (page) => page.on("crash", note));
    browser.on("disconnected", note);
    await use(context);
    browser.off("disconnected", note);
  },
});
