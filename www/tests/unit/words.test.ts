import { expect, test } from "vitest";
import {
  duration,
  estimate,
  exactly,
  listOf,
  percent,
  roughly,
  seriesOf,
  size,
} from "../../src/model/words";

test("times and sizes take the unit that keeps them short", () => {
  expect([0, 0.9994, 0.9995, 9.95, 90, 5400, 172_800].map(duration)).toEqual([
    "1 ms",
    "999 ms",
    "1.0 s",
    "10 s",
    "2 min",
    "2 h",
    "2 days",
  ]);
  expect([0, 3.2, 4e7].map(estimate)).toEqual(["about 1 s", "about 4 s", "over a year"]);
  expect([1, 999_500, 62e6, 1096e6].map(size)).toEqual(["1 kB", "1 MB", "62 MB", "1.1 GB"]);
});

test("counts, shares and lists", () => {
  expect([exactly(2294), roughly(4.2e9)]).toEqual(["2,294", "4.2 billion"]);
  expect(percent(0.999)).toBe("99%");
  expect([listOf(["1", "2", "3"]), seriesOf([1, 2, 3])]).toEqual(["1, 2 and 3", "1, 2, 3"]);
});
