import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";

const PLAYWRIGHT = createRequire(import.meta.url).resolve("@playwright/test/cli");

for (const [names, passes] of [
  [["a crashed page", "a dead browser"], true],
  [["a wrong status", "a wrong value", "a hang"], false],
] as const) {
  test(`a second try ${passes ? "forgives" : "does not forgive"} ${names.join(", ")}`, () => {
    const options = ["--config", import.meta.dirname, "--output", test.info().outputPath()];
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [PLAYWRIGHT, "test", ...options, "--grep", names.join("|")],
      { encoding: "utf8" },
    );
    expect(stdout).toContain(`${names.length} flaky`);
    const unforgiven = [...stderr.matchAll(/not by a crash: (.*)/g)].map(([, name]) => name);
    expect([status, unforgiven]).toEqual(passes ? [0, []] : [1, names]);
  });
}
