/** The puzzles' rules over again, sharing nothing with the page. A position is 54 letters, or `1 2/3 0`. */

import { SOLVED_CUBE } from "./fixtures";

type Vector = number[];

/** Each face's outward, rightward and downward directions, with x to the right, y up and z in front. */
const FRAMES: Record<string, Vector[]> = Object.fromEntries(
  Object.entries({ U: "RF", R: "BD", F: "RD", D: "RB", L: "FD", B: "LD" }).map(([face, ways]) => [
    face,
    [face, ...ways].map((to) =>
      ["LR", "DU", "BF"].map((ends) => +(to === ends[1]) - +(to === ends[0])),
    ),
  ]),
);

/** The middle of each sticker, on a cube of side 6. */
const PLACES = Object.values(FRAMES).flatMap(([out, right, down]) =>
  [-2, 0, 2].flatMap((row) =>
    [-2, 0, 2].map((col) =>
      out.map((_, axis) => 3 * out[axis] + col * right[axis] + row * down[axis]),
    ),
  ),
);
const STICKER_AT = new Map(PLACES.map((place, sticker) => [`${place}`, sticker]));

function clockwise(stickers: string, face: string): string {
  const [out] = FRAMES[face];
  return PLACES.map((place, sticker) => {
    const height = place.reduce((sum, part, axis) => sum + part * out[axis], 0);
    // Where it came from: a quarter turn anticlockwise about `out`.
    const from = place.map((_, axis) => {
      const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
      return height * out[axis] + out[next] * place[last] - out[last] * place[next];
    });
    return stickers[height > 0 ? STICKER_AT.get(`${from}`) : sticker];
  }).join("");
}

export const isBoard = (position: string) => position.includes("/");
export const cellsOf = (position: string) => position.split(isBoard(position) ? /[ /]/ : "");

/** The tiles next to the blank. */
export function slidable(board: string): string[] {
  const rows = board.split("/").map((row) => row.split(" "));
  const row = rows.findIndex((tiles) => tiles.includes("0"));
  const col = rows[row].indexOf("0");
  return [
    rows[row - 1]?.[col],
    rows[row + 1]?.[col],
    rows[row][col - 1],
    rows[row][col + 1],
  ].filter(Boolean);
}

function afterOne(position: string, move: string): string {
  if (isBoard(position)) {
    if (!slidable(position).includes(move)) throw new Error(`${move} cannot slide in ${position}`);
    return position.replace(/\d+/g, (tile) => ({ 0: move, [move]: "0" })[tile] ?? tile);
  }
  return [...move[0].repeat({ "": 1, 2: 2, "'": 3 }[move.slice(1)])].reduce(clockwise, position);
}

export function afterMoves(position: string, moves: string[]): string {
  return moves.reduce(afterOne, position);
}

/** A slide is its own inverse, and so is a half turn. */
export function inverse(moves: string[]): string[] {
  return moves.toReversed().map((move) => move.replace(/(?<=[A-Z])'?$/, (end) => (end ? "" : "'")));
}

export const scrambled = (moves: string) => afterMoves(SOLVED_CUBE, moves.split(" "));

export function solvedBoard(rows: number, cols: number): string {
  const tile = (row: number, col: number) => (row * cols + col + 1) % (rows * cols);
  const line = (_, row: number) =>
    Array.from({ length: cols }, (_, col) => tile(row, col)).join(" ");
  return Array.from({ length: rows }, line).join("/");
}

export function usualGoal(position: string): string {
  const rows = position.split("/").length;
  return isBoard(position) ? solvedBoard(rows, cellsOf(position).length / rows) : SOLVED_CUBE;
}

export function linkTo(position: string, moves: string[] = []): string {
  const [puzzle, written] = isBoard(position)
    ? [`#slide?start=${position.replaceAll(" ", ",")}`, moves.join()]
    : [
        `#cube?state=${position}`,
        moves.map((move) => move.replace("'", "3").padEnd(2, "1")).join(""),
      ];
  return written ? `${puzzle}&moves=${written}` : puzzle;
}

export type Pick = <T>(choices: readonly T[]) => T;

/** The same choices for the same seed. */
export function picker(seed: number): Pick {
  let state = Math.imul(seed, 0x9e3779b9);
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

/** A board that slides have stirred, and the way back. */
export function stirred(side: number, slides: number): { board: string; solution: string[] } {
  const pick = picker(1);
  let board = solvedBoard(side, side);
  const solution: string[] = [];
  while (solution.length < slides) {
    solution.unshift(pick(slidable(board).filter((tile) => tile !== solution[0])));
    board = afterOne(board, solution[0]);
  }
  return { board, solution };
}
