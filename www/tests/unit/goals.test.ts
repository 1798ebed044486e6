import { expect, test } from "vitest";
import type { Draft } from "../../src/engine/messages";
import { say } from "../../src/messages";
import type { Model } from "../../src/model";
import { SOLVED } from "../../src/model/faces";
import { GradeBox } from "../../src/model/practice/solve";
import { nameOfGoal } from "../../src/model/stages";
import { memoryStore, modelOf, rules } from "./model";

const SOLVE = "Scramble: R U F\n\nF' U' // two\nR' // one";
/** A solved cube after z2. */
const YELLOW_ON_TOP = ["U yellow", "R orange", "F green", "D white", "L red", "B blue"]
  .map((face) => `${face[0]}:${face.slice(1).repeat(9)}`)
  .join("\n");
/** One face in its colour, and the other centres. */
const faceAlone = (face: string) =>
  [...SOLVED].map((colour, at) => (colour === face || at % 9 === 4 ? colour : "-")).join("");

const aim = (model: Model, goal: string) => model.edit((shown) => ({ ...shown, goal }) as Draft);
const goalOf = ({ editor }: Model) => editor.puzzle.value.goal;
const boxOf = ({ records, editor }: Model) => new GradeBox(records, editor.puzzle.value, []);

test.each([
  ["cross:U", "F2 D", "cross:U"],
  ["xcross:any", "F2 D", "xcross:any"],
  ["htr", "F2 D", "htr"],
  [faceAlone("U"), "F2 D", faceAlone("U")],
  ["cross:U", YELLOW_ON_TOP, "cross"],
  [faceAlone("U"), YELLOW_ON_TOP, faceAlone("D")],
  ["cross", "F2 D -> f2l", "f2l"],
  ["cross", "F2 D -> solved", SOLVED],
  ["cross", "https://example.org/#cube?scramble=F2", SOLVED],
  [faceAlone("U").replace("-", "?"), "F2 D", SOLVED],
])("under %s, pasting %j aims at %s", (before, text, after) => {
  for (const isFile of [false, true]) {
    const { model } = modelOf("R U");
    aim(model, before);
    if (isFile) model.editor.readFile("next.txt", text);
    else model.readText(text, false);
    expect(goalOf(model)).toBe(after);
    expect(model.editor.fault.value).toBeUndefined();
  }
});

test("the goal is kept for one of several scrambles, and not for a link", () => {
  const { model } = modelOf("R U -> cross");
  model.readText("1. R U F D2 L B\n2. L D B U2 R F\n3. F R D L2 U B", false);
  const choice = model.editor.unread.value?.fault.choices[1];
  if (choice) model.editor.choose(choice);
  expect(model.editor.puzzle.value).toEqual({ ...rules.read("L D B U2 R F").draft, goal: "cross" });
  model.editor.openLink("#cube?scramble=F");
  expect(goalOf(model)).toBe(SOLVED);
});

test("a written solve follows the goal, and leaves no record at goals passed through", () => {
  const store = memoryStore();
  const { model } = modelOf(SOLVE, {}, store);
  for (const goal of [..."URFDLB"].map(faceAlone).concat("cross")) aim(model, goal);
  expect(model.claims.hasWritten.value).toBe(true);
  expect(boxOf(model).written?.text).toContain("// two");
  expect(model.editor.text.value).toBe(SOLVE);
  expect(store.keys().filter((key) => key.startsWith("fewest.puzzle."))).toHaveLength(2);
});

test("a goal's own text is not overwritten, and the other can be brought back", () => {
  const { model } = modelOf("R U F");
  boxOf(model).enter({ text: "F' U' R'" }, false);
  aim(model, "cross");
  expect(boxOf(model).written?.text).toBe("F' U' R'");
  boxOf(model).enter({ text: "F' R' // cross" }, true);
  aim(model, SOLVED);
  expect(boxOf(model)).toMatchObject({ written: { text: "F' U' R'" }, setAside: "F' R' // cross" });
  aim(model, "cross");
  expect(boxOf(model)).toMatchObject({ written: { text: "F' R' // cross" }, setAside: "F' U' R'" });
});

test("a link's list is for its puzzle alone, and is not stored", () => {
  const store = memoryStore();
  const { model } = modelOf("#cube?scramble=R&list=3", {}, store);
  expect(model.options.value).toMatchObject({ all: true, within: 3 });
  model.readText("F", false);
  expect(model.options.value.all).toBeUndefined();
  model.editor.openLink("#cube?scramble=R&list=99");
  expect(model.options.value.all).toBeUndefined();
  expect(store.get("fewest.settings")).toBeNull();
});

test.each([
  ["eo", "EO on the F–B axis"],
  ["eo:U", "EO on the U–D axis"],
  ["dr:L", "DR on the R–L axis"],
])("%s is named by its axis", (goal, name) => {
  const { editor } = modelOf(`R U -> ${goal}`).model;
  const view = editor.partialGoal.value;
  expect(view && say(nameOfGoal(view, editor.scheme.value))).toBe(name);
});
