import { expect, test } from "vitest";
import type { Model } from "../../src/model";
import { painted, swapped } from "../../src/model/edits";
import { memoryStore, modelOf } from "./model";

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

test("a board being arranged is kept until it is solved", () => {
  const kept = new Map<string, string>();
  const model = visit(kept, "#slide?start=1,2/3,0");
  model.edit((shown) => swapped(shown, "start", 2, 3));
  expect(startOf(visit(kept))).toBe("1,2,0,3");
  model.solve();
  expect(visit(kept).editor.kind.value).toBe("cube");
});
