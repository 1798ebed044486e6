import { expect, test } from "vitest";
import type { Model } from "../../src/model";
import { painted } from "../../src/puzzles/cube/edits";
import { swapped } from "../../src/puzzles/tiles/edits";
import { answerOf, memoryStore, modelOf, settled } from "./model";

const STORED =
  '{"version":1,"link":"#cube?state=BXXXUXXXXXXXXRXXXXXXXXFXXXXXXXXDXXXXXXXXLXXXXXXXXBXXXX&colours=ybowgr"}';
const ENTERED = "B???U????????R????????F????????D????????L????????B????";

const device = (entry = STORED) => new Map([["fewest.entry", entry]]);
const startOf = (model: Model) => `${model.editor.puzzle.value.start}`;

function visit(kept: Map<string, string>, fragment = ""): Model {
  const { model } = modelOf("", {}, memoryStore(kept));
  model.unfinished.open(fragment, true);
  return model;
}

test.each(["{", "null", '{"version":2,"link":"#cube?scramble=R"}', '{"version":1,"link":7}'])(
  "the stored text %s is left alone, and the page opens as new",
  (stored) => {
    const kept = device(stored);
    expect(startOf(visit(kept))).toBe(startOf(visit(new Map())));
    expect(kept.get("fewest.entry")).toBe(stored);
  },
);

test("links and pasted puzzles set it aside, even when they are edited and solved", () => {
  const kept = device();
  const model = visit(kept, "#cube?scramble=R");
  model.solve();
  model.edit((shown) => painted(shown, 0, "D"));
  model.editor.readText("1 2/3 0");
  model.edit((shown) => swapped(shown, "start", 0, 1));
  expect(model.unfinished.aside.value).toBe("cube");
  expect(kept.get("fewest.entry")).toBe(STORED);
  model.unfinished.resume();
  expect(startOf(model)).toBe(ENTERED);
});

test("undo, redo and the other kind of puzzle do not put a visitor in its place", () => {
  const kept = device();
  const model = visit(kept);
  model.editor.readText("R");
  model.editor.undo();
  model.editor.redo();
  model.editor.switchTo("tiles");
  model.scramble();
  model.editor.switchTo("cube");
  model.edit((shown) => painted(shown, 0, "D"));
  expect(model.unfinished.aside.value).toBe("cube");
  model.unfinished.resume();
  model.editor.undo();
  expect(model.unfinished.aside.value).toBe("cube");
  expect(startOf(visit(kept))).toBe(ENTERED);
});

test("undoing a link that opened another kind of puzzle leaves it aside", () => {
  const stored = '{"version":1,"link":"#slide?start=1,2/0,3"}';
  const kept = device(stored);
  const model = visit(kept, "#slide?start=0,1/3,2");
  model.editor.undo();
  model.edit((shown) => swapped(shown, "start", 0, 1));
  expect([model.unfinished.aside.value, kept.get("fewest.entry")]).toEqual(["tiles", stored]);
});

test("undoing an edit to it is kept too", () => {
  const kept = device();
  const model = visit(kept);
  model.edit((shown) => painted(shown, 1, "D"));
  expect(startOf(visit(new Map(kept)))).toMatch(/^BD/);
  model.editor.undo();
  expect(startOf(visit(kept))).toBe(ENTERED);
});

test("undoing a Scramble brings it back", () => {
  const kept = device();
  const model = visit(kept);
  model.scramble();
  expect(startOf(visit(new Map(kept)))).not.toBe(ENTERED);
  model.editor.undo();
  expect(startOf(visit(kept))).toBe(ENTERED);
});

test("undo and redo make no entry of a Scramble", () => {
  const model = visit(new Map());
  model.scramble();
  model.editor.readText("R U F");
  model.editor.undo();
  model.editor.redo();
  expect(model.unfinished.aside.value).toBeUndefined();
});

test("a pasted puzzle that is being corrected is still kept when the correction is undone", () => {
  const kept = new Map<string, string>();
  const model = visit(kept);
  model.editor.readText("R");
  const pasted = startOf(model);
  model.edit((shown) => painted(shown, 0, "D"));
  model.editor.undo();
  expect(startOf(visit(kept))).toBe(pasted);
});

test("redoing a Scramble replaces it again, and undoing that brings it back", () => {
  const kept = device();
  const model = visit(kept);
  model.scramble();
  model.editor.undo();
  model.editor.redo();
  expect(startOf(visit(new Map(kept)))).toBe(startOf(visit(new Map())));
  model.editor.undo();
  expect(startOf(visit(kept))).toBe(ENTERED);
});

test("an old tab does not discard a newer tab's entry", () => {
  const kept = device();
  const [older, newer] = [visit(kept), visit(kept)];
  newer.edit((shown) => painted(shown, 1, "D"));
  older.scramble();
  expect(startOf(visit(kept))).toMatch(/^BD/);
});

test("a board being arranged is kept until it has an answer", async () => {
  const kept = new Map<string, string>();
  const { model, calls } = modelOf("1 2/3 0", {}, memoryStore(kept));
  model.edit((shown) => swapped(shown, "start", 2, 3));
  model.solve();
  calls[0]?.reject(new Error("The solver could not be loaded."));
  await settled();
  expect(startOf(visit(new Map(kept)))).toBe("1,2,0,3");
  model.solve();
  calls[1]?.resolve(answerOf([3]));
  await settled();
  expect(visit(kept).editor.kind.value).toBe("cube");
});
