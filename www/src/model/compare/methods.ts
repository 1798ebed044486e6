/** The methods and heuristics that can be chosen, and the options that a choice of them makes. */

import type { SearchOptions, TierState } from "../../engine";
import type { Heuristic, Method, MethodFit, Metric } from "../../engine/messages";
import { type Phrase, phrase } from "../../messages";

export const METHOD_NAMES: Record<Method, Phrase> = {
  auto: phrase("method::Automatic"),
  quick: phrase("Quick, no proof"),
  korf: phrase("Korf’s method"),
  bfs: phrase("Breadth-first"),
  bidirectional: phrase("Bidirectional"),
  dfs: phrase("Depth-first"),
  iddfs: phrase("Iterative deepening"),
  astar: phrase("A*"),
  ida: phrase("IDA*"),
  greedy: phrase("Greedy best-first"),
};

export const HEURISTIC_NAMES: Record<Heuristic, Phrase> = {
  misplaced: phrase("Misplaced tiles"),
  manhattan: phrase("Manhattan distance"),
  "linear-conflict": phrase("Linear conflict"),
  "walking-distance": phrase("Walking distance"),
  patterns: phrase("Pattern databases"),
  korf: phrase("Korf’s tables"),
};

export const METHODS = Object.keys(METHOD_NAMES) as Method[];
export const HEURISTICS = Object.keys(HEURISTIC_NAMES) as Heuristic[];

/** The W in f = g + W × h. 1 is the plain search. */
export const WEIGHTS = [1, 1.2, 1.5, 2, 3, 5] as const;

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
interface Wishes {
  method: Method;
  heuristic?: Heuristic | "auto";
  weight?: number;
  /** Absent for the usual one. */
  metric?: Metric;
  moves?: string;
  auf?: boolean;
  all?: boolean;
  within?: number;
  /** In megabytes. */
  memoryCap: number;
}

/** The ways to search one puzzle. */
export interface Repertoire {
  /** As the rules give them, `auto` first. */
  methods: readonly MethodFit[];
  usualEntrants: readonly string[];
}

export const usesKorf = ({ method, heuristic }: SearchOptions) =>
  method === "korf" || heuristic === "korf";

export const isCostly = ({ isReady, bytes }: TierState) => !isReady && bytes > COSTLY_BYTES;

type Asked = Pick<SearchOptions, "metric" | "moves" | "auf">;

/** Those that can obey these rules, `auto` first. */
export function methodsIn(
  { methods }: Repertoire,
  { metric, moves, auf }: Asked = {},
): readonly MethodFit[] {
  return methods.filter(
    (fit) => (!metric || fit.metrics.includes(metric)) && (fit.takes_turn_rules || !(moves || auf)),
  );
}

/** A method that does not suit the puzzle or the rules gives way to `auto`. */
export function fitOf(repertoire: Repertoire, wanted: Method, rules?: Asked): MethodFit {
  const methods = methodsIn(repertoire, rules);
  return methods.find(({ method }) => method === wanted) ?? (methods[0] as MethodFit);
}

export function heuristicsIn({ methods }: Repertoire): Heuristic[] {
  return [...new Set(methods.flatMap(({ heuristics }) => heuristics))];
}

export function memoryCapsFor(method: Method) {
  return MEMORY_CAPS.filter((cap) => method !== "dfs" || cap <= MOST_DFS_MEGABYTES);
}

/** The options to send. A wish that does not suit the puzzle or the method gives way to the default. */
export function suited(repertoire: Repertoire, wishes: Wishes): SearchOptions {
  const metric =
    methodsIn(repertoire, { metric: wishes.metric }).length > 0 ? wishes.metric : undefined;
  const fit = fitOf(repertoire, wishes.method, { ...wishes, metric });
  const options: SearchOptions = fit.method === "auto" ? {} : { method: fit.method };
  const heuristic = fit.heuristics.find((one) => one === wishes.heuristic) ?? fit.usual_heuristic;
  if (heuristic) options.heuristic = heuristic;
  if (fit.takes_weight && wishes.weight && wishes.weight > 1) options.weight = wishes.weight;
  if (metric) options.metric = metric;
  if (wishes.moves) options.moves = wishes.moves;
  if (wishes.auf) options.auf = true;
  if (wishes.all && fit.lists_all) options.all = true;
  if (options.all && wishes.within) options.within = wishes.within;
  if (fit.stores_states) {
    const allowed = memoryCapsFor(fit.method).findLast((cap) => cap <= wishes.memoryCap);
    options.memory_cap = (allowed ?? MEMORY_CAPS[0]) * 1e6;
  }
  if (usesKorf(options)) options.max_depth = SERVED_KORF_DEPTH;
  return options;
}
