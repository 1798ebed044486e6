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
 * A cube's turns, with any free U turns; or the tile of each single slide.
 */
moves: Array<Move>, 
/**
 * Nodes generated, by all solvers together.
 */
nodes: number, 
/**
 * The keys that a cube's joins have visited. Eight of them count as a node.
 */
visits?: number, seconds: number, 
/**
 * With `all` or `within`, the solutions, shortest first.
 */
solutions?: Array<Array<Move>>, 
/**
 * Whether that list is complete.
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
 * The same, for the page to translate.
 */
coded?: Message, 
/**
 * Likely corrections of an impossible puzzle, best first.
 */
repairs?: Array<Repair>, 
/**
 * Only while the search goes on.
 */
activity?: Activity, };

/**
 * How a solve is to be read and counted.
 */
export type AttemptOptions = { rules: MoveRules, 
/**
 * The one to try first.
 */
notation?: Notation | null, 
/**
 * Without it, whichever reaches the goal.
 */
parentheses?: Parentheses | null, };

/**
 * What told the tiles' places.
 */
export type Basis = "numbers" | "finished" | "edges";

/**
 * A board as a picture shows it. 0 is the blank, and tiles that look alike share a number.
 */
export type BoardScan = { outline: Quad, 
/**
 * Where the board is in the finished picture, if there is one.
 */
finished_outline: Quad | null, rows: number, cols: number, start: Array<number>, goal: Array<number>, 
/**
 * The cells of the start whose tiles may belong elsewhere, or be other tiles.
 */
doubtful: Array<number>, basis: Basis, };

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
 * This and the rest are as in a `Reading`.
 */
read_as: string, remarks: Array<string>, moves: Array<Move>, solution: string | null, metric: Metric | null, only: string | null, auf: boolean, colours: [string, string, string, string, string, string] | null, coded: CodedChoice, };

/**
 * A choice's words, for the page to translate.
 */
export type CodedChoice = { cause: Message, label: Message, 
/**
 * How the text was read, once this is chosen: the label, and the form unless the label is that.
 */
chosen: Message, remarks: Array<Message>, 
/**
 * Whether the colours are a scramble's.
 */
is_turned: boolean, };

/**
 * A reading's words, for the page to translate.
 */
export type CodedReading = { read_as: Message | null, remarks: Array<Message>, 
/**
 * Whether the colours are a scramble's, and so say nothing of the next puzzle.
 */
is_turned: boolean, };

/**
 * What is known of one position.
 */
export type Distance = { range: Range, 
/**
 * The best solution, or none.
 */
moves: Array<Move>, };

/**
 * An unchecked start and goal. [`Draft::check`] makes it a [`Puzzle`].
 */
export type Draft = { "kind": "cube", start: string, goal: string, } | { "kind": "tiles", rows: number, cols: number, start: Array<number | "=" | "?">, goal: Array<number | "=" | "?">, } | { "kind": "pocket", start: string, goal: string, };

/**
 * A face in the camera's latest frame.
 */
export type FaceInView = { outline: Quad, stickers: Array<[number, number, number]>, 
/**
 * Where each sticker's middle is, and the length of a side if the face were square.
 */
middles: Array<[number, number]>, side: number, is_taken: boolean, };

/**
 * Room for one face.
 */
export type FacePlace = { 
/**
 * Its centre's, if it has one.
 */
colour: string | null, face: TakenFace | null, };

/**
 * Why the engine cannot go on.
 */
export type Failure = { "kind": "memory", bytes: number, } | { "kind": "other", cause: string, };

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
 * The same, for the page to translate.
 */
coded: Message, 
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

export type Finish = { 
/**
 * Only its start is for show.
 */
position: Draft, 
/**
 * The moves that have turned it in the hand, among others.
 */
held_by: Array<Move>, 
/**
 * Whether it is the inverse, so that the finish is made on that too.
 */
is_inverse: boolean, distance: Range, 
/**
 * In the solve's notation. `None` while no finish is known.
 */
moves: string | null, };

/**
 * A way to write a puzzle.
 */
export type Form = "canonical" | "colour-net" | "cross-net" | "labelled-faces" | "reid" | "grid" | "arrays";

/**
 * A colour is the letter of the face that now has its centre.
 */
export type GoalView = { 
/**
 * 54 of `URFDLB`, `-` and `?`: one way to meet it.
 */
picture: string, 
/**
 * Its name, such as `cross`. A painted one has none.
 */
stage: string | null, 
/**
 * The colour that the stage is built on, or one of the two on its axis. Absent if any will do.
 */
colour: string | null, 
/**
 * Each way in which the start meets the stage: that colour, and then the two of an x-cross's slot.
 */
met: Array<string>, };

/**
 * A lower bound on the moves left, which guides A*, IDA* and greedy search.
 */
export type Heuristic = "misplaced" | "manhattan" | "linear-conflict" | "walking-distance" | "patterns" | "korf";

/**
 * What the user has said about the pictures. The scan finds whatever is left out.
 */
export type Hints = { 
/**
 * Rows and columns.
 */
size?: [number, number], 
/**
 * The corners of the tiles, without the frame.
 */
outline?: Quad, 
/**
 * The empty cell of the start.
 */
blank?: number, 
/**
 * The same corners in the finished picture.
 */
finished_outline?: Quad, };

/**
 * Which puzzle.
 */
export type Kind = "cube" | "tiles" | "pocket";

/**
 * What a link holds beside its puzzle and its moves.
 */
export type LinkExtras = { 
/**
 * Of U, R, F, D, L and B.
 */
colours: [string, string, string, string, string, string] | null, 
/**
 * The moves that a challenge says are enough.
 */
par: number | null, 
/**
 * How many moves longer than the shortest to list solutions.
 */
list: number | null, race: LinkedRace | null, 
/**
 * A written solve, to open the review of.
 */
review: string | null, parentheses: Parentheses | null, 
/**
 * Whether it opens the compact view. Writing either answer replaces what the link said.
 */
embed: boolean | null, };

/**
 * A race's set-up. The limits are for each entrant.
 */
export type LinkedRace = { ids: Array<string>, seconds: number | null, megabytes: number | null, 
/**
 * Without it, the race is on the link's puzzle alone.
 */
set: LinkedSet | null, };

/**
 * The puzzles of a race: `each` at every `step`th depth, or the user's own, which no link holds.
 */
export type LinkedSet = { is_own: boolean, from: number | null, to: number | null, step: number | null, each: number | null, seed: number | null, };

/**
 * A sentence or a phrase, as a code and its arguments.
 */
export type Message = { [Code in keyof MessageArguments]: { code: Code, args: MessageArguments[Code], english: string, capitalised?: true } }[keyof MessageArguments];

/**
 * Items that each language joins in its own way.
 */
export type MessageList = { join: "conjunction" | "disjunction", items: Array<number | string | Message>, };

/**
 * How to search.
 */
export type Method = "auto" | "quick" | "korf" | "bfs" | "bidirectional" | "dfs" | "iddfs" | "astar" | "ida" | "greedy";

/**
 * A method that suits a puzzle, and the choices that go with it.
 */
export type MethodFit = { method: Method, 
/**
 * From the weakest to the strongest.
 */
heuristics: Array<Heuristic>, usual_heuristic: Heuristic | null, 
/**
 * Whether it takes a weight for its heuristic.
 */
takes_weight: boolean, metrics: Array<Metric>, 
/**
 * Whether it takes a move set and free U turns.
 */
takes_turn_rules: boolean, 
/**
 * Whether it can list every shortest solution.
 */
lists_all: boolean, 
/**
 * Whether it has a use for a memory cap.
 */
stores_states: boolean, };

/**
 * What counts as one move.
 */
export type Metric = "single" | "multi" | "face" | "quarter" | "slice";

/**
 * Something that went wrong with a table, and that the engine has got round.
 */
export type Mishap = { "kind": "damaged" } | { "kind": "not-downloaded", cause: string, } | { "kind": "not-stored" };

/**
 * A face, slice or wide turn, or the number of the tile that slides. In JSON, a string such as `"R'"` or a number.
 */
export type Move = string | number;

/**
 * Which moves count, and for how much. A field that is added here is in every key at once.
 */
export type MoveRules = { metric: Metric, 
/**
 * This and the rest are as in [`Options`](super::Options).
 */
moves?: string | null, auf: boolean, };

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
 * The same, for the page to translate.
 */
coded: Message, 
/**
 * What to say instead if the solution has no moves.
 */
without_moves: Message, 
/**
 * The stickers or cells that are still wrong after the solution.
 */
marks: Array<number>, 
/**
 * The two tiles that stay exchanged.
 */
swapped: [number, number] | null, };

export type NextInScan = { "step": "show", place: number, } | { "step": "retake", place: number, } | { "step": "choose", options: Array<string>, } | { "step": "done", scan: Scan, };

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
 * For `astar`, `ida`, `greedy` and `korf`. The default is `manhattan` for tiles and `korf` for the cube.
 */
heuristic: Heuristic | null, 
/**
 * For `astar` and `ida`: the W in f = g + W × h, from 1 to 1,000. The answer is at most W times the shortest.
 */
weight: number | null, metric: Metric, 
/**
 * The only turns of a cube that are allowed, such as `R U F2`: faces, wide turns, M, E and S. `R` allows R, R2 and
 * R', and `F2` only F2. Each counts one, but for half turns in [`Metric::Quarter`].
 */
moves: string | null, 
/**
 * A cube's U turn before the other moves, and one after them, count nothing.
 */
auf: boolean, 
/**
 * List every shortest solution, up to 10,000.
 */
all: boolean, 
/**
 * As `all`, with every solution up to this many moves longer, shortest first. One that would still be a solution
 * with a run of its moves left out is not listed.
 */
within: number | null, 
/**
 * Stop at the first answer of at most this many moves, proven or not.
 */
enough: number | null, 
/**
 * Solve an impossible puzzle but for a twist, a flip or a swap.
 */
nearest: boolean, 
/**
 * The default is the best tier that is stored.
 */
tables: Tier | null, 
/**
 * Seconds, not counting the building of tables. The default is none, but 1 for `quick` and 10 above 16 cells or in a move set as large as five faces.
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
export type Outlook = { 
/**
 * A guess, which can be far out. It is for comparing tiers, and not for showing.
 */
seconds_left: number, 
/**
 * The time until the last length has been searched, once that is known within a factor of two. A shorter
 * solution ends the proof sooner.
 */
at_most_seconds: number | null, 
/**
 * The larger tiers that would be faster, smallest first.
 */
offers: Array<Offer>, 
/**
 * Those that are worth their set-up, starting with the one that would end the proof soonest.
 */
advised: Array<Tier>, };

/**
 * What parentheses mean in a cube's solve.
 */
export type Parentheses = "groups" | "inverse";

/**
 * A named position of the cube.
 */
export type Pattern = { name: string, 
/**
 * The same, for the page to translate.
 */
coded: Message, stickers: string, };

/**
 * A place in a text. Both numbers start at 1, and columns count characters.
 */
export type Position = { line: number, column: number, };

/**
 * A search to make.
 */
export type Probe = { 
/**
 * How many steps lead to the position.
 */
index: number, position: Draft, seconds: number, 
/**
 * The best solution so far, if there is one.
 */
known: Array<Move>, };

/**
 * The rectangle's own top left, top right, bottom right and bottom left corners, which go clockwise in the picture.
 */
export type Quad = [[number, number], [number, number], [number, number], [number, number]];

/**
 * A number of moves, as far as it is known.
 */
export type Range = { lower: number, upper: number | null, 
/**
 * Whether the two have met, so that the number is proved.
 */
is_exact: boolean, 
/**
 * Whether no moves that the rules allow reach the goal.
 */
is_out_of_reach: boolean, };

/**
 * What is known about a text beforehand.
 */
export type ReadOptions = { 
/**
 * Without it, the text decides. A cube may be a 2×2×2 if the text shows that, unless `size` says which.
 */
kind?: Kind | null, 
/**
 * The puzzle that the user has in hand. If it is the 2×2×2, a scramble that names no puzzle is for that.
 */
in_hand?: Kind | null, 
/**
 * Rows and columns, for a flat list of tiles or for slides. With `kind` a cube, those of a face: 2 by 2 or 3 by 3.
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
 * That solution as it was written, with its rotations and comments, for [`Solver::review`](crate::Solver::review).
 */
solution: string | null, 
/**
 * The metric that a link named. Give it to the solver in its [`Options`](crate::Options).
 */
metric: Metric | null, 
/**
 * The only turns that a link allows, for [`Options::moves`](crate::Options::moves).
 */
only: string | null, 
/**
 * Whether a link makes U turns free, for [`Options::auf`](crate::Options::auf).
 */
auf: boolean, 
/**
 * The colours of U, R, F, D, L and B, if the text named them: `white`, `yellow`, `red`, `orange`,
 * `green` and `blue` in some order. Also if a scramble leaves a 3×3×3 held another way than it began, which
 * is with white on top and green in front.
 */
colours: [string, string, string, string, string, string] | null, 
/**
 * Absent exactly when there is a puzzle to solve.
 */
fault: Fault | null, coded: CodedReading, };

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
 * The same, for the page to translate.
 */
coded: Message, 
/**
 * The whole draft after the change.
 */
draft: Draft, 
/**
 * The stickers or cells that change, on the fault's side.
 */
marks: Array<number>, };

/**
 * How a solve compares with the fewest moves. Every count is in the metric asked for.
 */
export type Review = { 
/**
 * What its moves cost, as they are written.
 */
length: number, is_solved: boolean, 
/**
 * Whether it is a solution that is proven shortest.
 */
is_shortest: boolean, 
/**
 * The distance to the goal before any move.
 */
start: Range, 
/**
 * The best solution found.
 */
best: string | null, 
/**
 * In the order that they are made, with repeats written out.
 */
steps: Array<ReviewStep>, 
/**
 * One for each line that has a move.
 */
stages: Array<ReviewStage>, 
/**
 * How parentheses were read, if they could mean either.
 */
parentheses: Parentheses | null, 
/**
 * Whether that is in doubt: unless it alone reaches the goal.
 */
is_in_doubt: boolean, 
/**
 * With moves on the inverse, the solve on the normal puzzle, less whatever then cancels.
 */
written_out: string | null, 
/**
 * Sentences on how the text was read.
 */
remarks: Array<string>, 
/**
 * The same, for the page to translate.
 */
coded: Array<Message>, };

/**
 * A line of a solve.
 */
export type ReviewStage = { 
/**
 * Its comment or its label.
 */
name: string | null, line: number, 
/**
 * How many steps have been made by its end.
 */
end: number, 
/**
 * This and the rest are as in a [`Step`].
 */
cost: number, distance: Range, lost: Range | null, };

/**
 * One move of a solve, or one rotation.
 */
export type ReviewStep = { 
/**
 * As the text has it, even where a commutator or a prime on its brackets undoes it.
 */
written: string, 
/**
 * From 1.
 */
line: number, is_inverse: boolean, cost: number, 
/**
 * The distance to the goal after it.
 */
distance: Range, 
/**
 * Its cost, less how much nearer it came. `None` where the rules do not allow it, or put the goal out of reach.
 */
lost: Range | null, verdict: Verdict, 
/**
 * The best way found from there, named for the puzzle as it is then held. On the inverse it is in parentheses.
 */
finish: string | null, };

/**
 * A plan, as much as a pool of workers needs of it.
 */
export type Rung = { tier: Tier, tables: Array<string>, memory_bytes: number, };

/**
 * What a search has found, sealed for one puzzle.
 */
export type SavedProof = { version: number, 
/**
 * The revisions of the provers that the bound rests on.
 */
provers: Array<string>, lower_bound: number, 
/**
 * The best answer, in its task's codes.
 */
moves: Array<number>, 
/**
 * The name of the split. If a later release splits otherwise, only `finished` is lost.
 */
split: string, 
/**
 * A bit for each shard of the length in hand that holds no solution: four to a hexadecimal digit, lowest first.
 */
finished: string, 
/**
 * What it cost.
 */
milliseconds: number, 
/**
 * Whether it is finished. Only eviction reads this.
 */
is_proven: boolean, 
/**
 * A hash of the spec's key and all the above, because a damaged bound would be a false "shortest".
 */
seal: string, };

/**
 * The one cube that the pictures show.
 */
export type Scan = { 
/**
 * 54 or 24 face letters.
 */
stickers: string, 
/**
 * The colours that U, R, F, D, L and B stand for.
 */
colours: [string, string, string, string, string, string], 
/**
 * The colours to hold on the top, the right and the front: of the centres, or of a 2×2×2's corner there.
 */
hold: [string, string, string], 
/**
 * Stickers whose colour follows from the others, and not from their own look.
 */
doubtful: Array<number>, 
/**
 * Otherwise it plainly has a twisted corner, a flipped edge or a swap.
 */
is_legal: boolean, 
/**
 * Its colours are arranged as the usual ones are in a mirror.
 */
is_mirrored: boolean, };

export type ScanProgress = { places: [FacePlace, FacePlace, FacePlace, FacePlace, FacePlace, FacePlace], next: NextInScan, };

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
 * A face as it was seen.
 */
export type TakenFace = { id: number, 
/**
 * The host's number for its photo. None if it is from the camera.
 */
photo: number | null, outline: Quad, stickers: Array<[number, number, number]>, confidence: number, 
/**
 * The earlier face that it looks like. A 2×2×2 can have two such.
 */
twin_of: number | null, };

/**
 * A size of tables. Larger ones prove some boards faster, and all give the same lengths.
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
h: number, 
/**
 * g + h, whatever the search ranks its nodes by.
 */
f: number, fate: Fate, 
/**
 * 1 for the first node expanded, 2 for the second, and so on.
 */
expansion: number | null, 
/**
 * When it appeared, on a clock that ticks each time that a traced node appears or meets its fate.
 */
opened: number, 
/**
 * When it met its fate, on that clock. Until then it is in the frontier.
 */
closed: number | null, };

/**
 * What a move was worth.
 */
export type Verdict = "best" | "wasted" | "unknown" | "free" | "outside";

export type WrittenLine = { moves: Array<WrittenMove>, 
/**
 * What follows them, such as a comment.
 */
rest: string, };

export type WrittenMove = { 
/**
 * This and `after` are the labels, brackets and times round it.
 */
before: string, text: string, after: string, 
/**
 * The steps that it is part of, from 0. In a repeat or a commutator there are several.
 */
steps: Array<number>, };

/**
 * Each message's English, code and arguments.
 */
export type MessageArguments = {
/** The file is not text. */
"cli.file.not_text": { [name: string]: never },
/** The file cannot be read: {cause}. */
"cli.file.unreadable": { cause: string },
/** To read a puzzle from a picture, use fewest scan. */
"cli.is_picture": { [name: string]: never },
/** No file is called {name} either. */
"cli.no_such_file": { name: string },
/** Name at least one turn to allow, as in “R U”. */
"cube.allowed.none": { [name: string]: never },
/** {word} is not a turn to allow. Name faces, wide turns or slices, as in “R U F2 Rw M”. */
"cube.allowed.not_a_turn": { word: Message },
/** {steps} by hand. */
"cube.by_hand": { steps: MessageList },
/** No way to paint the rest gives a cube that can be solved. Check the stickers so far. */
"cube.cannot_be_finished": { [name: string]: never },
/** Either some stickers were entered wrongly, or the cube was put together wrongly. */
"cube.cause_of_defect": { [name: string]: never },
/** {face} centre */
"cube.centre": { face: Message },
/** Change {sticker}. */
"cube.change_one": { sticker: Message },
/** Change {first}, and {second}. */
"cube.change_two": { first: Message, second: Message },
/** {name, select, white {white} yellow {yellow} red {red} orange {orange} green {green} blue {blue} other {{name}}} */
"cube.colour": { name: string },
/** {colour} has {count} */
"cube.colour_count": { colour: Message, count: number },
/** The {piece} shows {colours}, but no piece has one colour twice. */
"cube.colour_twice": { piece: Message, colours: MessageList },
/** {first}-{second}-{third} corner */
"cube.corner": { first: Message, second: Message, third: Message },
/** {defects}, which no turns can do. */
"cube.defective_goal": { defects: MessageList },
/** {defects}, which no turns can undo. */
"cube.defective_start": { defects: MessageList },
/** {first}-{second} edge */
"cube.edge": { first: Message, second: Message },
/** Exchange {faces}. */
"cube.exchange": { faces: Message },
/** Exchange {faces}, then turn {turns}. */
"cube.exchange_and_turn": { faces: Message, turns: MessageList },
/** {letter, select, U {top} R {right} F {front} D {bottom} L {left} other {back}} */
"cube.face": { letter: string },
/** Korf's method and the textbook searches count face turns. For another metric, use the method auto or quick. */
"cube.face_turns_only": { [name: string]: never },
/** flip the {piece} */
"cube.flip": { piece: Message },
/** one edge is flipped */
"cube.flipped": { [name: string]: never },
/** colour moves */
"cube.form.colour_moves": { [name: string]: never },
/** colour net */
"cube.form.colour_net": { [name: string]: never },
/** cross net */
"cube.form.cross_net": { [name: string]: never },
/** labelled faces */
"cube.form.labelled_faces": { [name: string]: never },
/** list of faces */
"cube.form.list_of_faces": { [name: string]: never },
/** net with the top over face {face} of the band */
"cube.form.net_with_top_over": { face: number },
/** Reid's notation */
"cube.form.reid": { [name: string]: never },
/** {net} run together */
"cube.form.run_together": { net: Message },
/** scramble */
"cube.form.scramble": { [name: string]: never },
/** {form}, side by side */
"cube.form.side_by_side": { form: Message },
/** stickers in {order} order */
"cube.form.stickers": { order: string },
/** twelve-line net */
"cube.form.twelve_line_net": { [name: string]: never },
/** The goal needs the marked pieces: paint those that it is about. The others may stay blank. */
"cube.goal_needs_more": { [name: string]: never },
/** To go on with a cube that was put together wrongly, clear the pieces that the goal ignores. */
"cube.leave_the_rest": { [name: string]: never },
/** Its pieces should be 20 letters from A to X. */
"cube.link.bad_pieces": { [name: string]: never },
/** Its stickers should be 54 of the letters U, R, F, D, L and B. */
"cube.link.bad_stickers": { [name: string]: never },
/** It holds no cube. */
"cube.link.no_cube": { [name: string]: never },
/** The {piece} shows {colours}, but in mirror order: two of its stickers are exchanged. */
"cube.mirrored_piece": { piece: Message, colours: MessageList },
/** Each colour needs 9 stickers, but {counts}. */
"cube.miscount": { counts: MessageList },
/** The centres are out of place: the {centre} should be {wanted}, but it is {found}. */
"cube.misplaced_centre": { centre: Message, wanted: Message, found: Message },
/** {word} is not a move. Moves look like R, U', F2, Rw, M or x. */
"cube.moves.not_a_move": { word: Message },
/** The brackets are nested deeper than the limit of {limit}. */
"cube.moves.too_deep": { limit: number },
/** Expected {wanted}, not {found}. */
"cube.moves.wrong_bracket": { wanted: Message, found: Message },
/** An x that touches a closing bracket was read as “times”. For a rotation, put a space first. */
"cube.moves.x_is_times": { [name: string]: never },
/** {tile} is not a turn of a cube. */
"cube.not_a_turn": { tile: string },
/** The {piece} shows {colours}, but no piece has the colours of opposite faces. */
"cube.opposite_colours": { piece: Message, colours: MessageList },
/** {stage} in any colour */
"cube.partial.on_any_face": { stage: Message },
/** {stage} on {face} */
"cube.partial.on_face": { stage: Message, face: string },
/** {name, select, cross {cross} xcross {x-cross} f2l {first two layers} oll {OLL} eo {edge orientation} eoline {EOLine} dr {domino reduction} htr {half-turn reduction} other {first block}} */
"cube.partial.stage": { name: string },
/** A partial goal is a name such as cross, or 54 of the letters U, R, F, D, L and B, with - for a sticker that does not matter. */
"cube.partial.unreadable": { [name: string]: never },
/** anaconda */
"cube.pattern.anaconda": { [name: string]: never },
/** checkerboard */
"cube.pattern.checkerboard": { [name: string]: never },
/** cube in a cube */
"cube.pattern.cube_in_a_cube": { [name: string]: never },
/** cube in a cube in a cube */
"cube.pattern.cube_in_a_cube_in_a_cube": { [name: string]: never },
/** four spots */
"cube.pattern.four_spots": { [name: string]: never },
/** python */
"cube.pattern.python": { [name: string]: never },
/** six spots */
"cube.pattern.six_spots": { [name: string]: never },
/** superflip */
"cube.pattern.superflip": { [name: string]: never },
/** Korf's method and the textbook searches solve the whole cube with every face. For a partial goal, a move set or free U turns, use the method auto or quick. */
"cube.plain_rules_only": { [name: string]: never },
/** they can put the corners right, or the edges, but not both at once */
"cube.reach.apart": { [name: string]: never },
/** they can bring each {half, select, edges {edge} other {corner}} to its place, but not all at once */
"cube.reach.disordered": { half: string },
/** they never turn the {piece}, which has to change */
"cube.reach.fixed": { piece: Message },
/** they cannot bring every {half, select, edges {edge} other {corner and centre}} to its place */
"cube.reach.misplaced": { half: string },
/** The moves {moves} cannot reach the goal: {cause}. */
"cube.reach.out_of_reach": { moves: string, cause: Message },
/** they cannot {half, select, edges {flip the edges} other {twist the corners}} as it needs */
"cube.reach.turned": { half: string },
/** Keep the cube as it is held, and rename its colours to fit. */
"cube.rename_colours": { [name: string]: never },
/** the {face} sticker of the {piece} from {from} to {to} */
"cube.repainted": { face: Message, piece: Message, from: Message, to: Message },
/** The {first} and the {second} are both the {colours} piece. */
"cube.repeated_piece": { first: Message, second: Message, colours: MessageList },
/** a conjugate */
"cube.scramble.a_conjugate": { [name: string]: never },
/** a label */
"cube.scramble.a_label": { [name: string]: never },
/** a move */
"cube.scramble.a_move": { [name: string]: never },
/** a prime */
"cube.scramble.a_prime": { [name: string]: never },
/** a space */
"cube.scramble.a_space": { [name: string]: never },
/** the start of a string */
"cube.scramble.a_string": { [name: string]: never },
/** The moves seem to be cut short. */
"cube.scramble.cut_short": { [name: string]: never },
/** Give the moves alone, in parentheses, with a space after each. */
"cube.scramble.give_moves_alone": { [name: string]: never },
/** These moves are to be inverted. Write them as (R U)'. */
"cube.scramble.inverted": { [name: string]: never },
/** This scramble is for {name}, not the 3×3×3 cube. */
"cube.scramble.other_puzzle": { name: Message },
/** Read as faces. As colour moves it would be {otherwise}. */
"cube.scramble.read_as_faces": { otherwise: Message },
/** There are several lists of moves here. Give one, or one a line with --batch. */
"cube.scramble.several_lists": { [name: string]: never },
/** Small letters were read as wide turns. For face turns, use capitals. */
"cube.scramble.small_is_wide": { [name: string]: never },
/** {mark} has two meanings. */
"cube.scramble.two_meanings": { mark: Message },
/** The last x was read as a rotation. To repeat moves, write (R U)3. */
"cube.scramble.x_is_rotation": { [name: string]: never },
/** Y was read as the yellow face. For a rotation, write y. */
"cube.scramble.y_is_yellow": { [name: string]: never },
/** The review ends where the goal is first met. */
"cube.script.ends_at_goal": { [name: string]: never },
/** Parentheses only group moves here. Moves on the inverse need a whole cube as the goal, and a move set without wide or slice turns. */
"cube.script.only_groups": { [name: string]: never },
/** {count} small changes would each make it legal, so compare it with the real cube. */
"cube.several_repairs": { count: number },
/** its goal */
"cube.solve.its_goal": { [name: string]: never },
/** its solution */
"cube.solve.its_solution": { [name: string]: never },
/** Label them Solution: or Goal:. */
"cube.solve.label_moves": { [name: string]: never },
/** The moves after the arrow solve the cube. */
"cube.solve.solved_after_arrow": { [name: string]: never },
/** It is also a legal cube, but another, if read as {forms}. */
"cube.stickers.also_legal": { forms: MessageList },
/** If these are turns, put them in parentheses. */
"cube.stickers.bracket_turns": { [name: string]: never },
/** Take the rule away. */
"cube.stickers.drop_rule": { [name: string]: never },
/** The {face} face has {count} {count, plural, one {sticker} other {stickers}}, but needs 9. */
"cube.stickers.face_miscount": { face: Message, count: number },
/** The {face} face is missing. */
"cube.stickers.face_missing": { face: Message },
/** The {face} face is given twice. */
"cube.stickers.face_twice": { face: Message },
/** These lines may be six faces side by side, or a list. */
"cube.stickers.faces_or_list": { [name: string]: never },
/** Its centres are not the start's, whichever way it is held. */
"cube.stickers.goal_centres": { [name: string]: never },
/** Its symbols are not the start's. Use those or the letters U, R, F, D, L and B, or give its centres. */
"cube.stickers.goal_colours_unknown": { [name: string]: never },
/** It is held another way than the start. Give two centres that are next to each other, to show how. */
"cube.stickers.goal_needs_centres": { [name: string]: never },
/** The goal was turned so that its centres match the start's. */
"cube.stickers.goal_turned": { [name: string]: never },
/** Indent the top and the bottom to stand by the second face, or label the faces. */
"cube.stickers.indent_or_label": { [name: string]: never },
/** Label the faces. */
"cube.stickers.label_faces": { [name: string]: never },
/** This line of the {form} has {count} {count, plural, one {sticker} other {stickers}}, but needs {wanted}. */
"cube.stickers.line_miscount": { form: Message, count: number, wanted: number },
/** The {form} has {wanted} lines, but this has {count}. */
"cube.stickers.line_missing": { form: Message, wanted: number, count: number },
/** This net shows the mirror image of a cube. Are its columns in reverse order? */
"cube.stickers.mirrored_net": { [name: string]: never },
/** A cube has 54 stickers, but this has {count}. */
"cube.stickers.miscount": { count: number },
/** A cube has 54 stickers, but this has more than two cubes. */
"cube.stickers.more_than_two_cubes": { [name: string]: never },
/** {symbol} is not one of this cube's six colours, {colours}. */
"cube.stickers.not_a_colour": { symbol: Message, colours: MessageList },
/** {piece} cannot be the piece at {slot} in Reid's notation. */
"cube.stickers.not_a_piece": { piece: Message, slot: string },
/** {symbol} is none of the usual colours, so it takes the place of {colour}. */
"cube.stickers.odd_colour": { symbol: Message, colour: Message },
/** Use the only colour that fits there. */
"cube.stickers.only_colour": { [name: string]: never },
/** Reid's notation has 20 pieces, but this has {count}. */
"cube.stickers.piece_miscount": { count: number },
/** The first or the last line of dashes may be a rule, or stickers that do not matter. */
"cube.stickers.rule_or_row": { [name: string]: never },
/** These stickers are a legal cube in more than one order of the faces. */
"cube.stickers.several_orders": { [name: string]: never },
/** There are two nets side by side. */
"cube.stickers.two_nets": { [name: string]: never },
/** This net does not show which face is under the top one. */
"cube.stickers.unindented_net": { [name: string]: never },
/** This net has a shape that is not known. Unfold the cube into a cross, or label its faces. */
"cube.stickers.unknown_net": { [name: string]: never },
/** In URFDLB order it would be a cube that cannot be solved. */
"cube.stickers.unsolvable_in_usual_order": { [name: string]: never },
/** For a sticker that does not matter, write - and not {sign}. */
"cube.stickers.use_dashes": { sign: Message },
/** swap the {first} with the {second} */
"cube.swap": { first: Message, second: Message },
/** two pieces are swapped */
"cube.swapped": { [name: string]: never },
/** Each colour move is one of R, O, Y, G, B and W, followed by 1, 2 or 3. */
"cube.terms.colour_notation": { [name: string]: never },
/** the cube */
"cube.terms.definite": { [name: string]: never },
/** A cube's goal is another cube. */
"cube.terms.goal_advice": { [name: string]: never },
/** a cube, with - for a sticker that does not matter; a stage of a solve ({stages}); or a pattern ({patterns}) */
"cube.terms.goals_named": { stages: MessageList, patterns: MessageList },
/** a cube */
"cube.terms.indefinite": { [name: string]: never },
/** There is no cube here. Give its 54 stickers, a net or a scramble. */
"cube.terms.none_here": { [name: string]: never },
/** A cube's notations are {names}. */
"cube.terms.notations": { names: MessageList },
/** cubes */
"cube.terms.plural": { [name: string]: never },
/** Turn {turns}. */
"cube.turn_faces": { turns: MessageList },
/** Turn the whole cube so that its centres fit. */
"cube.turn_whole_cube": { [name: string]: never },
/** the {face} face's stickers a quarter turn anticlockwise */
"cube.turned_anticlockwise": { face: Message },
/** the {face} face's stickers a quarter turn clockwise */
"cube.turned_clockwise": { face: Message },
/** the {face} face's stickers half a turn */
"cube.turned_half": { face: Message },
/** twist the {piece} anticlockwise */
"cube.twist_anticlockwise": { piece: Message },
/** twist the {piece} clockwise */
"cube.twist_clockwise": { piece: Message },
/** one corner is twisted */
"cube.twisted": { [name: string]: never },
/** Twizzle can show only moves that end in a solved cube. */
"cube.twizzle.not_solved": { [name: string]: never },
/** the {first} and {second} faces */
"cube.two_faces": { first: Message, second: Message },
/** the {first} and {second} faces, all but their centres */
"cube.two_rims": { first: Message, second: Message },
/** The cube is not finished: {left} {left, plural, one {sticker} other {stickers}} left to paint. */
"cube.unfinished": { left: number },
/** The cube's heuristics are manhattan and korf. */
"cube.unsuited_heuristic": { [name: string]: never },
/** The multi-tile metric is for tiles, not for the cube. */
"cube.unsuited_metric": { [name: string]: never },
/** The cube is the one that the link starts from, before its moves are played. */
"cube.viewer.before_moves": { [name: string]: never },
/** The link seems to be cut short. */
"cube.viewer.cut_short": { [name: string]: never },
/** {site} link */
"cube.viewer.link": { site: string },
/** The link holds no moves. */
"cube.viewer.no_moves": { [name: string]: never },
/** It should hold the 54 stickers of a 3×3×3 cube. */
"cube.viewer.not_stickers": { [name: string]: never },
/** The link is for the puzzle {name}, not the 3×3×3 cube. */
"cube.viewer.other_puzzle": { name: Message },
/** {name} is not a type of link. */
"cube.viewer.unknown_type": { name: Message },
/** Line {line}, column {column}: {cause} */
"fault.at": { line: number, column: number, cause: Message },
/** In the goal: {sentence} */
"fault.in_goal": { sentence: Message },
/** {first} {second} */
"message.sentences": { first: Message, second: Message },
/** Written out, the moves are more than the limit of 100,000. */
"moves.over_limit": { [name: string]: never },
/** unknown name `{name}`, expected `{first}` or `{second}` */
"name.neither": { name: string, first: string, second: string },
/** unknown name `{name}`, expected one of `{names}` */
"name.unknown": { name: string, names: string },
/** After the moves, {left_to_do} */
"nearest.after_moves": { left_to_do: Message },
/** Only auto, and korf with its tables, list every solution. */
"options.cannot_list": { [name: string]: never },
/** Only the methods astar, ida, greedy and korf take a heuristic. */
"options.heuristic_unused": { [name: string]: never },
/** A list has to prove the shortest length, so it cannot stop at an answer that is short enough. */
"options.list_is_never_enough": { [name: string]: never },
/** A time limit is 0 seconds or more. */
"options.negative_time": { [name: string]: never },
/** A weight is a number from 1 to {most}. */
"options.weight_out_of_range": { most: number },
/** Only the methods astar and ida take a weight. */
"options.weight_unused": { [name: string]: never },
/** The textbook searches count face turns. For quarter turns, use the method auto. */
"pocket.face_turns_only": { [name: string]: never },
/** Each colour needs 4 stickers, but {counts}. */
"pocket.miscount": { counts: MessageList },
/** The {piece} shows {colours}, which does not fit with the other corners. */
"pocket.no_such_corner": { piece: Message, colours: MessageList },
/** Its corners are not those of the start: the colours are arranged differently. */
"pocket.other_pieces": { [name: string]: never },
/** Move sets and free U turns are for the 3×3×3. A 2×2×2 is solved with U, R and F, which is as short as with every face. */
"pocket.plain_rules_only": { [name: string]: never },
/** the 2×2×2 */
"pocket.terms.definite": { [name: string]: never },
/** Partial goals and patterns are for the 3×3×3. A 2×2×2's goal is another 2×2×2. */
"pocket.terms.goal_advice": { [name: string]: never },
/** another 2×2×2 */
"pocket.terms.goals": { [name: string]: never },
/** a 2×2×2 */
"pocket.terms.indefinite": { [name: string]: never },
/** There is no 2×2×2 here. Give its 24 stickers, a net or a scramble. */
"pocket.terms.none_here": { [name: string]: never },
/** A 2×2×2's notation is {names}. */
"pocket.terms.notations": { names: MessageList },
/** 2×2×2 cubes */
"pocket.terms.plural": { [name: string]: never },
/** Wide and slice turns move the 2×2×2 as they move the corners of a 3×3×3. */
"pocket.text.as_corners": { [name: string]: never },
/** Its stickers should be 24 of the letters U, R, F, D, L and B. */
"pocket.text.bad_link": { [name: string]: never },
/** The {face} face has {count} {count, plural, one {sticker} other {stickers}}, but needs 4. */
"pocket.text.face_miscount": { face: Message, count: number },
/** 2×2×2, {form} */
"pocket.text.form": { form: Message },
/** This is a 3×3×3, not a 2×2×2. */
"pocket.text.is_larger": { [name: string]: never },
/** A 2×2×2 has 24 stickers and a 3×3×3 has 54, but this has {count}. */
"pocket.text.miscount": { count: number },
/** This scramble is for {name}, not the 2×2×2. */
"pocket.text.other_puzzle": { name: Message },
/** net with the back under the bottom */
"pocket.text.upright_net": { [name: string]: never },
/** The heuristic for a 2×2×2 is manhattan. */
"pocket.unsuited_heuristic": { [name: string]: never },
/** Korf's method is for the 3×3×3. */
"pocket.unsuited_method": { [name: string]: never },
/** A 2×2×2 is counted in face turns or quarter turns. */
"pocket.unsuited_metric": { [name: string]: never },
/** There is no puzzle here. */
"read.empty": { [name: string]: never },
/** That goal is for {puzzles}. */
"read.goal.foreign_goal": { puzzles: Message },
/** The goal should be one position, with no goal of its own. */
"read.goal.goal_has_goal": { [name: string]: never },
/** The text's own goal was replaced by the one given with it. */
"read.goal.goal_replaced": { [name: string]: never },
/** No goal follows {words}. Give {goals}. */
"read.goal.no_goal_follows": { words: Message, goals: Message },
/** {words} is not a goal. Give {goals}. */
"read.goal.not_a_goal": { words: Message, goals: Message },
/** The start is {start}, but the goal is {goal}. */
"read.goal.sizes_differ": { start: string, goal: string },
/** {form}; goal: {goal} */
"read.goal.with_named_goal": { form: Message, goal: Message },
/** {form}; goal: {goal} */
"read.goal.with_written_goal": { form: Message, goal: string },
/** The link is broken. {cause} */
"read.link.broken": { cause: Message },
/** It seems to be cut short. */
"read.link.cut_short": { [name: string]: never },
/** link */
"read.link.link": { [name: string]: never },
/** The link is to the other kind of puzzle. */
"read.link.link_to_other_kind": { [name: string]: never },
/** The link above may go on here. Put it on one line. */
"read.link.link_wrapped": { [name: string]: never },
/** The link's metric, {name}, is not one of this puzzle's, and was left out. */
"read.link.metric_left_out": { name: Message },
/** The link's moves were left out. {cause} */
"read.link.moves_left_out": { cause: Message },
/** Its {name} should be 1 or 0, not {value}. */
"read.link.not_on_or_off": { name: string, value: Message },
/** This link holds no puzzle that Fewest knows. */
"read.link.unknown_link": { [name: string]: never },
/** It should start with {pages}, not {found}. */
"read.link.unknown_page": { pages: MessageList, found: Message },
/** There is no puzzle. */
"read.no_puzzle": { [name: string]: never },
/** No start follows this. */
"read.no_start_follows": { [name: string]: never },
/** A cube is 2×2×2 or 3×3×3, but the size given is {size}. */
"read.no_such_size": { size: string },
/** This is {found}, not {wanted}. */
"read.other_kind": { found: Message, wanted: Message },
/** all of them in turn */
"read.question.all_in_turn": { [name: string]: never },
/** another */
"read.question.another": { [name: string]: never },
/** a scramble for a 3×3×3 */
"read.question.as_moves": { [name: string]: never },
/** {name} as the start */
"read.question.as_start": { name: Message },
/** the stickers of a 2×2×2 */
"read.question.as_stickers": { [name: string]: never },
/** It could mean {labels}. */
"read.question.could_mean": { labels: MessageList },
/** the first goal */
"read.question.first_goal": { [name: string]: never },
/** the first to the second */
"read.question.first_to_second": { [name: string]: never },
/** Give one. */
"read.question.give_one_goal": { [name: string]: never },
/** Give one of them. */
"read.question.give_one_kind": { [name: string]: never },
/** Give the puzzle alone. */
"read.question.give_puzzle_alone": { [name: string]: never },
/** Run the stickers together, or put the turns in parentheses. */
"read.question.give_size": { [name: string]: never },
/** Give the start too, or take the label away. */
"read.question.give_start": { [name: string]: never },
/** {start} to {goal} */
"read.question.journey": { start: Message, goal: Message },
/** {label} ({form}) */
"read.question.label_and_form": { label: Message, form: Message },
/** {label} as {reading} */
"read.question.label_as": { label: Message, reading: Message },
/** The labels name a goal or a solution, but no start. */
"read.question.no_start": { [name: string]: never },
/** Give one at a time. The command line solves a list with --batch, one puzzle a line. */
"read.question.one_at_a_time": { [name: string]: never },
/** the second goal */
"read.question.second_goal": { [name: string]: never },
/** the second to the first */
"read.question.second_to_first": { [name: string]: never },
/** There are {count} goals here. */
"read.question.several_goals": { count: number },
/** There are {count} {puzzles} here. */
"read.question.several_puzzles": { count: number, puzzles: Message },
/** This can be read in more than one way. */
"read.question.several_readings": { [name: string]: never },
/** There are {count} move sequences here. */
"read.question.several_sequences": { count: number },
/** These letters are the stickers of a 2×2×2, and also a scramble for a 3×3×3. */
"read.question.stickers_or_moves": { [name: string]: never },
/** There are two goals here. */
"read.question.two_goals": { [name: string]: never },
/** There is {first} here, and also {second}. */
"read.question.two_kinds": { first: Message, second: Message },
/** There are {starts} starts and {goals} goals. */
"read.question.unpaired": { starts: number, goals: number },
/** Skipped the line {line}. */
"read.skipped_line": { line: Message },
/** Skipped {first} and {more} other {more, plural, one {line} other {lines}}. */
"read.skipped_lines": { first: Message, more: number },
/** The moves beside the puzzle were taken as a solution, not as part of it. */
"read.solution_kept": { [name: string]: never },
/** The moves beside the puzzle cannot be played on it, and were left out. */
"read.solution_left_out": { [name: string]: never },
/** The rest cannot be read. */
"read.unexamined": { [name: string]: never },
/** The size given is {given}, but {puzzle} is {size}. */
"read.wrong_size": { given: string, puzzle: Message, size: string },
/** Parentheses were read as only grouping moves. */
"review.as_groups": { [name: string]: never },
/** Moves in parentheses were read as made on the inverse (NISS). */
"review.as_inverse": { [name: string]: never },
/** Two like quarter turns that a smart cube timed apart count as a half turn. */
"review.joined_turns": { [name: string]: never },
/** U turns count like any other here: none is free. */
"review.no_free_turns": { [name: string]: never },
/** There are no moves here to review. */
"review.no_moves": { [name: string]: never },
/** This has a puzzle of its own, which is not the one under review. */
"review.other_puzzle": { [name: string]: never },
/** This holds more than one puzzle. */
"review.several_puzzles": { [name: string]: never },
/** That text is too long for one solve. */
"review.too_long": { [name: string]: never },
/** That is {count} moves. At most {most} can be graded. */
"review.too_many": { count: number, most: number },
/** No position is {distance} moves from this goal: the farthest are {farthest}. */
"scramble.too_far": { distance: number, farthest: number },
/** It would take too long to find and prove a position {distance} moves from this goal, if there is one. Ask for {most} or fewer. */
"scramble.too_slow": { distance: number, most: number },
/** A scramble at a distance needs a goal that ignores nothing, and a board with no missing cells or identical tiles. */
"scramble.whole_goal_only": { [name: string]: never },
/** The {heuristic} heuristic serves boards of up to {heuristic, select, patterns {16 cells, and the 5×5} other {4 rows and 4 columns}}, but this one is {rows}×{cols}. */
"search.board_too_large": { heuristic: string, rows: number, cols: number },
/** A search from both ends needs one goal, and many boards meet this one. */
"search.many_goals": { [name: string]: never },
/** The {heuristic} heuristic needs its tables, and they are not loaded. */
"search.no_tables": { heuristic: string },
/** The {heuristic} heuristic does not apply to a cube; choose manhattan or korf. */
"search.not_for_cube": { heuristic: string },
/** The {heuristic} heuristic knows nothing of missing cells, identical tiles or cells that do not matter; choose misplaced or manhattan. */
"search.not_for_odd_board": { heuristic: string },
/** The {heuristic} heuristic does not apply to sliding tiles; choose misplaced, manhattan, linear-conflict, walking-distance or patterns. */
"search.not_for_tiles": { heuristic: string },
/** This device would not give a table the {megabytes} MB of memory that it needs. */
"search.out_of_memory": { megabytes: number },
/** No moves lead from this start to this goal. */
"search.unreachable": { [name: string]: never },
/** A saved answer is kept, but its proof is from another release, so it is made again. */
"solve.bounds_revoked": { [name: string]: never },
/** The search contradicted itself, so its proof is dropped. Try again. */
"solve.contradiction": { [name: string]: never },
/** The search could not go on: {cause}. Try again. */
"solve.could_not_go_on": { cause: string },
/** A stored table was damaged, so it is replaced. */
"solve.damaged_table": { [name: string]: never },
/** A table could not be downloaded ({cause}), so this device builds it. */
"solve.failed_download": { cause: string },
/** Falling back from {from} to {to}, because this device would not give {megabytes} MB of memory. */
"solve.falling_back": { from: string, to: string, megabytes: number },
/** Using {running} of {wanted} threads, because the system allows no more. */
"solve.fewer_threads": { running: number, wanted: number },
/** The search was interrupted. */
"solve.interrupted": { [name: string]: never },
/** The maximum depth is ignored. It is the depth of Korf's tables, which this search does not use, and is no limit on the moves. */
"solve.max_depth_unused": { [name: string]: never },
/** The search reached its memory cap of {megabytes} MB. */
"solve.memory_cap": { megabytes: number },
/** Building the {tier} tables, which is quicker than searching on. */
"solve.moving_up": { tier: string },
/** The search could not go on: this device would not give {megabytes} MB of memory. Close other tabs or programs, then try again. */
"solve.pool_memory_refused": { megabytes: number },
/** This proof was saved by an earlier search. */
"solve.proven_earlier": { [name: string]: never },
/** Going on from a saved search: nothing shorter than {lower_bound} exists. */
"solve.resumed": { lower_bound: number },
/** The search is saved in {folder}, and the next one of this puzzle goes on from it. */
"solve.saved": { folder: string },
/** Out of memory: this device would not give the search more than {megabytes} MB. */
"solve.search_memory_refused": { megabytes: number },
/** Out of memory: this device would not give the {megabytes} MB of memory that a table needs. */
"solve.table_memory_refused": { megabytes: number },
/** The search reached its time limit of {seconds} s. */
"solve.time_limit": { seconds: number },
/** The search could not be saved, so a later one will not go on from it. */
"solve.unsaved": { [name: string]: never },
/** This browser would not store the tables, so the next visit has to get them again. */
"solve.unstored_tables": { [name: string]: never },
/** The table {table} was built wrongly: it fails its checksum. This computer's memory may be faulty. */
"solve.wrong_checksum": { table: string },
/** {form}, beside its goal */
"text.beside_goal": { form: Message },
/** Give one, or the start, then ->, then the goal. */
"text.give_one_or_arrow": { [name: string]: never },
/** the left alone */
"text.left_alone": { [name: string]: never },
/** the left to the right */
"text.left_to_right": { [name: string]: never },
/** This {bracket} is never closed. */
"text.never_closed": { bracket: Message },
/** {bracket} belongs to no opening bracket. */
"text.never_opened": { bracket: Message },
/** This is not a text file. Save the puzzle as plain text or CSV, in UTF-8. */
"text.not_text": { [name: string]: never },
/** The text is longer than the limit of 1 MB for one puzzle. */
"text.over_limit": { [name: string]: never },
/** “{words}” */
"text.quoted": { words: string },
/** the right alone */
"text.right_alone": { [name: string]: never },
/** the right to the left */
"text.right_to_left": { [name: string]: never },
/** This is far more than one puzzle. Give one, or solve a list with --batch, one puzzle a line. */
"text.too_many_parts": { [name: string]: never },
/** {words} is no part of a puzzle. */
"text.unclaimed": { words: Message },
/** This character cannot be read. Save the file as UTF-8. */
"text.undecoded": { [name: string]: never },
/** Only a goal may have cells that do not matter. */
"tiles.any_in_start": { [name: string]: never },
/** blank-first */
"tiles.blank_first": { [name: string]: never },
/** blank-last */
"tiles.blank_last": { [name: string]: never },
/** The blank is missing. */
"tiles.blank_missing": { [name: string]: never },
/** It can reach the {goals} goal. */
"tiles.can_reach": { goals: MessageList },
/** Move {number} cannot be played: {tile} is not beside the blank. */
"tiles.cannot_slide": { number: number, tile: string },
/** Move {number} cannot be played: {slide} does not lead into the blank. */
"tiles.cannot_slide_so": { number: number, slide: string },
/** the blank in row {row}, column {column} */
"tiles.cells.blank_in": { row: number, column: number },
/** the board, then a number */
"tiles.cells.board_then_number": { [name: string]: never },
/** The space has two meanings. */
"tiles.cells.doubtful_space": { [name: string]: never },
/** the end of a row */
"tiles.cells.end_of_row": { [name: string]: never },
/** These letters may be hex, or count from a for 1. Write the tiles as numbers. */
"tiles.cells.hex_or_letters": { [name: string]: never },
/** A list of {count} tiles does not show its blank. */
"tiles.cells.hidden_blank": { count: number },
/** A list of {count} tiles does not show its shape. */
"tiles.cells.hidden_shape": { count: number },
/** This lists the cell of each tile. Give the tile in each cell, row by row. */
"tiles.cells.inverse": { [name: string]: never },
/** {line} is left over under the board. */
"tiles.cells.left_over": { line: Message },
/** {cell} is not a tile's number, 0 for the blank, = for a missing cell or ? for any tile. */
"tiles.cells.not_a_cell": { cell: Message },
/** {cell} is not a tile: these {cells} cells hold the tiles 1 to {highest} and a blank. */
"tiles.cells.not_a_tile": { cell: Message, cells: number, highest: number },
/** A list of {count} {count, plural, one {tile} other {tiles}} does not make a {shape} board. */
"tiles.cells.not_of_shape": { count: number, shape: string },
/** A list of {count} {count, plural, one {tile} other {tiles}} does not make a square board. */
"tiles.cells.not_square": { count: number },
/** a number, then the board */
"tiles.cells.number_then_board": { [name: string]: never },
/** Put / between the rows, or give the size. */
"tiles.cells.part_the_rows": { [name: string]: never },
/** {line} was read as rows and columns, not as the blank's cell in the goal. */
"tiles.cells.read_as_size": { line: Message },
/** {rows} rows of {cols} */
"tiles.cells.rows_of": { rows: number, cols: number },
/** Row {row} is one cell short, and does not show where. */
"tiles.cells.short_row": { row: number },
/** the blank */
"tiles.cells.the_blank": { [name: string]: never },
/** There are more tiles here than the limit of 16×16. */
"tiles.cells.too_many_tiles": { [name: string]: never },
/** This array is transposed. Give its rows as the board shows them. */
"tiles.cells.transposed": { [name: string]: never },
/** There are two boards side by side. */
"tiles.cells.two_boards": { [name: string]: never },
/** This row has {count} {count, plural, one {cell} other {cells}}, but another has {other}. */
"tiles.cells.uneven_row": { count: number, other: number },
/** a {shape} board with its blank last */
"tiles.cells.with_blank_last": { shape: string },
/** Write 0 for the blank. */
"tiles.cells.write_zero": { [name: string]: never },
/** {line} is not the size of this board, which is {shape}. */
"tiles.cells.wrong_size": { line: Message, shape: string },
/** {form}, after a size line */
"tiles.form.after_size_line": { form: Message },
/** {shape} board as {form} */
"tiles.form.board": { shape: string, form: Message },
/** with each tile one higher, since they count from 0 */
"tiles.form.counted_from_zero": { [name: string]: never },
/** in hex */
"tiles.form.in_hex": { [name: string]: never },
/** in letters */
"tiles.form.in_letters": { [name: string]: never },
/** a list */
"tiles.form.list": { [name: string]: never },
/** a list, then a number */
"tiles.form.list_then_number": { [name: string]: never },
/** a list, with the blank last */
"tiles.form.list_without_blank": { [name: string]: never },
/** {form} {note} */
"tiles.form.noted": { form: Message, note: Message },
/** a numbered list */
"tiles.form.numbered_list": { [name: string]: never },
/** rows */
"tiles.form.rows": { [name: string]: never },
/** with the blank in row {row}, column {column} */
"tiles.form.with_blank_in": { row: number, column: number },
/** with {sign} as the blank */
"tiles.form.with_sign_for_blank": { sign: string },
/** with identical tiles */
"tiles.form.with_twins": { [name: string]: never },
/** It holds no board. */
"tiles.link.no_board": { [name: string]: never },
/** Its start is {start}, but its goal is {goal}. */
"tiles.link.shapes_differ": { start: string, goal: string },
/** Its rows are not all the same length. */
"tiles.link.uneven_rows": { [name: string]: never },
/** the blank, then the tiles in order */
"tiles.look_of_blank_first": { [name: string]: never },
/** the tiles in order, then the blank */
"tiles.look_of_blank_last": { [name: string]: never },
/** the tiles in a clockwise spiral */
"tiles.look_of_snail": { [name: string]: never },
/** A {shape} board has {cells} cells, but {found} are given. */
"tiles.miscount": { shape: string, cells: number, found: number },
/** {word} is not a direction. Use U, D, L and R. */
"tiles.moves.not_a_direction": { word: Message },
/** {word} is not a tile's number. */
"tiles.moves.not_a_number": { word: Message },
/** This move goes over the edge of the board. */
"tiles.moves.over_the_edge": { [name: string]: never },
/** A board with missing cells needs its goal written out. */
"tiles.needs_goal": { [name: string]: never },
/** A board has 2 to {most} rows and 2 to {most} columns, but this one is {rows}×{cols}. */
"tiles.no_such_shape": { most: number, rows: number, cols: number },
/** The start and the goal must lack the same cells. */
"tiles.other_cells_missing": { [name: string]: never },
/** No slides reach the goal: the board is one swap of two tiles away from those that do, and sliding can never swap just two. */
"tiles.out_of_reach": { [name: string]: never },
/** a board that is at its goal */
"tiles.pair.board_at_goal": { [name: string]: never },
/** The same board is here twice. */
"tiles.pair.doubled": { [name: string]: never },
/** Give it once, or put -> before the goal. */
"tiles.pair.give_once": { [name: string]: never },
/** that board */
"tiles.pair.that_board": { [name: string]: never },
/** Put the blank in row {row}, column {column}. */
"tiles.put_blank": { row: number, column: number },
/** Put tile {tile} in row {row}, column {column}. */
"tiles.put_tile": { tile: number, row: number, column: number },
/** There is more than one blank, and no tile {missing}. */
"tiles.repeated_blank": { missing: number },
/** There is more than one tile {tile}, and no blank. */
"tiles.repeated_for_blank": { tile: number },
/** There is more than one tile {tile}, and no tile {missing}. */
"tiles.repeated_tile": { tile: number, missing: number },
/** No slides reach the goal: tiles in a single loop cannot pass each other, and these are in another order. */
"tiles.ring": { [name: string]: never },
/** any tile */
"tiles.rivals.any_tile": { [name: string]: never },
/** the blank, among tiles that count from 0 */
"tiles.rivals.blank_among_tiles_from_zero": { [name: string]: never },
/** The ? has two meanings. */
"tiles.rivals.two_meanings": { [name: string]: never },
/** Write the tile that belongs there, with 0 for the blank. */
"tiles.rivals.write_the_cell": { [name: string]: never },
/** The four corners do not enclose a board. */
"tiles.scan.crossed_corners": { [name: string]: never },
/** No board of tiles was found in the picture. */
"tiles.scan.no_board": { [name: string]: never },
/** The rows and columns inside the corners could not be counted. Give the board's size. */
"tiles.scan.no_size": { [name: string]: never },
/** The finished picture does not show these tiles. */
"tiles.scan.other_picture": { [name: string]: never },
/** There is more than one blank. */
"tiles.several_blanks": { [name: string]: never },
/** {shape} board as slides, each {way} */
"tiles.slides.as_slides": { shape: string, way: Message },
/** Give the board's rows. */
"tiles.slides.give_rows": { [name: string]: never },
/** Slides make a board only with its size. Give that, or the board's rows. */
"tiles.slides.no_size": { [name: string]: never },
/** These slides can be played in two ways. */
"tiles.slides.two_ways": { [name: string]: never },
/** the way that the blank goes */
"tiles.slides.way_of_blank": { [name: string]: never },
/** the way that the tile goes */
"tiles.slides.way_of_tile": { [name: string]: never },
/** snail */
"tiles.snail": { [name: string]: never },
/** tiles {first} and {second} stay swapped. */
"tiles.stay_swapped": { first: number, second: number },
/** the board */
"tiles.terms.definite": { [name: string]: never },
/** Give a board, blank-last, blank-first or snail. */
"tiles.terms.goal_advice": { [name: string]: never },
/** a board, blank-last, blank-first or snail */
"tiles.terms.goals": { [name: string]: never },
/** a board of tiles */
"tiles.terms.in_full": { [name: string]: never },
/** a board */
"tiles.terms.indefinite": { [name: string]: never },
/** There is no board here. Give its rows, such as 2 8 3/1 0 4/7 6 5. */
"tiles.terms.none_here": { [name: string]: never },
/** A board's notations are {names}. */
"tiles.terms.notations": { names: MessageList },
/** boards */
"tiles.terms.plural": { [name: string]: never },
/** The textbook searches count single tiles. For multi-tile moves, use the method auto or quick. */
"tiles.textbook_metric": { [name: string]: never },
/** Tile {tile} is missing. */
"tiles.tile_missing": { tile: number },
/** Tile {tile} is too high: a {shape} board has tiles 1 to {highest}. */
"tiles.too_high": { tile: number, shape: string, highest: number },
/** Tile {tile} is in {asked} {asked, plural, one {cell} other {cells}}, but the start has {had, plural, =0 {none} other {only {had}}}. */
"tiles.too_many_of": { tile: number, asked: number, had: number },
/** If some tiles are identical, write out a goal with the same tiles. */
"tiles.twins_need_goal": { [name: string]: never },
/** Korf's heuristic is for the cube, not for tiles. */
"tiles.unsuited_heuristic": { [name: string]: never },
/** Korf's method is for the cube, not for tiles. */
"tiles.unsuited_method": { [name: string]: never },
/** A board's metrics are single and multi. */
"tiles.unsuited_metric": { [name: string]: never },
/** Move sets and free U turns are for the cube, not for tiles. */
"tiles.unsuited_rules": { [name: string]: never },
/** Use the {goal} goal: {look}. */
"tiles.use_goal": { goal: Message, look: Message },
/** No slides reach the goal: tile {tile} is wanted in row {row}, column {column}, and the missing cells leave it no way to stay there. */
"tiles.walled": { tile: number, row: number, column: number },
/** No slides reach the goal: the missing cells keep the blank from row {row}, column {column}. */
"tiles.walled_blank": { row: number, column: number },
/** Move {number} is unclear: more than one tile {tile} is beside the blank. Add the way that it goes, as in {tile}R. */
"tiles.which_twin": { number: number, tile: string },
/** That form is for the other kind of puzzle. */
"write.foreign_form": { [name: string]: never },
};
