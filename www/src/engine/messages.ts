// Generated from the Rust types by src/typescript.rs.

/**
 * What is being done to improve an answer.
 */
export type Activity = { "kind": "improving" } | { "kind": "checking", length: number, fraction: number, outlook: Outlook | null, } | { "kind": "searching" } | { "kind": "loading", table: string, fraction: number, } | { "kind": "downloading", table: string, fraction: number, } | { "kind": "building", table: string, fraction: number, };

/**
 * The best solution so far, and how much shorter one could still be.
 */
export type Answer = { status: Status, 
/**
 * Moves in the chosen metric, or -1 when unsolvable.
 */
length?: number, 
/**
 * No solution is shorter than this.
 */
lower_bound: number, 
/**
 * Face turns, or the tile of each single slide.
 */
moves: Array<Move>, 
/**
 * Nodes generated, by all solvers together.
 */
nodes: number, seconds: number, 
/**
 * With `all`, the shortest solutions.
 */
solutions?: Array<Array<Move>>, 
/**
 * With `all`, whether that list is complete.
 */
has_every_solution?: boolean, 
/**
 * With `nearest`, the two tiles that stay exchanged.
 */
swapped?: [number, number], 
/**
 * With `nearest`, what the moves leave wrong, as a sentence.
 */
left_to_do?: string, 
/**
 * From a textbook search.
 */
statistics?: Statistics, 
/**
 * With `trace_nodes`, the top of its tree. The first node's `h` is the heuristic's value for the start.
 */
trace?: Array<TraceNode<Move>>, 
/**
 * What cut the search short, if anything did.
 */
stopped_by?: Stop, 
/**
 * Why the puzzle has no solution, or why the search was cut short.
 */
message?: string, 
/**
 * Likely corrections of an impossible puzzle, best first.
 */
repairs?: Array<Repair>, 
/**
 * Only while the search goes on.
 */
activity?: Activity, };

/**
 * The work done under one bound.
 */
export type BoundStatistics = { bound: number, generated: number, expanded: number, };

/**
 * One way to read an ambiguous text.
 */
export type Choice = { 
/**
 * Why there is a choice. A place that shows the choices needs no more of the fault's message.
 */
cause: string, label: string, draft: Draft, 
/**
 * This and the rest are as in a [`Reading`].
 */
read_as: string, remarks: Array<string>, moves: Array<Move>, colours: [string, string, string, string, string, string] | null, };

/**
 * An unchecked start and goal. [`Draft::check`] makes it a [`Puzzle`].
 */
export type Draft = { "kind": "cube", start: string, goal: string, } | { "kind": "tiles", rows: number, cols: number, start: Array<number>, goal: Array<number>, };

/**
 * What has become of a node so far.
 */
export type Fate = "waiting" | "expanded" | "duplicate" | "cut-off" | "goal";

/**
 * What is wrong with a text or a draft.
 */
export type Fault = { status: FaultStatus, 
/**
 * The cause, as a sentence. It includes the position and names the choices.
 */
message: string, 
/**
 * Which of the two positions the marks are on.
 */
side: Side, 
/**
 * The stickers or cells to point at.
 */
marks: Array<number>, 
/**
 * The place in the text, if it could not be read.
 */
position: Position | null, 
/**
 * Nothing is wrong so far, but some stickers are unpainted.
 */
incomplete: boolean, 
/**
 * Likely corrections, best first.
 */
repairs: Array<Repair>, 
/**
 * The readings of a text that has no obvious one.
 */
choices: Array<Choice>, };

/**
 * Whether a fault is in the pieces themselves, or only in where they are.
 */
export type FaultStatus = "invalid" | "unsolvable";

/**
 * A way to write a puzzle.
 */
export type Form = "canonical" | "colour-net" | "cross-net" | "labelled-faces" | "reid" | "grid" | "arrays";

/**
 * A lower bound on the moves left, which guides A* and IDA*.
 */
export type Heuristic = "misplaced" | "manhattan" | "linear-conflict" | "walking-distance" | "patterns" | "korf";

/**
 * Which puzzle.
 */
export type Kind = "cube" | "tiles";

/**
 * A sentence or a phrase, as a code and its arguments.
 */
export type Message = { [Code in keyof MessageArguments]: { code: Code, args: MessageArguments[Code], english: string } }[keyof MessageArguments];

/**
 * Items that each language joins in its own way.
 */
export type MessageList = { join: "conjunction" | "disjunction", items: Array<number | string | Message>, };

/**
 * How to search.
 */
export type Method = "auto" | "quick" | "korf" | "bfs" | "bidirectional" | "dfs" | "iddfs" | "astar" | "ida";

/**
 * What counts as one move.
 */
export type Metric = "single" | "multi";

/**
 * A face turn, or the number of the tile that slides. In JSON, a string such as `"R'"` or a number.
 */
export type Move = string | number;

/**
 * The common goals of a board.
 */
export type NamedGoal = "blank-last" | "blank-first" | "snail";

/**
 * A solvable stand-in. Its solution, played on the real puzzle, leaves only a little to do by hand.
 */
export type Nearest = { 
/**
 * What to solve: the same start, and a goal that it can reach.
 */
draft: Draft, 
/**
 * What is left to do, as a sentence.
 */
message: string, 
/**
 * The stickers or cells that are still wrong after the solution.
 */
marks: Array<number>, 
/**
 * The two tiles that stay exchanged.
 */
swapped: [number, number] | null, };

/**
 * A way to write moves.
 */
export type Notation = "faces" | "colours" | "tiles" | "tile-moves" | "blank-moves";

/**
 * What a larger tier would do for this proof.
 */
export type Offer = { tier: Tier, setup_seconds: number, seconds_left: number, 
/**
 * The memory that a search with this tier needs.
 */
bytes: number, };

/**
 * The settings of one search. Start from [`Options::default`].
 */
export type Options = { method: Method, 
/**
 * For `astar`, `ida` and `korf`. The default is `manhattan` for tiles and `korf` for the cube.
 */
heuristic: Heuristic | null, metric: Metric, 
/**
 * List every shortest solution, up to 10,000.
 */
all: boolean, 
/**
 * Solve an impossible puzzle but for a twist, a flip or a swap.
 */
nearest: boolean, 
/**
 * The default is the best tier that is stored.
 */
tables: Tier | null, 
/**
 * Seconds, not counting the building of tables. The default is none, but 1 for `quick` and 10 above 16 cells.
 */
time_limit: number | null, 
/**
 * Bytes that a textbook search may fill with states. The default is 512 MB.
 */
memory_cap: number | null, 
/**
 * Use Korf's tables as filled to this depth, in place of the full ones.
 */
max_depth: number | null, 
/**
 * How many of a textbook search's first nodes to return as its trace.
 */
trace_nodes: number, 
/**
 * Neither take up a saved proof nor save this one, so that the nodes and time are those of a whole search.
 */
afresh: boolean, };

/**
 * How long the proof has left to run.
 */
export type Outlook = { seconds_left: number, 
/**
 * The larger tiers that would be faster, smallest first.
 */
offers: Array<Offer>, };

/**
 * A named position of the cube.
 */
export type Pattern = { name: string, stickers: string, };

/**
 * The tables of one search, in the order that it comes to want them.
 */
export type Plan = { tier: Tier, 
/**
 * For the first answer.
 */
first: string[], 
/**
 * For the proof to begin.
 */
proof: string[], 
/**
 * For a search that turns out long.
 */
deep: string[], 
/**
 * Roughly how many times faster a long proof runs than at `starter`.
 */
speed: number, 
/**
 * What the search needs beside its tables.
 */
working_bytes: number, };

/**
 * A place in a text. Both numbers start at 1, and columns count characters.
 */
export type Position = { line: number, column: number, };

/**
 * What is known about a text beforehand.
 */
export type ReadOptions = { 
/**
 * Without it, the text decides.
 */
kind?: Kind | null, 
/**
 * Rows and columns, for a flat list of tiles or for slides.
 */
size?: [number, number] | null, 
/**
 * Another puzzle's text, `blank-last`, `blank-first`, `snail` or a cube pattern's name. It replaces any goal
 * in the text.
 */
goal?: string | null, 
/**
 * What sentences call the colours of U, R, F, D, L and B. Without it, what the text calls them.
 */
colours?: [string, string, string, string, string, string] | null, };

/**
 * What a text was taken to mean.
 */
export type Reading = { 
/**
 * The puzzle as entered, even if it is illegal. Absent if the text is unreadable or ambiguous.
 */
draft: Draft | null, 
/**
 * The form of the text, such as `colour net`, and any goal but the usual one. Empty if none was recognised.
 */
read_as: string, 
/**
 * Sentences on other possible readings, and on anything that was skipped.
 */
remarks: Array<string>, 
/**
 * The notation that suits the text: colours for the twelve-line net.
 */
notation: Notation, 
/**
 * The moves that a link carried, or a solution that was written beside the puzzle.
 */
moves: Array<Move>, 
/**
 * The colours of U, R, F, D, L and B, if the text named them: `white`, `yellow`, `red`, `orange`,
 * `green` and `blue` in some order.
 */
colours: [string, string, string, string, string, string] | null, 
/**
 * Absent exactly when there is a puzzle to solve.
 */
fault: Fault | null, };

/**
 * A likely correction.
 */
export type Repair = { 
/**
 * The corrected cube as 54 letters in URFDLB order, or the corrected board as canonical text.
 */
state: string, 
/**
 * What to change, as a sentence.
 */
message: string, 
/**
 * The whole draft after the change.
 */
draft: Draft, 
/**
 * The stickers or cells that change, on the fault's side.
 */
marks: Array<number>, };

/**
 * The bounds of a search and its finished shards.
 */
export type SavedProof = { version: number, lower_bound: number, 
/**
 * The best answer: turns by their index, or the blank's directions.
 */
moves: Array<number>, 
/**
 * A hash of the shards' prefixes. If a later release splits otherwise, only `finished` is lost.
 */
split: string, 
/**
 * The shards of length `lower_bound` that hold no solution.
 */
finished: Array<number>, 
/**
 * A hash of the puzzle and all the above, because a damaged bound would be a false "shortest".
 */
seal: string, };

/**
 * What six pictures show.
 */
export type Scan = { 
/**
 * A legal cube, unless the pictures plainly show something else.
 */
stickers: string, 
/**
 * The stickers to compare with the real cube.
 */
doubtful: Array<number>, 
/**
 * The colours of the centres of U, R, F, D, L and B: white, red, orange, yellow, green and blue in some order.
 */
colours: [string, string, string, string, string, string], 
/**
 * The clockwise quarter turns that each face's picture needed.
 */
turned: [number, number, number, number, number, number], };

/**
 * One of a puzzle's two positions.
 */
export type Side = "start" | "goal";

/**
 * The work done so far.
 */
export type Statistics = { generated: number, expanded: number, 
/**
 * The most that the frontier, the path and the visited set have had allocated at once.
 */
peak_bytes: number, 
/**
 * What the visited set has allocated; both sets, in a bidirectional search.
 */
visited_bytes: number, 
/**
 * One for each bound of iterative deepening or IDA*. Their counts add up to the totals.
 */
iterations: Array<BoundStatistics>, };

/**
 * How far a search has come.
 */
export type Status = "optimal" | "unproven" | "unsolvable" | "invalid" | "stopped";

/**
 * What cut a search short.
 */
export type Stop = "time-limit" | "interrupt" | "memory-cap" | "out-of-memory" | "failure";

/**
 * A size of tables. Each proves faster than the one before, and all give the same lengths.
 */
export type Tier = "starter" | "standard" | "large" | "huge";

/**
 * A node of the search tree.
 */
export type TraceNode<Move> = { 
/**
 * Nodes are numbered from 0 as they appear, roots too.
 */
id: number, 
/**
 * `None` for a root. Each iteration has its own, and a bidirectional search has the goal as node 1.
 */
parent: number | null, 
/**
 * The move that made this node from its parent.
 */
move: Move | null, 
/**
 * Moves from the root.
 */
g: number, 
/**
 * The heuristic's value, or 0 in a search that has none.
 */
h: number, f: number, fate: Fate, 
/**
 * 1 for the first node expanded, 2 for the second, and so on.
 */
expansion: number | null, };

/**
 * Each message's English, code and arguments.
 */
export type MessageArguments = {
/** {first} {second} */
"message.sentences": { first: Message, second: Message },
};
