import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stopwatch } from "../../src/engine/stopwatch";

let asleep = 0;

beforeEach(() => {
  asleep = 0;
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + asleep);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const pass = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);
/** The clock moves on, and no timer fires. */
const sleep = (seconds: number) => (asleep += seconds * 1000);

/** Begins an order, and returns the function that ends it. */
function begin(stopwatch: Stopwatch): () => Promise<void> {
  let end = () => {};
  const timed = stopwatch.time(new Promise<void>((resolve) => (end = resolve)));
  return () => {
    end();
    return timed;
  };
}

test("orders that overlap count once, and the time between orders not at all", async () => {
  const stopwatch = new Stopwatch();
  const endFirst = begin(stopwatch);
  pass(0.25);
  const endSecond = begin(stopwatch);
  pass(0.25);
  await endFirst();
  pass(0.25);
  await endSecond();
  pass(1);
  begin(stopwatch);
  pass(0.25);
  expect(stopwatch.seconds).toBe(1);
});

test("a sleep does not count, whether it is noticed during an order or at its end", async () => {
  const stopwatch = new Stopwatch();
  const end = begin(stopwatch);
  pass(1);
  sleep(3600);
  expect(stopwatch.seconds).toBe(1);
  pass(1);
  sleep(3);
  await end();
  expect(stopwatch.seconds).toBe(2);
});

test("a slow order counts in full, so that a slow device still reaches its time limit", async () => {
  const stopwatch = new Stopwatch();
  const end = begin(stopwatch);
  pass(7);
  await end();
  expect(stopwatch.seconds).toBe(7);
});

test("an order that fails stops the watch, and leaves no timer", async () => {
  const stopwatch = new Stopwatch();
  await expect(stopwatch.time(Promise.reject(new Error("lost")))).rejects.toThrow("lost");
  pass(1);
  expect([stopwatch.seconds, vi.getTimerCount()]).toEqual([0, 0]);
});
