import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first program on the PATH with one of these names. */
export function onPath(...names: string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

const chromium = onPath("chromium", "chromium-browser");

/** How to launch the system's Chromium or, where there is none, Playwright's own. */
export const WHOLE_CHROMIUM = {
  executablePath: chromium,
  channel: chromium ? undefined : "chromium",
};

/** The same engine without the browser around it, which halves the work of a short test. It has no camera. */
export const BARE_CHROMIUM = { executablePath: onPath("chromium-headless-shell") ?? chromium };
