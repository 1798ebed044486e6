// The npm package: a small, lasting face on the page's engine.
import type { Result } from "../src/engine";
import type { Fault, Reading as FullReading } from "../src/engine/messages";
import { loadReader, loadRules, type Rules, RulesError } from "../src/engine/rules";
import {
  checkOptions,
  isText,
  puzzleOf,
  READ,
  REVIEW,
  SCRAMBLE,
  SOLVE,
  shown,
  solvedBy,
  storedNamesOf,
} from "./arguments";
import { scrambledTo } from "./distance";
import { answerFor, sized } from "./puzzles";
import { reviewed } from "./review";
import { closeAfterSearches, searchInTurn } from "./searches";
import { withSteps } from "./steps";
import { everythingStored, removeStored } from "./storage";
import type {
  Answer,
  Board,
  Puzzle,
  PuzzleName,
  Reading,
  ReadOptions,
  Repair,
  Review,
  ReviewOptions,
  ScrambleOptions,
  SolveOptions,
  Stored,
  StoredName,
} from "./types.js";

export type * from "./types.js";

/** A text or a puzzle that cannot be solved. The message says why, in a sentence for the user. */
export class PuzzleError extends Error {
  override readonly name: string = "PuzzleError";
  readonly status: "invalid" | "unsolvable";
  /** Likely corrections, best first. */
  readonly repairs: Repair[];

  constructor(message: string, status: "invalid" | "unsolvable", repairs: Repair[] = []) {
    super(message);
    this.status = status;
    this.repairs = repairs;
  }
}

/**
 * Finds the fewest moves, and proves it. A hard puzzle takes long to prove, so give it a `timeLimit` or a `signal`.
 *
 * It resolves whatever the puzzle, so look at the answer's `status`. It rejects for a mistake in the call, with a
 * TypeError, and if `onProgress` throws. Searches take turns, since each uses every core.
 *
 * @example
 * const { status, moves } = await solve("F U' B' D'"); // "optimal", ["D", "B", "U", "F'"]
 */
export async function solve(
  puzzle: Puzzle | string | Uint8Array,
  options: SolveOptions = {},
): Promise<Answer> {
  checkOptions(options, SOLVE);
  const { kind, size, goal, moves, timeLimit, memoryCap, maxDepth, onProgress, steps, ...search } =
    options;
  if (!isText(puzzle) && (kind ?? size ?? goal) !== undefined)
    throw new TypeError("The options kind, size and goal are for text. A puzzle has its own.");
  const found = await (isText(puzzle) ? readText(puzzle, options) : readPuzzle(puzzleOf(puzzle)));
  const { draft, fault } = found;
  const loaded = await rules();
  const told = (result: Result) => {
    const answer = answerOf(result, found);
    return answerFor(
      loaded,
      draft as Puzzle | null,
      steps ? withSteps(loaded, draft, answer) : answer,
    );
  };
  if (search.weight !== undefined) search.method ??= "astar";
  search.metric ??= found.metric ?? undefined;
  if (fault && !(search.nearest && fault.status === "unsolvable")) return told(refusalOf(fault));
  const result = await searchInTurn(draft as Puzzle, {
    moves: (typeof moves === "string" ? moves : moves?.join(" ")) ?? found.only,
    auf: found.auf,
    ...Object.fromEntries(Object.entries(search).filter(([, value]) => value !== undefined)),
    time_limit: timeLimit,
    memory_cap: memoryCap && memoryCap * 1e6,
    max_depth: maxDepth,
    onProgress: onProgress && ((progress) => onProgress(told(progress))),
  });
  // The puzzle is real, so it is the options that do not suit it.
  if (result.status === "invalid") throw new TypeError(result.message);
  return told(result);
}

/**
 * Reads either puzzle from text or a file's bytes: a scramble, stickers, a net, rows of tiles, a link and more.
 * Rejects with a PuzzleError unless it can be solved.
 *
 * @example
 * await read("1 2/0 3"); // { kind: "tiles", rows: 2, cols: 2, start: [1, 2, 0, 3], goal: [1, 2, 3, 0] }
 */
export async function read(
  text: string | Uint8Array,
  options: ReadOptions & Pick<Board, "kind">,
): Promise<Board>;
/** The puzzle in a text or a file's bytes, which may be of any kind. Rejects with a `PuzzleError` unless it can be solved. */
export async function read(text: string | Uint8Array, options?: ReadOptions): Promise<Puzzle>;
export async function read(text: string | Uint8Array, options: ReadOptions = {}): Promise<Puzzle> {
  return (await reading(text, options)).puzzle;
}

/**
 * As `read`, and says how the text was taken, so that a guess can be shown to whoever wrote it.
 *
 * @example
 * const { puzzle, read_as, remarks } = await reading("R1 B2"); // a remark names the colour moves
 */
export async function reading(
  text: string | Uint8Array,
  options: ReadOptions = {},
): Promise<Reading> {
  if (!isText(text)) throw new TypeError(`Expected a string or a Uint8Array, not ${shown(text)}.`);
  checkOptions(options, READ);
  const { draft, fault, read_as, remarks, metric, only, auf } = await readText(text, options);
  if (fault) throw errorOf(fault);
  return {
    puzzle: draft as Puzzle,
    read_as,
    remarks,
    ...(metric && { metric }),
    ...(only && { moves: only }),
    ...(auf && { auf }),
  };
}

/**
 * Finds the distance to the goal after each move of a solve, and so where it lost moves. The solve comes with the
 * puzzle's text or link, or as `solution`. Rejects with a PuzzleError if either cannot be read.
 *
 * @example
 * const { steps } = await review("R U F", { solution: "F' U2 U R'" }); // steps[1].verdict is "wasted"
 */
export async function review(
  puzzle: Puzzle | string | Uint8Array,
  options: ReviewOptions = {},
): Promise<Review> {
  checkOptions(options, REVIEW);
  if (!isText(puzzle) && (options.kind ?? options.size ?? options.goal) !== undefined)
    throw new TypeError("The options kind, size and goal are for text. A puzzle has its own.");
  const text = isText(puzzle) ? await readText(puzzle, options) : undefined;
  const { draft, fault } = text ?? (await readPuzzle(puzzleOf(puzzle)));
  if (fault) throw errorOf(fault);
  const [loaded, start] = [await rules(), draft as Puzzle];
  const solve =
    options.solution ??
    text?.solution ??
    (text && loaded.writeMoves(start, text.moves, text.notation));
  if (!solve) throw new TypeError("No solve comes with this puzzle. Give the option solution.");
  const [metric, moves] = [options.metric ?? text?.metric, options.moves ?? text?.only];
  const counted = { ...(metric && { metric }), ...(moves && { moves }) };
  return reviewed(loaded, start, solve, counted, options).catch((error: unknown) => {
    throw error instanceof RulesError ? errorOf(error.fault) : error;
  });
}

/** The puzzle as one line, which `read`, `solve`, the page and the command line all take. */
export async function write(puzzle: Puzzle): Promise<string> {
  const { draft, fault } = await readPuzzle(puzzleOf(puzzle));
  if (fault?.status === "invalid") throw errorOf(fault);
  return (await rules()).write(draft, "canonical");
}

/**
 * A cube or a board that is drawn uniformly from all that can be solved, or one at a proven `distance`.
 *
 * @example
 * await scramble("4x4", { seed: 7 });
 */
export async function scramble(puzzle: PuzzleName, options: ScrambleOptions = {}): Promise<Puzzle> {
  const solved = solvedBy(puzzle);
  checkOptions(options, SCRAMBLE);
  const loaded = await rules();
  try {
    if (options.distance !== undefined)
      return await scrambledTo(loaded, solved(loaded), options.distance, options);
    return loaded.scramble(solved(loaded), options.seed);
  } catch (error) {
    throw error instanceof RulesError ? errorOf(error.fault) : error;
  }
}

/**
 * Waits for the searches so far, then ends the workers and frees their tables. A later `solve` starts new ones.
 * A Node process exits without this.
 */
export async function close(): Promise<void> {
  // A search that has only just been asked for is still reading its puzzle.
  await loading?.then(
    () => new Promise((resolve) => setTimeout(resolve)),
    () => {},
  );
  await closeAfterSearches();
}

/** The tables and saved proofs that searches have left, each with its size. */
export function listStored(): Promise<Stored[]> {
  return everythingStored();
}

/**
 * Deletes some of what `listStored` gives, or all of it, and resolves to what has gone. A running search is not disturbed:
 * it keeps its tables in memory, and saves its own proof again.
 *
 * @example
 * await deleteStored((await listStored()).filter(({ kind }) => kind === "table"));
 */
export async function deleteStored(which: readonly StoredName[] | "all"): Promise<Stored[]> {
  return removeStored(which === "all" ? which : storedNamesOf(which));
}

let loading: Promise<Rules> | undefined;

function rules(): Promise<Rules> {
  loading ??= Promise.all([loadRules(), loadReader()]).then(
    ([loaded]) => loaded,
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

async function readText(
  text: string | Uint8Array,
  { kind, size, goal }: ReadOptions,
): Promise<FullReading> {
  return (await rules()).read(text, { ...sized(size), ...(kind && { kind }), goal });
}

async function readPuzzle(
  draft: Puzzle,
): Promise<
  { draft: Puzzle } & Pick<FullReading, "fault" | "read_as" | "remarks" | "metric" | "only" | "auf">
> {
  return {
    draft,
    fault: (await rules()).check(draft),
    read_as: "",
    remarks: [],
    metric: null,
    only: null,
    auf: false,
  };
}

const repairOf = ({ state, message }: Repair): Repair => ({ state, message });

function errorOf({ message, status, repairs }: Fault): PuzzleError {
  return new PuzzleError(message, status, repairs.map(repairOf));
}

function refusalOf({ status, message, repairs }: Fault): Result {
  const length = status === "unsolvable" ? { length: -1 } : {};
  return { status, ...length, lower_bound: 0, moves: [], nodes: 0, seconds: 0, message, repairs };
}

/** Leaves out what only the page uses, so that nobody comes to rely on it. */
function answerOf(result: Result, text: Pick<Reading, "read_as" | "remarks">): Answer {
  const { activity, trace, coded, proof, repairs, remarks = [], ...answer } = result;
  const allRemarks = [...text.remarks, ...remarks.map(({ english }) => english)];
  return {
    ...answer,
    ...(text.read_as && { read_as: text.read_as }),
    ...(repairs && { repairs: repairs.map(repairOf) }),
    ...(allRemarks.length > 0 && { remarks: allRemarks }),
  };
}
