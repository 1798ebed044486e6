// Checks what callers pass, since JavaScript has no compiler to do it. Each mistake is a TypeError that names its cause.
import type { Puzzle, ReadOptions, ScrambleOptions, SolveOptions } from "./types.js";

type Rule = [expected: string, accepts: (value: unknown) => boolean];
type Rules<Options> = Record<keyof Options, Rule>;

const isWhole = (value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function oneOf(...choices: unknown[]): Rule {
  return [`one of ${choices.map(shown).join(", ")}`, (value) => choices.includes(value)];
}

/** The rows and columns of a size such as `3x4`. The rules say which of them exist. */
export function shapeOf(size: unknown): [rows: number, cols: number] | undefined {
  const match = typeof size === "string" ? /^(\d{1,3})x(\d{1,3})$/.exec(size) : null;
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

export const READ: Rules<ReadOptions> = {
  kind: oneOf("cube", "tiles"),
  size: ['rows and columns, such as "3x4"', (value) => shapeOf(value) !== undefined],
  goal: ["a puzzle's text or a goal's name", (value) => typeof value === "string"],
};

export const SCRAMBLE: Rules<ScrambleOptions> = {
  seed: ["a whole number from 0", (value) => isWhole(value, 0)],
};

export const SOLVE: Rules<SolveOptions> = {
  ...READ,
  signal: ["an AbortSignal", (value) => isObject(value) && "aborted" in value],
  onProgress: ["a function", (value) => typeof value === "function"],
  timeLimit: ["0 seconds or more", (value) => typeof value === "number" && value >= 0],
  method: oneOf("auto", "quick", "korf", "bfs", "bidirectional", "dfs", "iddfs", "astar", "ida"),
  heuristic: oneOf(
    "misplaced",
    "manhattan",
    "linear-conflict",
    "walking-distance",
    "patterns",
    "korf",
  ),
  memoryCap: ["a whole number from 1 to 1024", (value) => isWhole(value, 1, 1024)],
  maxDepth: ["a whole number from 0 to 255", (value) => isWhole(value, 0, 255)],
  tables: oneOf("starter", "standard", "large", "huge"),
  threads: ["a whole number from 1", (value) => isWhole(value, 1)],
  metric: oneOf("single", "multi"),
  all: oneOf(true, false),
  nearest: oneOf(true, false),
  afresh: oneOf(true, false),
};

const CUBE_SIDE: Rule = [
  "54 of the letters U, R, F, D, L and B",
  (value) => typeof value === "string" && /^[URFDLB]{54}$/.test(value),
];
const BOARD_SIDE: Rule = [
  "a list of tiles, from 0 to 255",
  (value) => Array.isArray(value) && Array.from(value).every((tile) => isWhole(tile, 0, 255)),
];
const EXTENT: Rule = ["a whole number from 2 to 16", (value) => isWhole(value, 2, 16)];

export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (value instanceof Promise) return "a promise (is an await missing?)";
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "this list";
  return isObject(value) ? "this object" : String(value);
}

function check(what: string, value: unknown, [expected, accepts]: Rule): void {
  if (!accepts(value)) throw new TypeError(`${what} must be ${expected}, not ${shown(value)}.`);
}

/** A misspelt option is refused, or a search that was meant to be limited would run for hours. */
export function checkOptions(options: unknown, rules: Record<string, Rule>): void {
  check("The options", options, ["an object", isObject]);
  for (const [name, value] of Object.entries(options as object)) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) {
      const names = Object.keys(rules).join(", ");
      throw new TypeError(`There is no option ${shown(name)}. The options are ${names}.`);
    }
    if (value !== undefined) check(`The option ${name}`, value, rule);
  }
}

export function isText(input: unknown): input is string | Uint8Array {
  return typeof input === "string" || input instanceof Uint8Array;
}

/** A copy, so that the caller may change the puzzle while its search waits. Only its form is checked here. */
export function puzzleOf(value: unknown): Puzzle {
  if (!isObject(value) || (value.kind !== "cube" && value.kind !== "tiles"))
    throw new TypeError(`Expected a puzzle of kind "cube" or "tiles", not ${shown(value)}.`);
  const fields =
    value.kind === "cube"
      ? { start: CUBE_SIDE, goal: CUBE_SIDE }
      : { rows: EXTENT, cols: EXTENT, start: BOARD_SIDE, goal: BOARD_SIDE };
  for (const [name, rule] of Object.entries(fields))
    check(`The puzzle's ${name}`, value[name], rule);
  const puzzle = value as unknown as Puzzle;
  if (puzzle.kind === "cube") return { kind: "cube", start: puzzle.start, goal: puzzle.goal };
  const { kind, rows, cols, start, goal } = puzzle;
  return { kind, rows, cols, start: [...start], goal: [...goal] };
}
