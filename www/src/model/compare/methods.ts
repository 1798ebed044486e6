/** The methods and heuristics that can be chosen, and which of them suit a puzzle and each other. */

import type { SearchOptions, TierState } from "../../engine";
import type { Draft, Heuristic, Method, Metric } from "../../engine/messages";

export const METHOD_NAMES: Record<Method, string> = {
  auto: "Automatic",
  quick: "Quick, no proof",
  korf: "Korf’s method",
  bfs: "Breadth-first",
  bidirectional: "Bidirectional",
  dfs: "Depth-first",
  iddfs: "Iterative deepening",
  astar: "A*",
  ida: "IDA*",
};

export const HEURISTIC_NAMES: Record<Heuristic, string> = {
  misplaced: "Misplaced tiles",
  manhattan: "Manhattan distance",
  "linear-conflict": "Linear conflict",
  "walking-distance": "Walking distance",
  patterns: "Pattern databases",
  korf: "Korf’s tables",
};

export const METHODS = Object.keys(METHOD_NAMES) as Method[];
export const HEURISTICS = Object.keys(HEURISTIC_NAMES) as Heuristic[];

/** In megabytes. */
export const MEMORY_CAPS = [1, 16, 64, 128, 256, 512, 1024] as const;

/**
 * A depth-first search's path is its answer, at 16 bytes a move. This keeps it to a million moves;
 * in 512 MB, a 3×4 board's could be tens of millions, which no page can hold.
 */
const MOST_DFS_MEGABYTES = 16;

/** Tables beyond this are never got unless the user has chosen something that needs them. */
const COSTLY_BYTES = 20e6;

/** The depth of the set of Korf's tables that the site serves. */
const SERVED_KORF_DEPTH = 6;

/** What the user has asked for, whether or not it suits the puzzle on show. */
export interface Wishes {
  method: Method;
  heuristic?: Heuristic | "auto";
  metric?: Metric;
  all?: boolean;
  /** In megabytes. */
  memoryCap: number;
}

export const takesHeuristic = (method: Method) => method === "astar" || method === "ida";
export const listsAll = (method: Method) => method === "auto" || method === "korf";
const isTextbook = (method: Method) => !listsAll(method) && method !== "quick";
export const storesStates = (method: Method) =>
  isTextbook(method) && method !== "iddfs" && method !== "ida";
export const countsSlides = (puzzle: Draft, method: Method) =>
  puzzle.kind === "tiles" && !isTextbook(method);
export const usesKorf = ({ method, heuristic }: SearchOptions) =>
  method === "korf" || heuristic === "korf";

export const isCostly = ({ isReady, bytes }: TierState) => !isReady && bytes > COSTLY_BYTES;

export function methodsFor(puzzle: Draft): Method[] {
  return METHODS.filter((method) => method !== "korf" || puzzle.kind === "cube");
}

export function memoryCapsFor(method: Method) {
  return MEMORY_CAPS.filter((cap) => method !== "dfs" || cap <= MOST_DFS_MEGABYTES);
}

/** From the weakest to the strongest. */
export function heuristicsFor(puzzle: Draft): Heuristic[] {
  if (puzzle.kind === "cube") return ["manhattan", "korf"];
  const { rows, cols } = puzzle;
  const heuristics: Heuristic[] = ["misplaced", "manhattan", "linear-conflict"];
  if (rows <= 4 && cols <= 4) heuristics.push("walking-distance");
  if (rows * cols <= 16 || (rows === 5 && cols === 5)) heuristics.push("patterns");
  return heuristics;
}

/** The options to send. A wish that does not suit the puzzle or the method gives way to the default. */
export function suited(puzzle: Draft, wishes: Wishes): SearchOptions {
  const method = methodsFor(puzzle).includes(wishes.method) ? wishes.method : "auto";
  const options: SearchOptions = method === "auto" ? {} : { method };
  if (takesHeuristic(method)) {
    const usual = puzzle.kind === "cube" ? "korf" : "manhattan";
    options.heuristic = heuristicsFor(puzzle).find((one) => one === wishes.heuristic) ?? usual;
  }
  if (wishes.metric === "multi" && countsSlides(puzzle, method)) options.metric = "multi";
  if (wishes.all && listsAll(method)) options.all = true;
  if (storesStates(method)) {
    const allowed = memoryCapsFor(method).findLast((cap) => cap <= wishes.memoryCap);
    options.memory_cap = (allowed ?? MEMORY_CAPS[0]) * 1e6;
  }
  if (usesKorf(options)) options.max_depth = SERVED_KORF_DEPTH;
  return options;
}
