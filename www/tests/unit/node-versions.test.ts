import { satisfies } from "semver";
import { expect, test } from "vitest";
import library from "../../library/package.json";

// The wasm is read through `process.getBuiltinModule`, which 21 never had and 22 gained in 22.3.
test("the package admits only the Nodes that can load its wasm", () => {
  const versions = ["18.20.8", "20.19.0", "21.7.3", "22.2.0", "22.3.0", "23.0.0", "24.0.0"];
  const admitted = versions.filter((version) => satisfies(version, library.engines.node));
  expect(admitted).toEqual(["20.19.0", "22.3.0", "23.0.0", "24.0.0"]);
});
