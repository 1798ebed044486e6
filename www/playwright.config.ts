import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { BARE_CHROMIUM } from "./tests/browser/programs";

export default defineConfig({
  testDir: "tests/browser",
  // Much of a test is waiting, so two at once are quicker, though a search uses every core.
  workers: 2,
  // Generous: these only end a test that has hung.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // The reporter fails the run whatever the second try gives, unless the browser crashed in the first.
  retries: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: [["list"], [fileURLToPath(new URL("tests/browser/reporter.ts", import.meta.url))]],
  use: {
    viewport: { width: 1280, height: 800 },
    // Most tests watch or replace what the server sends. Those of the service worker allow it.
    serviceWorkers: "block",
    launchOptions: BARE_CHROMIUM,
  },
});
