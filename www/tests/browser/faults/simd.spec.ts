import { expect, test, withFlags } from "./trial";

test.use(withFlags("--js-flags=--no-enable-sse4-1"));
test.skip(process.arch !== "x64", "Only on x86 can Chromium be made to lack wasm SIMD.");

test("without wasm SIMD, the page opens and Solve says what is needed", async ({ app, trial }) => {
  await trial.open();
  await app.hook("solve").click();
  await expect(app.result).toContainText(
    /lacks WebAssembly SIMD.* current Chrome, Firefox or Safari/,
  );
  await app.expectStatus("stopped");
  await trial.expectNoHarm();
});
