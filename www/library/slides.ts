// A board's answer, as the command line's JSON has it.
import type { Rules } from "../src/engine/rules";
import type { Answer, Board, Move, Slide } from "./types.js";

/** The engine writes the slide of a tile that has a twin like `"1R"`. Here a number and its way are kept apart. */
export function withSlides(rules: Rules, board: Board, answer: Answer): Answer {
  const ways = (moves: Move[]) =>
    moves.length === 0 ? [] : (rules.moveWords(board, moves, "tile-moves") as Slide[]);
  const tiles = board.start.filter((cell) => typeof cell === "number");
  const solutions = new Set(tiles).size < tiles.length && answer.solutions?.map(ways);
  return {
    ...answer,
    moves: answer.moves.map((move) => Number.parseInt(`${move}`, 10)),
    slides: ways(answer.moves),
    ...(solutions && { solutions }),
  };
}
