// The rules of every puzzle, as synchronous calls into Rust. Nothing here changes its arguments.

import initialiseReader, * as reader from "./generated/reader.js";
import initialise, * as wasm from "./generated/rules.js";
import type {
  AttemptOptions,
  Distance,
  Draft,
  Fault,
  Finish,
  Form,
  GoalView,
  Kind,
  LinkExtras,
  MethodFit,
  Metric,
  Move,
  MoveRules,
  NamedGoal,
  Nearest,
  Notation,
  Pattern,
  Probe,
  Reading,
  ReadOptions,
  Review,
  WrittenLine,
} from "./messages.js";
import { once } from "./once.js";
import { decode, MOST_PASSED } from "./text.js";
import { fetchModule } from "./wasm.js";

/** What sentences call the colours of U, R, F, D, L and B. */
export type ColourNames = readonly [string, string, string, string, string, string];

/** A request that the rules refuse. Its message is a sentence for the user. */
export class RulesError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.name = "RulesError";
    this.fault = fault;
  }
}

/** The rules that can be called only once `loadReader` has resolved. */
interface Reader {
  /** Reads a puzzle or a link from text or a file's bytes. Bad input gives a reading with a fault. */
  read(input: string | Uint8Array, options?: ReadOptions): Reading;
  /** As the command line's `--batch`: the first `most` puzzles, each with its first line. */
  readBatch(text: string, inHand: Kind, most: number): [line: number, reading: Reading][];
  /** Throws a RulesError if the text cannot be read or played, or holds another puzzle. */
  readSolve(start: Draft, text: string, options: SolveReading): WrittenSolve;
  knownDistances(): KnownDistances;
  /** Throws a RulesError if no position is that far from the goal, or one would take long to find. */
  scrambler(draft: Draft, distance: number, metric: Metric, seed?: number): Scrambler;
}

export interface Rules extends Reader {
  /** Why the draft cannot be solved, or null if it can. */
  check(draft: Draft, colours?: ColourNames): Fault | null;
  /** Plays moves on the start, which need not be legal. Throws a RulesError if one cannot be played. */
  after(draft: Draft, moves: readonly Move[]): Draft;
  /** Plays a written scramble on the start. Throws a RulesError if it cannot be read. */
  afterScramble(draft: Draft, text: string): Draft;
  isAtGoal(draft: Draft): boolean;
  /** With the start put at the goal. */
  atGoal(draft: Draft): Draft;
  /** The moves that take `moves` back. */
  inverse(draft: Draft, moves: readonly Move[]): Move[];
  /** `moves` and then `move`, which joins the last if they count as one. */
  withMove(draft: Draft, moves: readonly Move[], move: Move): Move[];
  /** Random moves from the start, none of which takes back or joins up with those before it. */
  walk(draft: Draft, length: number, seed: number): Move[];
  /** How many of the moves each movement of the hand makes. This and `length` throw as `after` does. */
  stepSizes(draft: Draft, moves: readonly Move[]): number[];
  length(draft: Draft, moves: readonly Move[], rules: MoveRules | Metric): number;
  /** Where the moves that count begin and end, between any free ones. Null if the rules do not allow them. */
  counted(
    draft: Draft,
    moves: readonly Move[],
    rules: MoveRules,
  ): [from: number, to: number] | null;
  /** How hard a cube's turns are to make, for sorting. Null for another puzzle's moves. */
  effort(moves: readonly Move[]): number | null;
  /** A set of allowed turns in one spelling. Throws a RulesError if it cannot be read. */
  moveSet(text: string): string;
  /** Null for a goal that ignores nothing. */
  goalView(draft: Draft): GoalView | null;
  /** The colours as the moves leave the puzzle in the hand: a slice turn carries four centres. */
  coloursAfter(draft: Draft, moves: readonly Move[], colours: ColourNames): ColourNames;
  /** The methods that suit the puzzle, `auto` first, and what each takes. */
  methods(draft: Draft): MethodFit[];
  /** Paints each unpainted sticker that can have only one colour. */
  filled(draft: Draft): Draft;
  /** A solvable stand-in for an unsolvable draft, or null for any other. What is left is told as `moves` leave it held. */
  nearest(draft: Draft, moves?: readonly Move[]): Nearest | null;
  /** Keeps the goal and draws a uniformly random start. Throws a RulesError if the goal is not real. */
  scramble(draft: Draft, seed?: number | bigint): Draft;
  /** The same, among the cubes that these turns can take to the goal. */
  scrambleWithin(draft: Draft, moves: string): Draft;
  solvedCube(): Draft;
  solvedPocket(): Draft;
  /** A board at its goal. Throws a RulesError for a size out of range. */
  solvedTiles(rows: number, cols: number, goal?: NamedGoal): Draft;
  /** A board's named goal is laid over the cells that it has. Null if the puzzle has none of that name. */
  withNamedGoal(draft: Draft, goal: NamedGoal): Draft | null;
  /** Well-known cube patterns. */
  patterns(): Pattern[];
  /** Throws a RulesError if the form is the other puzzle's. */
  write(draft: Draft, form: Form): string;
  /** Moves from the draft's start, with a space between them. In colours, there is no space. */
  writeMoves(draft: Draft, moves: readonly Move[], notation: Notation): string;
  /** The same, with a word for each move. */
  moveWords(draft: Draft, moves: readonly Move[], notation: Notation): string[];
  /** Throws a RulesError unless the moves can be read, and played from the draft's start. */
  readMoves(draft: Draft, text: string, notation: Notation): Move[];
  /** Throws a RulesError unless the moves end in a solved cube. */
  twizzleLink(draft: Draft, moves: readonly Move[]): string;
  /** The fragment, from its `#` on. Illegal and half-painted drafts have links too. */
  toLink(draft: Draft, moves?: readonly Move[]): string;
  /** The link with its rules. Those at their defaults go without saying. */
  withRules(link: string, rules: MoveRules): string;
  /** Reads a link or its fragment. A broken one gives a reading with a fault. */
  fromLink(link: string): Reading;
  /** The link with more after its puzzle. The usual colours go without saying. */
  withExtras(link: string, extras: ExtrasToWrite): string;
  /** What a link holds beside its puzzle. Pasted text may go on after it. */
  extrasIn(text: string): LinkExtras;
}

type ExtrasToWrite = Partial<Omit<LinkExtras, "colours">> & { colours?: ColourNames };

type Counted = Partial<MoveRules>;
type SolveReading = Omit<AttemptOptions, "rules"> & { rules: Counted };

/** What is known of how far positions are from their goals, with no turn free. It starts with nothing. */
export interface KnownDistances {
  of(position: Draft, rules: Counted): Distance;
  /** This and `learnAfter` return whether anything was new. */
  learn(position: Draft, rules: Counted, lower: number, moves: readonly Move[]): boolean;
  learnAfter(position: Draft, rules: Counted, move: Move): boolean;
  /** Notes a search that ran its course. */
  searched(position: Draft, rules: Counted, seconds: number, isOutOfReach: boolean): void;
  clear(): void;
}

/** Proposes positions to be solved, until it accepts the proven length of one. */
export interface Scrambler {
  propose(): Draft;
  accepts(length: number): boolean;
}

/** A solve, read and played. */
export interface WrittenSolve {
  /** Without any scramble or link that it came in. */
  text: string;
  lines: WrittenLine[];
  grade(known: KnownDistances, withFinishes?: boolean): Review;
  /** The position after `index` steps, and the best way on. */
  finish(known: KnownDistances, index: number): Finish;
  /** The next search of up to `seconds` that is worth making, of any position or only of that one. */
  probe(known: KnownDistances, seconds: number, index?: number): Probe | null;
}

function refusing<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : new RulesError(thrown as Fault);
  }
}

function randomSeed(): bigint {
  return new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
}

/** The reader is a module of its own, which the first screen does without. */
export const loadReader = once(async () => {
  const url = new URL("./generated/reader_bg.wasm", import.meta.url);
  await initialiseReader({ module_or_path: await fetchModule(url) });
});

export async function loadRules(): Promise<Rules> {
  const url = new URL("./generated/rules_bg.wasm", import.meta.url);
  await initialise({ module_or_path: await fetchModule(url) });
  return {
    read: (input, options = {}) =>
      reader.reader_read(
        typeof input === "string" ? input.slice(0, MOST_PASSED) : decode(input),
        options,
      ),
    readBatch: (text, inHand, most) =>
      reader.reader_read_batch(text.slice(0, MOST_PASSED), inHand, most),
    check: (draft, colours) => wasm.rules_check(draft, colours),
    after: (draft, moves) => refusing(() => wasm.rules_after(draft, moves)),
    afterScramble: (draft, text) =>
      refusing(() => wasm.rules_after_scramble(draft, text.slice(0, MOST_PASSED))),
    isAtGoal: (draft) => wasm.rules_is_at_goal(draft),
    atGoal: (draft) => wasm.rules_at_goal(draft),
    inverse: (draft, moves) => wasm.rules_inverse(draft, moves),
    withMove: (draft, moves, move) => wasm.rules_with_move(draft, moves, move),
    walk: (draft, length, seed) => wasm.rules_walk(draft, length, seed),
    stepSizes: (draft, moves) => refusing(() => wasm.rules_step_sizes(draft, moves)),
    length: (draft, moves, rules) =>
      refusing(() =>
        wasm.rules_length(draft, moves, typeof rules === "string" ? { metric: rules } : rules),
      ),
    counted: (draft, moves, rules) => wasm.rules_counted(draft, moves, rules),
    effort: (moves) => wasm.rules_effort(moves),
    moveSet: (text) => refusing(() => wasm.rules_move_set(text.slice(0, MOST_PASSED))),
    goalView: (draft) => wasm.rules_goal_view(draft),
    coloursAfter: (draft, moves, colours) =>
      refusing(() => wasm.rules_colours_after(draft, moves, colours)),
    methods: (draft) => wasm.rules_methods(draft),
    knownDistances: () => new reader.KnownDistances(),
    scrambler: (draft, distance, metric, seed) =>
      refusing(() => new reader.Scrambler(draft, distance, metric, BigInt(seed ?? randomSeed()))),
    readSolve(start, text, options) {
      const solve = refusing(
        () => new reader.WrittenSolve(start, text.slice(0, MOST_PASSED), options),
      );
      const own = (known: KnownDistances) => known as reader.KnownDistances;
      return {
        text: solve.text(),
        lines: solve.lines(),
        grade: (known, withFinishes = false) =>
          refusing(() => solve.grade(own(known), withFinishes)),
        finish: (known, index) => refusing(() => solve.finish(own(known), index)),
        probe: (known, seconds, index) => solve.probe(own(known), seconds, index),
      };
    },
    filled: (draft) => wasm.rules_filled(draft),
    nearest: (draft, moves = []) => wasm.rules_nearest(draft, moves),
    scramble: (draft, seed = randomSeed()) =>
      refusing(() => wasm.rules_scramble(draft, BigInt(seed))),
    scrambleWithin: (draft, moves) =>
      refusing(() => wasm.rules_scramble_within(draft, moves, randomSeed())),
    solvedCube: () => wasm.rules_solved_cube(),
    solvedPocket: () => wasm.rules_solved_pocket(),
    solvedTiles: (rows, cols, goal = "blank-last") =>
      refusing(() => wasm.rules_solved_tiles(rows, cols, goal)),
    withNamedGoal: (draft, goal) => wasm.rules_with_named_goal(draft, goal),
    patterns: () => wasm.rules_patterns(),
    write: (draft, form) => refusing(() => wasm.rules_write(draft, form)),
    writeMoves: (draft, moves, notation) =>
      refusing(() => wasm.rules_write_moves(draft, moves, notation)),
    moveWords: (draft, moves, notation) =>
      refusing(() => wasm.rules_move_words(draft, moves, notation)),
    readMoves: (draft, text, notation) =>
      refusing(() => wasm.rules_read_moves(draft, text.slice(0, MOST_PASSED), notation)),
    twizzleLink: (draft, moves) => refusing(() => wasm.rules_twizzle_link(draft, moves)),
    toLink: (draft, moves = []) => wasm.rules_to_link(draft, moves),
    withRules: (link, rules) => refusing(() => wasm.rules_with_rules(link, rules)),
    fromLink: (link) => wasm.rules_from_link(link.slice(0, MOST_PASSED)),
    withExtras: (link, extras) => wasm.rules_with_extras(link, extras),
    extrasIn: (text) => wasm.rules_extras_in(text.slice(0, MOST_PASSED)),
  };
}
