// Checks what callers pass, since JavaScript has no compiler to do it. Each mistake is a TypeError that names its cause.
import type { Draft } from "../src/engine/messages";
import type { Rules } from "../src/engine/rules";
import { isWhole, type Rule } from "./expectations";
import { KINDS, PUZZLES, sized } from "./puzzles";
import type {
  Puzzle,
  ReadOptions,
  ReviewOptions,
  ScrambleOptions,
  SolveOptions,
  StoredName,
} from "./types.js";

type Expected<Options> = Record<keyof Options, Rule>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function oneOf(...choices: unknown[]): Rule {
  return [`one of ${choices.map(shown).join(", ")}`, (value) => choices.includes(value)];
}

const MOVES: Rule = ["a whole number of moves from 0", (value) => isWhole(value, 0, 2 ** 32 - 1)];
const METRIC = oneOf("face", "quarter", "slice", "single", "multi");

export const READ: Expected<ReadOptions> = {
  kind: oneOf(...KINDS),
  size: ['rows and columns, such as "3x4"', (value) => sized(value).size !== undefined],
  goal: ["a puzzle's text or a goal's name", (value) => typeof value === "string"],
};

export const SCRAMBLE: Expected<ScrambleOptions> = {
  seed: ["a whole number from 0", (value) => isWhole(value, 0)],
  distance: MOVES,
  metric: METRIC,
};

export const SOLVE: Expected<SolveOptions> = {
  ...READ,
  signal: ["an AbortSignal", (value) => isObject(value) && "aborted" in value],
  onProgress: ["a function", (value) => typeof value === "function"],
  timeLimit: ["0 seconds or more", (value) => typeof value === "number" && value >= 0],
  method: oneOf(
    "auto",
    "quick",
    "korf",
    "bfs",
    "bidirectional",
    "dfs",
    "iddfs",
    "astar",
    "ida",
    "greedy",
  ),
  heuristic: oneOf(
    "misplaced",
    "manhattan",
    "linear-conflict",
    "walking-distance",
    "patterns",
    "korf",
  ),
  weight: [
    "a number from 1 to 1000",
    (value) => typeof value === "number" && value >= 1 && value <= 1000,
  ],
  enough: MOVES,
  memoryCap: ["a whole number from 1 to 1024", (value) => isWhole(value, 1, 1024)],
  maxDepth: ["a whole number from 0 to 255", (value) => isWhole(value, 0, 255)],
  tables: oneOf("starter", "standard", "large", "huge"),
  threads: ["a whole number from 1", (value) => isWhole(value, 1)],
  metric: METRIC,
  moves: [
    'turns such as "R U F2", or a list of them',
    (value) =>
      Array.from(Array.isArray(value) ? value : [value]).every((it) => typeof it === "string"),
  ],
  auf: oneOf(true, false),
  all: oneOf(true, false),
  within: MOVES,
  nearest: oneOf(true, false),
  afresh: oneOf(true, false),
  steps: oneOf(true, false),
};

export const REVIEW: Expected<ReviewOptions> = {
  ...READ,
  solution: ["a text", (value) => typeof value === "string"],
  parentheses: oneOf("groups", "inverse"),
  metric: SOLVE.metric,
  moves: ['turns such as "R U F2"', (value) => typeof value === "string"],
  timeLimit: SOLVE.timeLimit,
  threads: SOLVE.threads,
  signal: SOLVE.signal,
  onProgress: SOLVE.onProgress,
};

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
  const kind = isObject(value) && KINDS.find((kind) => kind === value.kind);
  if (!kind)
    throw new TypeError(
      `Expected a puzzle of kind ${either(KINDS.map(shown))}, not ${shown(value)}.`,
    );
  const fields = Object.entries(PUZZLES[kind].fields).map(([name, rule]) => {
    const field = value[name];
    check(`The puzzle's ${name}`, field, rule);
    return [name, Array.isArray(field) ? [...field] : field];
  });
  return { kind, ...Object.fromEntries(fields) };
}

/** A copy, as a puzzle is. Nothing stands for everything, so that a slip deletes nothing. */
export function storedNamesOf(value: unknown): StoredName[] {
  if (!Array.isArray(value))
    throw new TypeError(`Expected "all" or a list from listStored, not ${shown(value)}.`);
  return Array.from(value, (item) => {
    check("Each item", item, ["one that listStored gave", isObject]);
    check("An item's kind", item.kind, oneOf("table", "proof"));
    check("An item's name", item.name, ["a string", (name) => typeof name === "string"]);
    return { kind: item.kind, name: item.name };
  });
}

/** How to make the solved puzzle that a name stands for, once the rules have loaded. */
export function solvedBy(name: string): (rules: Rules) => Draft {
  const puzzles = Object.values(PUZZLES);
  const named = puzzles.find(({ name: [, accepts] }) => accepts(name));
  if (named) return (rules) => named.solved(rules, name);
  throw new TypeError(
    `Expected ${either(puzzles.map(({ name }) => name[0]))}, not ${shown(name)}.`,
  );
}

function either(choices: string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);
}
