/** The packages, and a folder outside the checkout to try them in. */

import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "@playwright/test";

export const CHECKOUT = join(import.meta.dirname, "../../..");

export function packageFile(ending: string): string {
  const folder = join(CHECKOUT, "target/packages");
  const name = readdirSync(folder).find((name) => name.endsWith(ending));
  if (!name) throw new Error(`There is no ${ending} in ${folder}. Run pkg-scripts/pack.`);
  return join(folder, name);
}

/** A folder that lasts for this file's tests. */
export function outsideFolder(): { path: string } {
  const folder = { path: "" };
  test.beforeAll(() => {
    folder.path = realpathSync(mkdtempSync(join(tmpdir(), "fewest-")));
  });
  test.afterAll(() => rmSync(folder.path, { recursive: true }));
  return folder;
}

/** Options of `npm install`. */
export const QUICKLY = ["--prefer-offline", "--no-audit", "--no-fund"];

/** Without the colours that Playwright forces on its children. */
export const env = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: "1" };

/** Resolves to the output, once the program has ended by itself and without a fault. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, timeout: 100_000 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}
