import { Vector3 } from "three";
import { expect, test } from "vitest";
import { FACES, partsOf } from "../../src/model/faces";
import { Cubies } from "../../src/puzzles/cube/cubies";
import { runFrom } from "../../src/puzzles/tiles/grid";
import { rules } from "./model";

const TURNS = FACES.flatMap((face) => [face, `${face}2`, `${face}'`]);

const CASES = ([2, 3] as const).flatMap((size) => TURNS.map((turn) => [size, turn] as const));

test.each(CASES)("a 3D cube of size %i: %s carries stickers where the rules do", (size, turn) => {
  const cubies = new Cubies(size);
  const places = () => cubies.stickers.map((mesh) => mesh.getWorldPosition(new Vector3()));
  const homes = places();
  const { face, quarters } = partsOf(turn);
  cubies.twist(face, (quarters * Math.PI) / 2);
  const twisted = places();

  const before = rules.scramble(size === 2 ? rules.solvedPocket() : rules.solvedCube(), 1);
  const drawn = homes.map(
    (home) => before.start[twisted.findIndex((at) => at.distanceTo(home) < 0.01)],
  );
  expect(drawn.join("")).toBe(rules.after(before, [turn]).start);
});

test("every run of tiles is legal, and ends with the blank where the push began", () => {
  for (let seed = 0; seed < 20; seed++) {
    const board = rules.scramble(rules.solvedTiles(3, 5), seed);
    if (board.kind !== "tiles") throw new Error("not a board");
    const runs = board.start.map((_, cell) => runFrom({ ...board, tiles: board.start }, cell));
    expect(runs.filter(Boolean)).toHaveLength(2 + 4);
    for (const [cell, run] of runs.entries()) {
      if (run) expect(rules.after(board, run.moves).start[cell]).toBe(0);
    }
  }
});
