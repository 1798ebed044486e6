import { expect, test } from "vitest";
import { answerOf, modelOf, settled } from "./model";

test("the sentence gives both bounds, and says shortest only at the end", async () => {
  const { model, calls } = modelOf("R U");
  model.solve();
  expect(model.report.value.status).toBe("working");

  const activity = { kind: "checking", length: 2, fraction: 0.5, outlook: null } as const;
  calls[0]?.onProgress?.({ ...answerOf(["U", "U2", "R'"], 2), activity });
  expect(model.report.value).toMatchObject({
    status: "working",
    headline: "3 moves.",
    detail: "Nothing shorter than 2 exists.",
    activity: { text: "Checking 2…", fraction: 0.5 },
  });

  calls[0]?.resolve(answerOf(["U'", "R'"]));
  await settled();
  expect(model.report.value.headline).toBe("2 moves, proven shortest");
});

test.each([
  [40, "Checking 2… at most about 40 s left"],
  [null, "Checking 2…"],
  [1, "Checking 2…"],
  [1e9, "Checking 2…"],
])("the time left is never the guess: at most %s s", (at_most_seconds, text) => {
  const { model, calls } = modelOf("R U");
  model.solve();
  const outlook = { seconds_left: 18_000, at_most_seconds, offers: [], advised: [] };
  const activity = { kind: "checking", length: 2, fraction: 0.5, outlook } as const;
  calls[0]?.onProgress?.({ ...answerOf(["U", "U2", "R'"], 2), activity });
  expect(model.report.value.activity?.text).toBe(text);
});

test("an answer whose bounds have not met is never called shortest", async () => {
  const { model, calls } = modelOf("R U");
  model.solve();
  calls[0]?.resolve({ ...answerOf(["U", "U2", "R'"], 2), status: "optimal" });
  await settled();
  expect(model.report.value.status).toBe("unproven");
});

test("an edit aborts the search, hides its answer, and Undo brings it back", async () => {
  const { model, calls } = modelOf("R U");
  model.solve();
  model.play(["F"]);
  expect(calls[0]?.signal?.aborted).toBe(true);
  calls[0]?.resolve(answerOf(["U'", "R'"], 1));
  await settled();
  expect(model.report.value.status).toBe("idle");
  expect(model.player.moves.value).toEqual([]);

  model.editor.undo();
  expect(model.report.value.status).toBe("unproven");
});

test("a late answer to an earlier search is dropped", async () => {
  const { model, calls } = modelOf("R");
  model.solve();
  model.editor.readText("U");
  model.solve();
  calls[0]?.resolve(answerOf(["R'"]));
  await settled();
  expect(model.report.value).toMatchObject({ status: "working", headline: "Solving…" });
  expect(calls[1]?.signal?.aborted).toBe(false);
});

test("a failed search keeps its best answer and gives the cause", async () => {
  const { model, calls } = modelOf("R U");
  model.solve();
  calls[0]?.onProgress?.(answerOf(["U'", "R'"], 1));
  calls[0]?.reject(new Error("Memory was refused."));
  await settled();
  expect(model.report.value.status).toBe("unproven");
  expect(model.report.value.detail).toContain("Memory was refused.");
});

test("an impossible puzzle never reaches the engine", () => {
  const { model, calls } = modelOf("2 1 3/4 5 6/7 8 0");
  model.solve();
  expect(model.report.value.status).toBe("unsolvable");
  expect(calls).toEqual([]);
});

test("Solve keeps a proof that took long, unless it is asked something else", async () => {
  const { model, calls } = modelOf("R");
  model.solve();
  calls[0]?.resolve({ ...answerOf(["R'"]), seconds: 600 });
  await settled();
  model.solve();
  expect([calls.length, model.report.value.status]).toEqual([1, "optimal"]);
  model.settings.set("all", true);
  model.solve();
  expect(calls.length).toBe(2);
});

test("a saved search is mentioned only while it goes on, and its bound only once", async () => {
  const { model, calls } = modelOf("R U");
  const remarks = [
    { code: "solve.resumed", args: { lower_bound: 2 }, english: "From 2." } as const,
  ];
  model.solve();
  calls[0]?.onProgress?.({ ...answerOf(["U", "U2", "R'"], 2), remarks });
  expect(model.report.value.detail).toBe(
    "Nothing shorter than 2 exists. Going on from a saved search.",
  );
  calls[0]?.resolve({ ...answerOf(["U'", "R'"]), remarks });
  await settled();
  expect(model.report.value).toMatchObject({ status: "optimal", detail: "" });
});
