import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

// One use of a puzzle's dialect would link it all in, which is over 100 KB.
test("the first screen's module leaves the reader out", () => {
  const rules = readFileSync(new URL("../../src/engine/generated/rules_bg.wasm", import.meta.url));
  expect(gzipSync(rules).length).toBeLessThan(220_000);
});
