/**
 * All that the page knows of one kind of puzzle. Nothing is optional, so a new puzzle cannot get
 * another's behaviour by saying nothing. Whatever takes a draft is only given its own kind.
 */

import type { ComponentChildren } from "preact";
import type { Draft, Form, Move, MoveRules, Notation, Side } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Phrase } from "../messages";
import type { Step } from "../model/player";
import type { Walking } from "../model/practice/exact";
import type { Scheme } from "../model/scheme";
import type { Traits } from "../model/traits";

export interface Descriptor<D extends Draft = Draft> extends Traits<D> {
  words: Words<D>;
  /** Texts for the paste box, by name. Each is proved in moments, and shows a way to write a puzzle. */
  examples: readonly (readonly [name: Phrase, text: string])[];
  /** For Copy as…, with their names. */
  forms: readonly (readonly [Form, Phrase])[];
  /** How to read these moves in one of its notations. */
  legend(notation: Notation, moves: readonly Move[]): string | undefined;
  /** A site that can play a solution. `link` throws a RulesError if it cannot play this one. */
  viewer: { name: string; link(rules: Rules, start: D, moves: readonly Move[]): string } | null;
  /** The puzzle on the page: its `Ways`, its `Stage`, and below those the tools that edit it, and `notices`. */
  Workspace(props: { position: D; notices: ComponentChildren }): ComponentChildren;
  NotationChoice(): ComponentChildren;
  sketch(props: SketchProps<D>): { viewBox: string; shapes: ComponentChildren };
  /** How likely it is, from 0 to 1, that a picture shows one, given how many were handed over together. */
  likelihoodIn(picture: ImageData, count: number): Promise<number>;
  /** Fetched with the first sheet that needs it. */
  loadPlay(): Promise<Play<D>>;
}

interface Words<D> {
  /** On the switch between puzzles. */
  name: Phrase;
  /** Of an unfinished entry that another puzzle has set aside. */
  kept: Phrase;
  /** In the empty paste box. */
  placeholder: string;
  /** Below it. */
  pasteHint: Phrase;
  /** The offer to solve all that can be solved of an impossible puzzle. */
  nearlySolve: Phrase;
  /** Said above several repairs. */
  chooseRepair: Phrase | null;
  /** A move by its name: "Turn R". */
  make(move: string): string;
  instruction(move: Move, scheme: Scheme): string;
  /** The puzzles that share this one's tables: "4×4 boards". */
  tablesFor(draft: D): Phrase;
  /** What a stored table is for. Nothing for another puzzle's. */
  purposeOf(table: string): Phrase | undefined;
}

export interface SketchProps<D> {
  draft: D;
  scheme: Scheme;
  side: Side;
  /** The stickers or cells to bring out. With none, all are drawn alike. */
  marks: readonly number[];
}

/** Following a solution, and playing by hand. */
export interface Play<D extends Draft = Draft> {
  /** The puzzle as a sheet shows it: to be followed or played, and never edited. */
  Live(props: LiveProps<D>): ComponentChildren;
  /** Controls that make moves, beside the gestures on the puzzle itself. `rules` may add to the usual ones. */
  MoveButtons:
    | ((props: {
        scheme: Scheme;
        rules?: MoveRules;
        onMoves(moves: Move[]): void;
      }) => ComponentChildren)
    | null;
  /** What the player is aiming for, unless that goes without saying. */
  goalView(puzzle: D, scheme: Scheme, isUsual: boolean): ComponentChildren;
  howToPlay(): string;
  howToHold(scheme: Scheme, position: D): Direction;
  /** `moves` are one step by hand, from `position`. */
  stepInWords(rules: Rules, position: D, moves: readonly Move[], scheme: Scheme): Direction;
  /** For a new puzzle at an exact distance from the goal. */
  exact: Walking & {
    usualDistance: number;
    furthest(draft: D): number;
    limitInWords(furthest: number): string;
  };
}

/** What to do, and a second way to see it. */
export type Direction = [headline: string, detail: string];

export interface LiveProps<D> {
  position: D;
  /** Its colours, as it is now held. */
  scheme: Scheme;
  /** The step that led here, to be animated. */
  lastStep?: Step;
  /** The step to point out: one turn, or one push. */
  next?: readonly Move[];
  /** Stickers or cells that are left to be put right by hand. */
  marks?: readonly number[];
  /** Without this, the puzzle can only be looked at. */
  onMoves?(moves: Move[]): void;
}
