import { afterEach, expect, test } from "vitest";
import { language, say } from "../../src/messages";
import { FACES, SOLVED } from "../../src/model/faces";
import { type Scheme, USUAL_SCHEME } from "../../src/model/scheme";
import { colourTyped } from "../../src/puzzles/cube/entry/letters";
import { readGoal } from "../../src/puzzles/cube/entry/readGoal";
import { rules } from "./model";

const after = (moves: string) => `${rules.afterScramble(rules.solvedCube(), moves).start}`;
const inColours = (stickers: string, initials: string) =>
  [...stickers].map((face) => initials[FACES.join("").indexOf(face)]).join("");

const ENGLISH = language.value;
afterEach(() => {
  language.value = ENGLISH;
});

test("a language's keys come first, and English initials fill in", () => {
  const keys = (w: string, y: string, r: string, o: string, g: string, b: string) =>
    `{name, select, white {${w}} yellow {${y}} red {${r}} orange {${o}} green {${g}} other {${b}}}`;
  const source = `six different keys from A to Z that type the colours::${keys("W", "Y", "R", "O", "G", "B")}`;
  language.value = { tag: "es", catalogue: { [source]: keys("B", "A", "R", "N", "V", "Z") } };
  expect([..."bAznwyx"].map(colourTyped)).toEqual([
    "white",
    "yellow",
    "blue",
    "orange",
    "white",
    "yellow",
    undefined,
  ]);
});

test("a goal in colours is turned to the way that the cube is held", () => {
  // Red is on top in the text, so its U is the cube's R.
  const text = inColours(after("U"), "rbyogw");
  const goal = readGoal(rules, text, USUAL_SCHEME);
  expect(goal.stickers).toBe(after("R"));
  expect(goal.remarks.map((remark) => say(remark)).join(" ")).toContain("The goal was turned");
});

test("so it is on a cube whose white is opposite blue", () => {
  const scheme: Scheme = ["white", "red", "green", "blue", "orange", "yellow"];
  const stickers = inColours(after("U"), "gowyrb");
  const text = FACES.map((face, at) => `${face}: ${stickers.slice(9 * at, 9 * at + 9)}`).join("\n");
  expect(readGoal(rules, text, scheme).stickers).toBe(after("F"));
});

test.each([
  ["R U", after("R U")],
  ["R y", after("R")],
  [after("R U"), after("R U")],
  ["checkerboard", after("U2 D2 F2 B2 L2 R2")],
  ["solved", SOLVED],
  ["R U Q", undefined],
  ["R -> U", undefined],
])("the goal %s", (text, stickers) => {
  const goal = readGoal(rules, text, USUAL_SCHEME);
  expect(goal.stickers).toBe(stickers);
  expect(goal.fault === undefined).toBe(stickers !== undefined);
});
