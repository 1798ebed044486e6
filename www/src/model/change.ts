/** The editor's steps, and what it tells of each change. */

import type { Draft, Move } from "../engine/messages";
import type { SourcedReading } from "./reading";
import type { Scheme } from "./scheme";

/** One undo step: a draft, and the moves that the user has since made on it by hand. */
export interface Entry {
  draft: Draft;
  played: readonly Move[];
  scheme: Scheme;
  /** The colours are only the usual ones, as a scramble left them in the hand. */
  isTurned?: boolean;
  /** What it was read from, for the paste box. */
  text?: string;
  /** It alters the step before, and is not another puzzle. */
  isEdit?: boolean;
}

export interface Change {
  /**
   * - `import`: a link, a text or a file brought a puzzle.
   * - `enter`: the user's own work did, as a scan does.
   * - `replace`: the page made another, as Scramble does.
   * - `discard`: the user threw the puzzle away, with Reset or Clear.
   * - `edit`: the puzzle was altered.
   * - `switch`: another kind of puzzle came on show.
   */
  cause: Arrival | "edit" | "undo" | "redo" | "switch";
  before: { entry: Entry; link: string };
}

type Arrival = "import" | "enter" | "replace" | "discard";

export interface LoadOptions {
  cause?: Arrival;
  text?: string;
  scheme?: Scheme;
  isTurned?: boolean;
  reading?: SourcedReading;
  /** Consecutive loads in one group are one step, for Undo and for Back. */
  group?: symbol;
}
