/** The npm tarball, installed in a new app: the files in app/, and no configuration. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { test } from "../browser/crashes";
import { CHECKOUT, env, outsideFolder, packageFile, QUICKLY, run } from "./outside";

const app = outsideFolder();
const VITE = "node_modules/vite/bin/vite.js";

const read = (path: string) => readFileSync(join(CHECKOUT, path), "utf8");
const node = (...args: string[]) => run(app.path, process.execPath, ...args);

/** The manual's examples. A comment after `console.log` is what it prints. */
const examples = ["docs/library.md", "README.md"].flatMap((page) =>
  [...read(page).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code),
);

test.beforeAll(async () => {
  cpSync(join(import.meta.dirname, "app"), app.path, { recursive: true });
  writeFileSync(join(app.path, "package.json"), '{"private":true,"type":"module"}');
  const vite =
    process.env.VITE_VERSION ?? JSON.parse(read("www/node_modules/vite/package.json")).version;
  await run(app.path, "npm", "install", ...QUICKLY, packageFile(".tgz"), `vite@${vite}`);
});

test("it works in Node, and lets the process end", async () => {
  expect(await node("--test-reporter=tap", "node.test.js")).toMatch(/# pass [1-9]/);
});

test("the manual's examples print what they say", async () => {
  expect(examples.length).toBeGreaterThan(2);
  for (const code of examples) {
    const said = [...code.matchAll(/console\.log\(.*\/\/ (.*\n)/g)].map(([, line]) => line);
    expect(await node("--input-type=module", "--eval", code)).toBe(said.join(""));
  }
});

for (const [module, resolution] of [
  ["esnext", "bundler"],
  ["nodenext", "nodenext"],
]) {
  test(`its types, and the manual's examples, compile with ${resolution} resolution`, async () => {
    const files = examples.map((code, number) => {
      writeFileSync(join(app.path, `example-${number}.ts`), code);
      return `example-${number}.ts`;
    });
    const options = `--noEmit --strict --exactOptionalPropertyTypes --skipDefaultLibCheck --target es2022 --module ${module} --moduleResolution ${resolution}`;
    const tsc = join(CHECKOUT, "www/node_modules/typescript/bin/tsc");
    expect(await node(tsc, ...options.split(" "), "types.ts", ...files)).toBe("");
  });
}

/** Opens the app as `vite ...args` serves it. */
async function expectBothSolved(page: Page, isolated: boolean, args: string[]) {
  const headers = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  writeFileSync(
    join(app.path, "isolated.js"),
    `export default ${JSON.stringify({ server: { headers } })}`,
  );
  const config = isolated ? ["--config", "isolated.js"] : [];
  const server = spawn(process.execPath, [VITE, ...args, ...config, "--host", "127.0.0.1"], {
    cwd: app.path,
    env,
  });
  const ended = once(server, "exit");
  let output = "";
  for (const stream of [server.stdout, server.stderr])
    stream.on("data", (text) => (output += text));
  const tables: string[] = [];
  page.context().on("response", (response) => {
    if (response.ok())
      tables.push(...(/[a-z][\w-]+(?=\.\w{16}\.0.*\.table)/.exec(response.url()) ?? []));
  });
  try {
    await expect.poll(() => output).toMatch(/http:\S+\s/);
    await page.goto(/http:\S+/.exec(output)[0]);
    await expect(page.locator("output")).toHaveText("optimal 10 optimal 58");
    // The board's proof does not wait for the automaton, and may end before asking for it.
    expect(tables).toEqual(expect.arrayContaining(["cube-face-7", "tiles-4x4-663"]));
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
    expect(output).not.toMatch(/warn|error/i);
  } finally {
    server.kill();
    await ended;
  }
}

for (const isolated of [false, true]) {
  const headers = isolated ? "isolated" : "with no configuration";

  test(`it works in Vite's dev server, ${headers}`, async ({ page }) => {
    await expectBothSolved(page, isolated, ["dev"]);
  });

  test(`it works in Vite's production build, ${headers}`, async ({ page }) => {
    const base = isolated ? ["--base", "/some/where/"] : [];
    await node(VITE, "build", ...base);
    await expectBothSolved(page, isolated, ["preview", ...base]);
  });
}
