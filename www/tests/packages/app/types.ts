// Only compiled. The expected errors show that the package's types are not `any`.
import type { Answer, Board, Cube, Move, Puzzle, SolveOptions, Status } from "fewest";
import { close, deleteStored, listStored, PuzzleError, read, scramble, solve, write } from "fewest";

const options: SolveOptions = {
  signal: AbortSignal.timeout(1),
  tables: "starter",
  timeLimit: undefined,
  moves: ["R", "U"],
  auf: true,
  within: 1,
};
const puzzle: Puzzle = await scramble("4x4", { seed: 1 });
const answer: Answer = await solve(puzzle, {
  ...options,
  onProgress: ({ lower_bound }) => lower_bound + 1,
});
const either: Cube | Board = await read(await write(puzzle), { kind: "tiles", size: "4x4" });
export const used: [Status, Move[], string, unknown] = [
  answer.status,
  answer.moves,
  either.kind,
  close,
];
const parked: Board = {
  kind: "tiles",
  rows: 2,
  cols: 2,
  start: [1, 2, "=", 0],
  goal: ["?", 2, "=", 0],
};
export const ways: ("U" | "D" | "L" | "R")[] | undefined = (await solve(parked)).slides;
export const repairsOf = (error: unknown) =>
  error instanceof PuzzleError && error.repairs[0]?.state;
export const freed: number | undefined = (await deleteStored(await listStored()))[0]?.bytes;

// @ts-expect-error
await deleteStored();
// @ts-expect-error
await solve(7);
// @ts-expect-error
await solve("R", { tables: "enormous" });
// @ts-expect-error
await solve("R", { within: true });
// @ts-expect-error
await scramble("sudoku");
// @ts-expect-error
answer.length.toFixed();
