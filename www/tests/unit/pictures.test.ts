import { describe, expect, test } from "vitest";
import type { BoardScan } from "../../src/engine/messages";
import type { Model } from "../../src/model";
import type { TilesDraft } from "../../src/puzzles/tiles/edits";
import { assemblyOf, draftOf, withSwap } from "../../src/puzzles/tiles/scan/assembly";
import { edgeOf } from "../../src/puzzles/tiles/scan/outline";
import { withoutCell, withoutParking, withParking } from "../../src/puzzles/tiles/shapes";
import { memoryStore, modelOf, rules } from "./model";

const BOARD = "4 1 2/0 5 3/7 8 6";
const CUT = { zoom: 1, x: 0.5, y: 0.5, numbers: true };
const PHOTO = { rows: 3, cols: 3, cells: [4, 1, 2, 0, 5, 3, 7, 8, 6] };

const shownIn = (model: Model) => model.pictures.shown.value?.id;

describe("a scanned picture", () => {
  function scanned(store = memoryStore()) {
    const { model } = modelOf(BOARD, {}, store);
    model.pictures.add("toy", CUT, PHOTO);
    return model;
  }

  test("follows its tiles, and comes back with a position that it was on", () => {
    const store = memoryStore();
    const model = scanned(store);
    const first = model.editor.link.value;
    for (const change of [() => model.play([4]), () => model.reset(), () => model.scramble()]) {
      change();
      expect(shownIn(model)).toBe("toy");
    }
    const later = modelOf("1 2 3/4 5 6/7 0 8", {}, store).model;
    expect(shownIn(later)).toBeUndefined();
    for (const link of [first, model.editor.link.value]) {
      later.editor.openLink(link);
      expect(shownIn(later)).toBe("toy");
    }
  });

  test.each<[string, (model: Model) => void]>([
    ["a text", ({ editor }) => editor.readText("1 2 3/4 5 6/0 7 8")],
    ["another size", ({ editor }) => editor.load(rules.solvedTiles(4, 3))],
  ])("leaves with %s, and Undo brings it back", (_, change) => {
    const model = scanned();
    change(model);
    expect(shownIn(model)).toBeUndefined();
    model.editor.undo();
    expect(shownIn(model)).toBe("toy");
  });

  test("stays on the same tiles when an edit numbers them afresh", () => {
    const store = memoryStore();
    const { model } = modelOf("1 0 2/3 4 5/6 7 8 -> 0 1 2/3 4 5/6 7 8", {}, store);
    model.pictures.add("toy", CUT, { ...PHOTO, cells: [1, 0, 2, 3, 4, 5, 6, 7, 8] });
    const cellsIn = ({ pictures }: Model) => pictures.shown.value?.photo?.cells.join("");
    const edit = (change: (board: TilesDraft) => TilesDraft) =>
      model.edit((board) => change(board as TilesDraft));

    edit((board) => withParking(rules, board, { isAbove: true, isLeft: true }));
    expect(cellsIn(model)).toBe("203456789");
    expect(cellsIn(modelOf(model.editor.link.value, {}, store).model)).toBe("203456789");
    // The highest tile goes with the cell.
    edit((board) => withoutParking(rules, board));
    expect(cellsIn(model)).toBe("203456780");
    model.editor.undo();
    model.editor.undo();
    edit((board) => withoutCell(rules, board, 2));
    expect(cellsIn(model)).toBe("100234567");
  });

  test("is not found on a position that was last shown without it", () => {
    const store = memoryStore();
    scanned(store).reset();
    const later = modelOf("1 2/3 0", {}, store).model;
    later.editor.load(rules.solvedTiles(3, 3));
    later.editor.openLink(later.editor.link.value);
    expect(shownIn(later)).toBeUndefined();
  });

  test("keeps its first position however many follow, and only twelve are kept", () => {
    const kept = new Map<string, string>();
    const model = scanned(memoryStore(kept));
    for (let count = 0; count < 150; count++) model.scramble();
    expect(kept.get("fewest.pictures")?.length).toBeLessThan(12_000);
    model.editor.readText(BOARD);
    expect(shownIn(model)).toBe("toy");
    for (let count = 0; count < 12; count++) model.pictures.add(`${count}`, CUT);
    expect(model.pictures.ids).toEqual([...Array(12).keys()].map(String));
  });
});

test("a finished picture is cut for another size, and is on the steps before it", () => {
  const { model } = modelOf(BOARD);
  model.play([4]);
  model.pictures.add("flag", CUT);
  model.editor.undo();
  expect(shownIn(model)).toBe("flag");
  model.editor.load(rules.solvedTiles(4, 4));
  expect(shownIn(model)).toBe("flag");
});

describe("a swap in the assembled picture", () => {
  const scanOf = (basis: BoardScan["basis"], start: number[], goal: number[]): BoardScan => {
    const outline = edgeOf({ width: 3, height: 2 });
    return {
      outline,
      finished_outline: null,
      rows: 2,
      cols: 3,
      start,
      goal,
      doubtful: [0, 1, 5],
      basis,
    };
  };
  const textOf = ({ start, goal }: TilesDraft) => `${start.join("")} -> ${goal.join("")}`;

  test.each([
    ["edges", [0, 3], "142053 -> 123450", [5]],
    ["edges", [0, 5], "351042 -> 012345", [0, 5]],
    ["numbers", [0, 3], "142053 -> 123450", [5]],
    ["numbers", [0, 5], "412053 -> 012345", [0, 1, 5]],
  ] as const)("by %s, of the cells %j, gives %s", (basis, [one, other], text, doubtful) => {
    const scan = scanOf(basis, [4, 1, 2, 0, 5, 3], [1, 2, 3, 4, 5, 0]);
    const swapped = withSwap(scan, assemblyOf(scan), one, other);
    expect([textOf(draftOf(scan, swapped)), swapped.doubtful]).toEqual([text, doubtful]);
  });

  test("leaves lookalikes one number, unless they are said to differ", () => {
    const scan = scanOf("edges", [2, 1, 1, 0, 3, 1], [1, 1, 2, 1, 3, 0]);
    const swapped = withSwap(scan, assemblyOf(scan), 0, 2);
    expect(textOf(draftOf(scan, swapped))).toBe("122032 -> 122230");
    expect(textOf(draftOf(scan, { ...swapped, areDistinct: true }))).toBe("132054 -> 123450");
  });
});
