// The one place in the package that tells the puzzles apart.
import type { Draft, ReadOptions } from "../src/engine/messages";
import type { Rules } from "../src/engine/rules";
import { isWhole, type Rule, shapeOf } from "./expectations";
import { withSlides } from "./slides";
import type { Answer, Puzzle } from "./types.js";

interface Arguments<P> {
  /** What each field of a puzzle must be. */
  fields: Record<Exclude<keyof P, "kind">, Rule>;
  /** What `scramble` takes for it. */
  name: Rule;
  /** One at its goal, by a name that is accepted. */
  solved(rules: Rules, name: string): Draft;
  /** Its answer, where that is not the engine's as it stands. */
  answer?(rules: Rules, puzzle: P, answer: Answer): Answer;
}

const STICKERS: Rule = [
  "54 of the letters U, R, F, D, L and B, or ?",
  (value) => typeof value === "string" && /^[URFDLB?]{54}$/.test(value),
];
const STAGE = "(cross|xcross|f2l|oll|eo|eoline|dr|htr|first-block)(:([URFDLB]|any))?";
const GOAL_TEXT = new RegExp(`^([URFDLB?-]{54}|${STAGE})$`);
const GOAL: Rule = [
  '54 of the letters U, R, F, D, L and B, or -, or a stage such as "cross" or "f2l:U"',
  (value) => typeof value === "string" && GOAL_TEXT.test(value.replace(/\/[URFDLB]{2}$/, "")),
];
const POCKET_STICKERS: Rule = [
  "24 of the letters U, R, F, D, L and B",
  (value) => typeof value === "string" && /^[URFDLB]{24}$/.test(value),
];
const TILES: Rule = [
  'a list of tiles, from 0 to 255, or "=" or "?"',
  (value) =>
    Array.isArray(value) &&
    Array.from(value).every((tile) => isWhole(tile, 0, 255) || tile === "=" || tile === "?"),
];
const EXTENT: Rule = ["a whole number from 2 to 16", (value) => isWhole(value, 2, 16)];

export const PUZZLES: { [P in Puzzle as P["kind"]]: Arguments<P> } = {
  cube: {
    fields: { start: STICKERS, goal: GOAL },
    name: ['"cube"', (value) => value === "cube"],
    solved: (rules) => rules.solvedCube(),
  },
  pocket: {
    fields: { start: POCKET_STICKERS, goal: POCKET_STICKERS },
    name: ['"2x2x2"', (value) => value === "2x2x2"],
    solved: (rules) => rules.solvedPocket(),
  },
  tiles: {
    fields: { rows: EXTENT, cols: EXTENT, start: TILES, goal: TILES },
    name: ['a size such as "4x4"', (value) => shapeOf(value) !== undefined],
    solved: (rules, size) => rules.solvedTiles(...(shapeOf(size) as [number, number])),
    answer: withSlides,
  },
};

export function answerFor(rules: Rules, puzzle: Puzzle | null, answer: Answer): Answer {
  const own = puzzle && (PUZZLES[puzzle.kind] as Arguments<Puzzle>);
  return (puzzle && own?.answer?.(rules, puzzle, answer)) ?? answer;
}

/** What the option `size` tells the reader. */
export function sized(size: unknown): Pick<ReadOptions, "kind" | "size"> {
  const layers = ["2x2x2", "3x3x3"].indexOf(size as string) + 2;
  return layers < 2 ? { size: shapeOf(size) } : { kind: "cube", size: [layers, layers] };
}

export const KINDS = Object.keys(PUZZLES) as Puzzle["kind"][];
