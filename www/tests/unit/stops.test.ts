// How the page takes a search that was cut short.
import { expect, test } from "vitest";
import { outcomeOf } from "../../src/model/compare/figures";
import { Distances } from "../../src/model/practice/distances";
import { answerOf, modelOf, rules, settled } from "./model";

const NO_ANSWER = { status: "stopped", lower_bound: 2, moves: [], nodes: 1, seconds: 1 };
const stop = (stopped_by, message) => ({ stopped_by, message, coded: { english: message } });
const TIME_UP = stop("time-limit", "Time is up.");
const INTERRUPT = stop("interrupt", "Interrupted.");
const REFUSAL = stop("out-of-memory", "No memory.");

test.each([
  [TIME_UP, " Time is up."],
  [INTERRUPT, ""],
])("the result tells of $stopped_by only while it is news", async (stop, said) => {
  const { model, calls } = modelOf("R U");
  model.solve();
  calls[0]?.resolve({ ...answerOf(["U", "U2", "R'"], 1), ...stop });
  await settled();
  expect(model.report.value.detail).toBe(`Not proven shortest.${said}`);
  void model.solver.resume({ time_limit: Infinity });
  expect(model.report.value.detail).toBe("");
});

test("a measurement fails for want of memory, but not of time", async () => {
  const measure = (stop: object) =>
    new Distances(rules, { solve: async () => ({ ...NO_ANSWER, ...stop }) }, () => 1).measure(
      rules.read("R U").draft,
      {},
    );
  expect(await measure(TIME_UP)).toMatchObject({ range: { lower: 2, upper: null } });
  await expect(measure(REFUSAL)).rejects.toThrow("No memory.");
});

test.each([
  ["finished", TIME_UP, "Out of time."],
  ["stopped", INTERRUPT, "Stopped."],
  ["finished", REFUSAL, "No memory."],
])("a race's outcome is brief: %s, %j", (phase, stop, words) => {
  const run = { method: "bfs", phase, answer: { ...NO_ANSWER, ...stop } };
  expect(outcomeOf(run)).toBe(`${words} Needs at least 2.`);
});
