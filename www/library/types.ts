// The package's public types. They are promised for ever, so they are written out here and do not follow the engine's.

/** `start` and `goal` are each 54 face letters in Kociemba's URFDLB order. */
export interface Cube {
  kind: "cube";
  start: string;
  goal: string;
}

/** `start` and `goal` list the tiles row by row, with 0 for the blank. */
export interface Board {
  kind: "tiles";
  rows: number;
  cols: number;
  start: number[];
  goal: number[];
}

/** Plain data, which can be stored as JSON or written by hand. */
export type Puzzle = Cube | Board;

/** A face turn such as `"R'"`, or the number of the tile that slides. */
export type Move = string | number;

/** A board's rows and columns, such as `"3x4"`. */
export type Size = `${number}x${number}`;

export interface ReadOptions {
  /** Without it, the text decides. */
  kind?: "cube" | "tiles" | undefined;
  /** The shape of a flat list of tiles that is not square. */
  size?: Size | undefined;
  /** Another puzzle's text; for tiles also `"blank-last"` (the default), `"blank-first"` or `"snail"`. */
  goal?: string | undefined;
}

export interface ScrambleOptions {
  /** A whole number from 0. The same seed gives the same puzzle. */
  seed?: number | undefined;
}

export interface SolveOptions extends ReadOptions {
  /** Aborting resolves the search at once, with its best answer so far. */
  signal?: AbortSignal | undefined;
  /** Hears of each shorter answer, and otherwise about ten times a second. */
  onProgress?: ((answer: Answer) => void) | undefined;
  /** Seconds, leaving out the building of tables. The default is none, but 1 for `"quick"` and 10 above 16 cells. */
  timeLimit?: number | undefined;
  /** `"auto"` (the default) answers and proves; `"quick"` only answers. */
  method?: "auto" | "quick" | undefined;
  /** Larger tables prove faster, and are built on the device. The default is the largest at hand. */
  tables?: "starter" | "standard" | "large" | "huge" | undefined;
  /** The default is every core. A page that is not cross-origin isolated always has one. */
  threads?: number | undefined;
  /** `"multi"` counts tiles that are pushed together as one move. */
  metric?: "single" | "multi" | undefined;
  /** List every shortest solution, up to 10,000. */
  all?: boolean | undefined;
  /** Solve an impossible board but for two tiles. */
  nearest?: boolean | undefined;
}

/**
 * - `optimal`: the moves are proven shortest.
 * - `unproven`: the moves reach the goal, but shorter ones may exist.
 * - `unsolvable`: the pieces are real, but no moves reach the goal.
 * - `invalid`: the text is unreadable, or not a real puzzle.
 * - `stopped`: there is no solution yet, though the lower bound holds.
 */
export type Status = "optimal" | "unproven" | "unsolvable" | "invalid" | "stopped";

/** The best solution so far, and how much shorter one could be. The fields are those of the command line's JSON. */
export interface Answer {
  status: Status;
  /** Moves in the chosen metric; -1 when unsolvable, and absent when invalid or stopped. */
  length?: number;
  /** No solution is shorter. It equals `length` exactly when the status is `optimal`. */
  lower_bound: number;
  /** Face turns, or the tile of each single slide. Empty when there is no solution. */
  moves: Move[];
  /** Nodes generated. */
  nodes: number;
  /** The time spent searching. */
  seconds: number;
  /** With `all`, the shortest solutions. */
  solutions?: Move[][];
  /** With `all`, whether none is missing. */
  has_every_solution?: boolean;
  /** With `nearest`, the two tiles that stay exchanged. */
  swapped?: [number, number];
  /** Why there is no solution, or why the search could not go on. */
  message?: string;
  /** Likely corrections of an impossible puzzle, best first. */
  repairs?: Repair[];
  /** Sentences for the user: another reading of the text, or a table that could not be had. */
  remarks?: string[];
}

export interface Repair {
  /** The corrected puzzle, as text. */
  state: string;
  /** What to change, as a sentence. */
  message: string;
}
