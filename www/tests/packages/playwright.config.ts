// Tests what `pkg-scripts/pack` wrote, from outside the checkout. `pkg-scripts/pack --test` runs them.
import { defineConfig } from "@playwright/test";
import page from "../../playwright.config";

export default defineConfig({
  testMatch: "*.spec.ts",
  workers: page.workers,
  timeout: page.timeout,
  expect: page.expect,
  retries: page.retries,
  forbidOnly: page.forbidOnly,
  reporter: page.reporter,
  use: { ...page.use, serviceWorkers: "allow" },
  outputDir: "../../test-results/packages",
});
