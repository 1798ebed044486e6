// Generated from the Rust types by src/typescript.rs.

/**
 * One way to read an ambiguous text.
 */
export type Choice = { label: string, draft: Draft, };

/**
 * An unchecked start and goal. [`Draft::check`] makes it a [`Puzzle`].
 */
export type Draft = { "kind": "cube", start: string, goal: string, } | { "kind": "tiles", rows: number, cols: number, start: Array<number>, goal: Array<number>, };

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

export type FaultStatus = "invalid" | "unsolvable";

/**
 * A way to write a puzzle.
 */
export type Form = "canonical" | "colour-net" | "cross-net" | "labelled-faces" | "reid" | "grid" | "arrays";

/**
 * Which puzzle.
 */
export type Kind = "cube" | "tiles";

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
 * A named position of the cube.
 */
export type Pattern = { name: string, stickers: string, };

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
 * Rows and columns, for a flat list of tiles.
 */
size?: [number, number] | null, 
/**
 * Another puzzle's text, or `blank-last`, `blank-first` or `snail`. It replaces any goal in the text.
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
 * The form of the text, such as `colour net`. Empty if none was recognised.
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
 * The moves that a link carried.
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
 * One of a puzzle's two positions.
 */
export type Side = "start" | "goal";
