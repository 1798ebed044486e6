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

const asideIn = (model: Model) => model.unfinished.aside.value.map(({ draft }) => `${draft.start}`);
const paint = (model: Model, ...stickers: number[]) => {
  for (const sticker of stickers) model.edit((shown) => painted(shown, sticker, "D"));
};

test("links and pasted puzzles set it aside, even when they are edited and solved", () => {
  const kept = device();
  const model = visit(kept, "#cube?scramble=R");
  model.solve();
  paint(model, 0);
  model.editor.readText("1 2/3 0");
  model.edit((shown) => swapped(shown, "start", 0, 1));
  expect(asideIn(model)).toEqual([ENTERED]);
  model.unfinished.open(model.unfinished.aside.value[0].link);
  expect(startOf(model)).toBe(ENTERED);
});

test("it moves over to version 2 with the first edit, in its colours", () => {
  const kept = device();
  paint(visit(kept), 1);
  expect(kept.has("fewest.entry")).toBe(false);
  const again = visit(kept);
  expect(startOf(again)).toBe(`BD${ENTERED.slice(2)}`);
  expect(again.editor.scheme.value.join(" ")).toBe("yellow blue orange white green red");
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
  paint(model, 0);
  expect(asideIn(model)).toEqual([ENTERED]);
  expect(startOf(visit(kept))).toBe(ENTERED);
});

test("each kind of puzzle gets its own back, and the latest is on show", () => {
  const kept = device();
  const model = visit(kept, "#slide?start=1,2/3,0");
  model.edit((shown) => swapped(shown, "start", 0, 1));
  model.edit((shown) => swapped(shown, "start", 1, 2));
  const again = visit(kept);
  expect([startOf(again), asideIn(again)]).toEqual(["2,3,1,0", []]);
  again.editor.switchTo("cube");
  expect(startOf(again)).toBe(ENTERED);
});

test("undoing an edit to it is kept too", () => {
  const kept = device();
  const model = visit(kept);
  model.edit((shown) => painted(shown, 1, "D"));
  expect(startOf(visit(new Map(kept)))).toMatch(/^BD/);
  model.editor.undo();
  expect(startOf(visit(kept))).toBe(ENTERED);
});

test("Scramble sets it aside; Reset discards it, and undoing that brings it back", () => {
  const kept = device();
  const model = visit(kept);
  model.scramble();
  expect(asideIn(model)).toEqual([ENTERED]);
  model.editor.undo();
  model.reset();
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
  expect(asideIn(model)).toEqual([]);
});

test("two tabs that go on from one entry each keep their own", () => {
  const kept = device();
  const [older, newer] = [visit(kept), visit(kept)];
  paint(newer, 1, 2, 3);
  paint(older, 5);
  // The newer has more work, and must not be hidden by a touch in a forgotten tab.
  expect(asideIn(visit(kept, "#cube?scramble=R"))).toEqual([startOf(newer), startOf(older)]);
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
