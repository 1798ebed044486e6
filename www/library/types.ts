// The package's public types. They are promised for ever, so they are written out here and do not follow the engine's.

export interface Cube {
  kind: "cube";
  /** 54 face letters in Kociemba's URFDLB order, with `?` on any piece that a partial goal can do without. */
  start: string;
  /**
   * 54 face letters, with `-` for a sticker that does not matter, or a stage of a solve: `cross`, `xcross`, `f2l`, `oll`,
   * `eo`, `eoline`, `dr`, `htr` or `first-block`. `cross:U` is on another face, and `cross:any` on the nearest.
   */
  goal: string;
}

/** A 2×2×2. `start` and `goal` are each 24 letters, four a face in URFDLB order. The letters only name its six colours. */
export interface PocketCube {
  kind: "pocket";
  start: string;
  goal: string;
}

/** A tile's number, 0 for the blank, `"="` for a cell that is not there, or in a goal `"?"` for any tile or the blank. */
export type Cell = number | "=" | "?";

/** `start` and `goal` list the cells row by row. Tiles with one number are identical, if the goal has the same tiles. */
export interface Board {
  kind: "tiles";
  rows: number;
  cols: number;
  start: Cell[];
  goal: Cell[];
}

/** Plain data, which can be stored as JSON or written by hand. */
export type Puzzle = Cube | PocketCube | Board;

/** A face turn such as `"R'"`, a slice turn such as `"M2"`, a wide turn such as `"Rw"` or `"r"`, or the number of the tile that slides. */
export type Move = string | number;

/** The way that a tile goes. */
export type Slide = "U" | "D" | "L" | "R";

/** A board's rows and columns, such as `"3x4"`. */
export type Size = `${number}x${number}`;

/** What `scramble` can make: a cube, or a board of that size. */
export type PuzzleName = "cube" | "2x2x2" | Size;

export interface ReadOptions {
  /** Without it, the text decides. */
  kind?: "cube" | "pocket" | "tiles" | undefined;
  /** The shape of a flat list of tiles that is not square, or the size of a cube. */
  size?: Size | "2x2x2" | "3x3x3" | undefined;
  /**
   * Another puzzle's text. For a cube also a pattern, a stage such as `"f2l"` or `"white cross"`, or stickers with `-` for
   * those that do not matter. For tiles also `"blank-last"` (the default), `"blank-first"` or `"snail"`.
   */
  goal?: string | undefined;
}

export interface ScrambleOptions {
  /** A whole number from 0. The same seed gives the same puzzle. */
  seed?: number | undefined;
  /** Draw one whose shortest solution is proven to have this many moves. One that is out of reach is a `PuzzleError`. */
  distance?: number | undefined;
  /** What the distance counts. */
  metric?: Metric | undefined;
}

/** A text's puzzle, and how it was found. */
export interface Reading {
  puzzle: Puzzle;
  /** The form that the text was taken to have, such as `"colour net"`. */
  read_as: string;
  /** Sentences for the user: another legal reading, or a line that was skipped. */
  remarks: string[];
  /** The metric that a link named. A puzzle does not hold it, so pass it to `solve`. */
  metric?: Metric;
  /** The only turns that a link allows. Pass them to `solve` too. */
  moves?: string;
  /** Present if a link makes U turns free. */
  auf?: true;
}

export type Method =
  | "auto"
  | "quick"
  | "korf"
  | "bfs"
  | "bidirectional"
  | "dfs"
  | "iddfs"
  | "astar"
  | "ida"
  | "greedy";

/**
 * - `face`: any turn of a cube's face is one move.
 * - `quarter`: a half turn is two.
 * - `slice`: M, E and S are one each too, and later moves name faces as the cube is then held.
 * - `single`: each tile slid is one move. For a cube it means `face`.
 * - `multi`: tiles that are pushed together are one.
 */
export type Metric = "face" | "quarter" | "slice" | "single" | "multi";

export type Heuristic =
  "misplaced" | "manhattan" | "linear-conflict" | "walking-distance" | "patterns" | "korf";

export interface SolveOptions extends ReadOptions {
  /** Aborting resolves the search at once, with its best answer so far. */
  signal?: AbortSignal | undefined;
  /** Hears of each shorter answer, and otherwise about ten times a second. */
  onProgress?: ((answer: Answer) => void) | undefined;
  /** Seconds, leaving out the building of tables. The default is none, but 1 for `"quick"` and 10 above 16 cells or in a move set as large as five faces. */
  timeLimit?: number | undefined;
  /** `"auto"` (the default) answers and proves; `"quick"` only answers. The rest are Korf's and the textbook searches. */
  method?: Method | undefined;
  /** For `"astar"`, `"ida"`, `"greedy"` and `"korf"`. The default is `"manhattan"` for tiles and `"korf"` for the cube. */
  heuristic?: Heuristic | undefined;
  /** The W in f = g + W × h, from 1 to 1000, for `"astar"` (which it makes the default) and `"ida"`. The answer is at most W times the shortest. */
  weight?: number | undefined;
  /** Stop at the first answer of at most this many moves, proven or not. */
  enough?: number | undefined;
  /** The megabytes that a search which stores states may fill. The default is 512. */
  memoryCap?: number | undefined;
  /** Use Korf's tables as filled only to this depth. */
  maxDepth?: number | undefined;
  /** Larger tables prove some boards faster, and are built on the device. The default is the largest at hand. */
  tables?: "starter" | "standard" | "large" | "huge" | undefined;
  /** The default is every core. A page that is not cross-origin isolated always has one. */
  threads?: number | undefined;
  /** What counts as one move. The default is the one that a link names, or else `"face"` or `"single"`. */
  metric?: Metric | undefined;
  /**
   * The only turns of a cube to use, as `"R U F2"` or `["R", "U", "F2"]`: faces, wide turns, M, E and S. `R` allows R, R2 and R',
   * and `F2` only F2. The default is those that a link names, or else all that the metric counts.
   */
  moves?: string | readonly string[] | undefined;
  /** A cube's U turn before the other moves, and one after them, are in the answer's `moves` but not in its `length`. */
  auf?: boolean | undefined;
  /** List every shortest solution, up to 10,000. */
  all?: boolean | undefined;
  /** As `all`, and also every solution up to this many moves longer that is not a shorter one with moves added. */
  within?: number | undefined;
  /** Solve an impossible puzzle but for a twist, a flip or a swap. */
  nearest?: boolean | undefined;
  /** Neither go on from a saved search nor save this one. */
  afresh?: boolean | undefined;
  /** Add the position after each move to the answer. */
  steps?: boolean | undefined;
}

/**
 * - `optimal`: the moves are proven shortest.
 * - `unproven`: the moves reach the goal, but shorter ones may exist.
 * - `unsolvable`: the pieces are real, but no allowed moves reach the goal.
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
  /** Face turns, with slice and wide turns where the rules allow them; or the tile of each single slide. Empty when there is no solution. */
  moves: Move[];
  /** For a board: for each of `moves`, the way that the tile goes. It tells identical tiles apart. */
  slides?: Slide[];
  /** With `steps`, the position after each of `moves`, as text. */
  steps?: string[];
  /** The same for each of `solutions`. */
  solution_steps?: string[][];
  /** Nodes generated. */
  nodes: number;
  /** The keys that a cube's joins have visited. Eight of them count as a node. */
  visits?: number;
  /** The time spent searching. */
  seconds: number;
  /** With `all` or `within`, the solutions, shortest first. On a board with identical tiles, each is a list of slides. */
  solutions?: Move[][];
  /** With `all` or `within`, whether none is missing. */
  has_every_solution?: boolean;
  /** With `nearest`, the two tiles that stay exchanged. */
  swapped?: [number, number];
  /** With `nearest`, what the moves leave wrong, as a sentence. */
  left_to_do?: string;
  /** From a textbook search. */
  statistics?: Statistics;
  /** For a puzzle that was given as text, the form that it was taken to have. */
  read_as?: string;
  /** What cut the search short, if anything did. `interrupt` is the `signal`. */
  stopped_by?: "time-limit" | "interrupt" | "memory-cap" | "out-of-memory" | "failure";
  /** Why there is no solution, or why the search was cut short. */
  message?: string;
  /** Likely corrections of an impossible puzzle, best first. */
  repairs?: Repair[];
  /** Sentences for the user: another reading of the text, or a table that could not be had. */
  remarks?: string[];
}

export interface Statistics {
  generated: number;
  expanded: number;
  /** The most that the frontier, the path and the visited set have held at once. */
  peak_bytes: number;
  visited_bytes: number;
  /** One for each bound of iterative deepening or IDA*. */
  iterations: { bound: number; generated: number; expanded: number }[];
}

export interface Repair {
  /** The corrected puzzle, as text. */
  state: string;
  /** What to change, as a sentence. */
  message: string;
}

/** A table or a saved proof. */
export interface StoredName {
  kind: "table" | "proof";
  /** A table's name, such as `"cube-face-7"`, or the digest of a proof's puzzle and rules. */
  name: string;
}

export interface Stored extends StoredName {
  bytes: number;
  /** `disk` is the origin's storage. `memory` lasts until the page or the process ends, and is all that Node has. */
  place: "disk" | "memory";
}

/** `inverse`: their moves are made on the inverse (NISS), and undone at the end of the solution. */
export type Parentheses = "groups" | "inverse";

export interface ReviewOptions extends ReadOptions {
  /** The solve, with any rotations and comments. The default is the one in the puzzle's text or link. */
  solution?: string | undefined;
  /** The default is whichever reaches the goal. */
  parentheses?: Parentheses | undefined;
  /** This and `moves` are as for `solve`. */
  metric?: Metric | undefined;
  moves?: string | undefined;
  /** Seconds for each position. The default is 1. */
  timeLimit?: number | undefined;
  threads?: number | undefined;
  /** Aborting resolves the review at once, with its bounds so far. */
  signal?: AbortSignal | undefined;
  /** Hears of the review after each search. */
  onProgress?: ((review: Review) => void) | undefined;
}

/** A number of moves, as far as it is known. */
export interface Range {
  lower: number;
  upper: number | null;
  is_exact: boolean;
  /** No allowed moves reach the goal. */
  is_out_of_reach: boolean;
}

/** How a solve compares with the fewest moves. The fields are those of the command line's JSON. */
export interface Review {
  /** What its moves cost, as they are written. */
  length: number;
  is_solved: boolean;
  /** Whether it is a solution that is proven shortest. */
  is_shortest: boolean;
  /** The distance to the goal before any move. */
  start: Range;
  /** The best solution found. */
  best: string | null;
  /** Each move and rotation, with repeats written out. */
  steps: ReviewStep[];
  /** Each line that has a move. */
  stages: ReviewStage[];
  /** How parentheses were read, if they could mean either. */
  parentheses: Parentheses | null;
  /** That is in doubt unless it alone reaches the goal. */
  is_in_doubt: boolean;
  /** With moves on the inverse, the solve on the normal cube, less whatever then cancels. */
  written_out: string | null;
  /** Sentences on how the text was read. */
  remarks: string[];
}

export interface ReviewStep {
  written: string;
  /** From 1. */
  line: number;
  is_inverse: boolean;
  cost: number;
  /** The distance to the goal after it. */
  distance: Range;
  /** Its cost, less how much nearer it came. Null where the rules do not allow it, or put the goal out of reach. */
  lost: Range | null;
  /** `free` is a rotation, and `outside` a move that the rules do not allow. */
  verdict: "best" | "wasted" | "unknown" | "free" | "outside";
  /** The best way found from there, named for the puzzle as it is then held. */
  finish: string | null;
}

export interface ReviewStage extends Pick<ReviewStep, "line" | "cost" | "distance" | "lost"> {
  /** Its comment or its label. */
  name: string | null;
  /** How many steps have been made by its end. */
  end: number;
}
