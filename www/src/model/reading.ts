/** What the page adds to the reader's account of a text or a link. */

import type { Choice, LinkExtras, Parentheses, Reading } from "../engine/messages";

/** How the last text or link was read, or why it could not be. It lasts until the next change. */
export interface SourcedReading extends Reading {
  source: Source;
  /** The moves that a challenge says are enough. */
  par?: number;
  /** What a link says that those of its solve mean. */
  parentheses?: Parentheses;
  /** How many moves longer than the shortest a link wants solutions listed. */
  list?: number;
  /** The text named no goal, and took the partial one that was on show. */
  keepsGoal?: boolean;
  /** The file's name. */
  name?: string;
  /** It came a key at a time. */
  isTyped?: boolean;
  /** It is a slip of the keys, which is pointed out beside the box and changes nothing else. */
  isSlip?: boolean;
}

export type Source = "text" | "file" | "link";

export function withExtras(reading: SourcedReading, extras: LinkExtras): SourcedReading {
  const { par, parentheses, list } = extras;
  return {
    ...reading,
    par: par ?? undefined,
    parentheses: parentheses ?? undefined,
    list: list ?? undefined,
  };
}

/** The reading of a text that had several, once the user has chosen. */
export function settled(reading: SourcedReading, choice: Choice): SourcedReading {
  const { draft, remarks, moves, solution, metric, only, auf, colours, coded } = choice;
  const words = {
    read_as: coded.chosen.english,
    remarks,
    coded: { read_as: coded.chosen, remarks: coded.remarks, is_turned: coded.is_turned },
  };
  const chosen = { draft, moves, solution, metric, only, auf, colours };
  return { ...reading, ...words, ...chosen, fault: null, isTyped: false };
}
