// How the rules take JavaScript's values. Their module has no words for a panic, so a mistake must never be one.
import { expect, test } from "vitest";
import { rules } from "./model";

const BOARD = { kind: "tiles", rows: 2, cols: 2, start: [1, 2, 0, 3], goal: [1, 2, 3, 0] };

test.each([
  [null, "invalid type"],
  [{}, "missing field `kind`"],
  [{ kind: "pancakes" }, "unknown variant `pancakes`"],
  [{ kind: "cube", start: [1], goal: "" }, "expected a string"],
  [{ ...BOARD, goal: undefined }, "missing field `goal`"],
  [{ ...BOARD, rows: 2.5 }, "expected usize"],
  [{ ...BOARD, rows: -2 }, "expected usize"],
  [{ ...BOARD, start: [1, 2, 0, 300] }, "expected u8"],
])("%j is no draft", (draft, said) => {
  expect(() => rules.check(draft)).toThrow(said);
});

test("an option may be null or undefined, and an unknown one is ignored", () => {
  const options = { kind: "tiles", size: [2, 3], goal: null, colours: undefined, other: 0.5 };
  expect(rules.read("1 2 3 4 0 5", options).draft).toMatchObject({ rows: 2, cols: 3 });
  expect(() => rules.read("1 2 3 4 0 5", { size: [2, 3, 4] })).toThrow("invalid length");
});
