import { defineConfig } from "@playwright/test";
import { onPath } from "./tests/browser/programs";

/** The system's Chromium. Where there is none, Playwright uses its own. */
const executablePath = onPath("chromium", "chromium-browser");

export default defineConfig({
  testDir: "tests/browser",
  // A search uses every core, so tests take turns.
  workers: 1,
  // Generous: these only end a test that has hung.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // They share their cores with a compiler. One that needs a second try is reported as flaky.
  retries: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    // Most tests watch or replace what the server sends. Those of the service worker allow it.
    serviceWorkers: "block",
    launchOptions: { executablePath },
  },
});
