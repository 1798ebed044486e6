// No test can run the workflow that publishes the site, so this one reads it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const file = new URL("../../../.github/workflows/pages.yml", import.meta.url);
const workflow = readFileSync(file, "utf8");

test("the site is published only after its tests pass", () => {
  expect(workflow).toMatch(/- run: pkg-scripts\/test\n.*upload-pages-artifact/);
  expect(workflow).toMatch(/deploy:\n +needs: build\n/);
  expect(workflow).not.toMatch(/continue-on-error|\bif:/);
});

test("no action is of a version that runs on the retired Node 20", () => {
  const versions = [...workflow.matchAll(/uses: \S+@v(\d+)/g)].map(([, major]) => Number(major));
  expect(versions).toHaveLength(4);
  expect(Math.min(...versions)).toBeGreaterThanOrEqual(5);
});
