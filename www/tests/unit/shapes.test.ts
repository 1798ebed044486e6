import { expect, test } from "vitest";
import { BRUSHES } from "../../src/puzzles/tiles/brushes";
import { copiesAfter } from "../../src/puzzles/tiles/copies";
import { namedGoal, swapped, type TilesDraft } from "../../src/puzzles/tiles/edits";
import { runFrom } from "../../src/puzzles/tiles/grid";
import { parkingOf, withoutParking, withParking } from "../../src/puzzles/tiles/shapes";
import { modelOf, rules } from "./model";

const link = (text: string) => text.replace(" -> ", "&goal=").replaceAll(" ", ",");
const boardOf = (text: string) => rules.fromLink(`#slide?start=${link(text)}`).draft as TilesDraft;
const textOf = (board: TilesDraft) => decodeURIComponent(rules.toLink(board));
const same = (board: TilesDraft, text: string) => expect(textOf(board)).toBe(textOf(boardOf(text)));
const atGoal = (text: string) => `${text} -> ${text}`;

function tapped(board: TilesDraft, name: string, cell: number, chosen = cell): TilesDraft {
  const side = name === "ignore" ? "goal" : "start";
  const brush = BRUSHES.find((brush) => brush.name === name);
  return brush?.apply(rules, board, { side, cell, chosen }) ?? board;
}

test.each([
  [false, false, "1 2 3/4 5 6/= = 0"],
  [false, true, "1 2 3/4 5 6/0 = ="],
  [true, false, "= = 0/1 2 3/4 5 6"],
  [true, true, "0 = =/1 2 3/4 5 6"],
])("a parking cell comes and goes: above %s, left %s", (isAbove, isLeft, text) => {
  const parked = withParking(rules, boardOf("1 2 3/4 5 0"), { isAbove, isLeft });
  same(parked, atGoal(text));
  expect(parkingOf(parked)).toMatchObject({ isAbove, isLeft });
  same(withoutParking(rules, parked), "1 2 3/4 5 0");
});

test("a board that is arranged keeps its places when it gains a parking cell", () => {
  const parked = withParking(rules, boardOf("4 1 2/0 5 3"), { isAbove: false, isLeft: false });
  same(parked, "4 1 2/0 5 3/= = 6 -> 1 2 3/4 5 6/= = 0");
});

test.each([
  [4, "1 2 3/4 = 5/6 7 0"],
  [8, "1 2 3/4 5 6/7 0 ="],
])("cell %i is removed, and put back", (cell, text) => {
  const less = tapped(boardOf("1 2 3/4 5 6/7 8 0"), "cells", cell);
  same(less, atGoal(text));
  same(tapped(less, "cells", cell), "1 2 3/4 5 6/7 8 0");
});

test("tiles are made identical on both sides, and parted again", () => {
  const alike = tapped(boardOf("4 1 2/0 5 3"), "identical", 5, 1);
  same(alike, "4 1 2/0 5 1 -> 1 2 1/4 5 0");
  same(tapped(alike, "identical", 5, 1), "4 1 2/0 5 3");
});

test("a named goal takes an odd board's own cells and tiles", () => {
  const board = boardOf("2 1 2/0 = 1 -> 2 ? ?/? = ?");
  expect(namedGoal(rules, board, "blank-first")).toEqual([0, 1, 1, 2, "=", 2]);
});

test("no run of edits leaves a board that is not real, and every push on it can be played", () => {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 40; round++) {
    let board = rules.scramble(rules.solvedTiles(2 + below(2), 2 + below(3)), round) as TilesDraft;
    for (let edit = 0; edit < 15; edit++) {
      const [cell, other] = [below(board.start.length), below(board.start.length)];
      const name = ["cells", "identical", "ignore", "parking"][below(4)] ?? "";
      const corner = { isAbove: cell % 2 === 0, isLeft: other % 2 === 0 };
      const before = textOf(board);
      if (name === "parking") board = withParking(rules, withoutParking(rules, board), corner);
      else if (name === "cells" || board.start[cell] !== "=")
        board = tapped(board, name, cell, other === cell ? (cell + 1) % 4 : other);
      expect(rules.check(board)?.status, `${name} ${cell} on ${before}`).not.toBe("invalid");
      for (const at of board.start.keys()) {
        const run = runFrom({ ...board, tiles: board.start }, at);
        if (!run) continue;
        expect(rules.after(board, run.moves).start[at]).toBe(0);
        expect(rules.readMoves(board, run.moves.join(" "), "tiles")).toEqual(run.moves);
      }
    }
  }
});

test("of identical tiles, those that are pushed are the ones that move", () => {
  const grid = (...tiles: number[]) => ({ rows: 2, cols: 3, tiles });
  const before = { grid: grid(1, 1, 0, 1, 2, 2), copies: [0, 1, 0, 2, 0, 1] };
  expect(copiesAfter(before, grid(0, 1, 1, 1, 2, 2), true)).toEqual([0, 0, 1, 2, 0, 1]);
  expect(copiesAfter(before, grid(0, 1, 1, 1, 2, 2), false)).toEqual([0, 1, 0, 2, 0, 1]);
});

test("arranging holds the verdict until Solve, or the end of arranging", () => {
  const { model } = modelOf("2 1 3/4 5 0");
  const swap = (cell: number) => model.edit((shown) => swapped(shown, "start", cell, cell + 1));
  const tone = () => model.report.value.tone;
  model.editor.isArranging.value = true;
  expect(tone()).toBe("bad");
  swap(1);
  swap(3);
  expect([tone(), model.report.value.status]).toEqual(["plain", "unsolvable"]);
  model.solve();
  expect(tone()).toBe("bad");
  swap(0);
  swap(1);
  expect(tone()).toBe("plain");
  model.editor.isArranging.value = false;
  expect(tone()).toBe("bad");
});
