import { expect, test } from "vitest";
import { NET_SCHEME, USUAL_SCHEME } from "../../src/model/scheme";
import { Settings } from "../../src/model/settings";
import { memoryStore, modelOf, rules } from "./model";

test("each kind keeps its own puzzle and its own undo", () => {
  const { model } = modelOf("R");
  const { editor } = model;
  const cube = editor.puzzle.value;
  editor.switchTo("tiles");
  expect(editor.canUndo.value).toBe(false);
  model.play([15]);
  editor.switchTo("cube");
  expect(editor.puzzle.value).toEqual(cube);
  editor.switchTo("tiles");
  expect(editor.entry.value.played).toEqual([15]);
});

test("a move that the rules refuse changes nothing", () => {
  const { model } = modelOf("1 2 3/4 5 6/7 8 0");
  model.play([1]);
  expect(model.editor.entry.value.played).toEqual([]);
});

test("a typed puzzle is one undo step, which ends at Solve or an empty box", () => {
  const { model } = modelOf("");
  const { editor } = model;
  for (const text of ["R", "R U", "", "F", "F D"]) editor.readText(text, true);
  model.solve();
  editor.readText("L", true);
  for (const text of ["F D", "R U"]) {
    editor.undo();
    expect(editor.puzzle.value).toEqual(rules.read(text).draft);
  }
});

test("Solve does not complete a cube in place of a text that cannot be read", () => {
  const { model, calls } = modelOf(`?${rules.read("R U").draft?.start.slice(1)}`);
  expect(model.summary.completion.value).toBeDefined();
  model.editor.readText("R U Q");
  model.solve();
  expect(calls).toEqual([]);
});

test("a pasted net keeps its colours and its notation, through a link too", () => {
  const net = rules.write(rules.afterScramble(rules.solvedCube(), "R U"), "colour-net");
  const { model } = modelOf(net);
  expect(model.notation.value).toBe("colours");

  const { editor } = modelOf("").model;
  editor.openLink(model.editor.link.value);
  expect(editor.link.value).toMatch(/^#.{1,40}$/);
  expect(editor.scheme.value).toEqual(NET_SCHEME);
  expect(editor.puzzle.value).toEqual(model.editor.puzzle.value);
});

test.each(["rrrrrr", "wrgyox", "wrgyo", "wrgyobb"])("%s is not a scheme", (initials) => {
  expect(rules.extrasIn(`#cube?scramble=R&colours=${initials}`).colours).toBeNull();
  expect(rules.extrasIn(`#cube?scramble=R&c=${initials.slice(1)}`).colours).toBeNull();
});

test.each(["not json", "null", '{"speed":-1,"cubeNotation":"runes"}'])(
  "stored settings %s give the defaults",
  (text) => {
    const settings = new Settings(memoryStore(new Map([["fewest.settings", text]])));
    expect([settings.get("speed"), settings.get("cubeNotation")]).toEqual([1, "auto"]);
  },
);

test("a scramble's rotation turns the colours once, and only for that cube", () => {
  const { model } = modelOf("R U F z2");
  const { editor } = model;
  editor.readText("R U F z2");
  expect(editor.scheme.value).toEqual(["yellow", "orange", "green", "white", "red", "blue"]);
  editor.readText("R U F");
  expect(editor.scheme.value).toEqual(USUAL_SCHEME);
  editor.undo();
  model.scramble();
  expect(editor.scheme.value).toEqual(USUAL_SCHEME);
});

test("a scramble that ends held like the colour net is still answered in faces", () => {
  const { model } = modelOf("R U x z'");
  expect(model.editor.scheme.value).toEqual(NET_SCHEME);
  expect(model.notation.value).toBe("faces");
});

test.each([
  "rgow broy yroy bggr bbww wygp",
  "pobwwowwoggwwrwwbbooygggwrorygryrryrybbyoygggrbbrbbyoy",
])("a stray symbol is named, and its colour offered but not assumed: %s", (text) => {
  const { model, calls } = modelOf(text);
  model.solve();
  expect(calls).toHaveLength(0);
  expect(JSON.stringify(model.report.value)).toContain("“p” is not one of");
  expect(model.editor.fault.value?.repairs).toHaveLength(1);
});

test("a white cross stays white under a scramble that ends upside down, and after it", () => {
  const { editor } = modelOf("R U -> white cross").model;
  editor.readText("R U F z2");
  expect(editor.puzzle.value.goal).toBe(rules.read("R -> cross:D").draft?.goal);
  editor.readText("R U F");
  expect(editor.puzzle.value.goal).toBe(rules.read("R -> cross:U").draft?.goal);
});
