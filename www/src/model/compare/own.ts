/**
 * The user's own set: pasted lines and files, read as the command line reads a batch. It is kept as
 *
 *     fewest.own-set = {"text":"…","files":[{"name":"…","text":"…"}]}
 */

import type { Draft, Kind, Message, Reading } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { phrase, type Said } from "../../messages";
import { objectIn, type Store } from "../store";
import type { TraitsByKind } from "../traits";
import { fieldsOf, listIn, textIn } from "./kept";

export interface OwnSet {
  text: string;
  files: readonly { name: string; text: string }[];
}

/** Where a puzzle was written. One that is a whole file has no line. */
export interface Origin {
  file?: string;
  line?: number;
}

export interface OwnPuzzles {
  puzzles: { puzzle: Draft; origin: Origin }[];
  /** These are left out. */
  faults: { fault: Said; origin: Origin }[];
}

/** Of any set. Its results are stored after every run, and must leave room for all else. */
export const MOST_PUZZLES = 300;
/** Of the text and the files together. */
export const MOST_CHARACTERS = 100_000;

const KEY = "fewest.own-set";

export function ownSetIn(store: Store): OwnSet {
  const { text, files } = objectIn(store.get(KEY));
  return {
    text: textIn(text) ?? "",
    files: listIn(files)
      .map(fieldsOf)
      .map(({ name, text }) => ({ name: textIn(name) ?? "", text: textIn(text) ?? "" })),
  };
}

export const isTooLong = ({ text, files }: OwnSet) =>
  files.reduce((sum, file) => sum + file.text.length, text.length) > MOST_CHARACTERS;

/** One that is too long leaves the one before it. */
export function keepOwnSet(store: Store, set: OwnSet): void {
  if (!isTooLong(set)) store.set(KEY, JSON.stringify(set));
}

/** The first puzzle decides the kind and the size. Reading stops once there are too many. */
export function readOwnSet(rules: Rules, kinds: TraitsByKind, inHand: Kind, set: OwnSet) {
  const read: OwnPuzzles = { puzzles: [], faults: [] };
  if (isTooLong(set)) return read;
  const sortOf = (puzzle: Draft) =>
    rules.toLink(kinds[puzzle.kind].solved(rules, puzzle)) + JSON.stringify(rules.methods(puzzle));
  const tried = [...new Set([inHand, ...(Object.keys(kinds) as Kind[])])];
  let sort: string | undefined;
  for (const { name: file, text } of [{ name: undefined, text: set.text }, ...set.files]) {
    if (read.puzzles.length > MOST_PUZZLES) break;
    const readings = (file === undefined ? linesOf : contentsOf)(rules, tried, text);
    if (file !== undefined && readings.length === 0)
      read.faults.push({ origin: { file }, fault: phrase("There is no puzzle in it.") });
    for (const [line, { draft, fault }] of readings) {
      const origin = file !== undefined && readings.length === 1 ? { file } : { file, line };
      if (fault) read.faults.push({ origin, fault: unplaced(fault.coded) });
      if (fault || !draft) continue;
      sort ??= sortOf(draft);
      if (sortOf(draft) === sort) read.puzzles.push({ origin, puzzle: draft });
      else
        read.faults.push({
          origin,
          fault: phrase("It is not of the first puzzle’s kind and size."),
        });
    }
  }
  return read;
}

/** An impossible or unfinished puzzle still shows what kind was meant, but less than any sound one. */
const FAULTY = 1 / (2 * MOST_PUZZLES);

/** Its own count of lines starts at the puzzle, and would contradict the origin's. */
const unplaced = (fault: Message) => (fault.code === "fault.at" ? fault.args.cause : fault);

type Readings = [line: number, reading: Reading][];

const isSound = (readings: Readings) => readings.every(([, { fault }]) => !fault);

/** As the kind that makes most of them. Of equals, the first. */
function linesOf(rules: Rules, kinds: readonly Kind[], text: string): Readings {
  const worthOf = (readings: Readings) =>
    readings.reduce((sum, [, { draft, fault }]) => sum + (fault ? (draft ? FAULTY : 0) : 1), 0);
  let best: Readings = [];
  for (const kind of kinds) {
    const readings = rules.readBatch(text, kind, MOST_PUZZLES + 1);
    if (readings.length > 0 && isSound(readings)) return readings;
    if (best.length === 0 || worthOf(readings) > worthOf(best)) best = readings;
  }
  return best;
}

/** A file whose lines fail may be one puzzle, such as a start above its goal, or no text at all. */
function contentsOf(rules: Rules, kinds: readonly Kind[], text: string): Readings {
  const whole = rules.read(text, { in_hand: kinds[0] });
  if (text.includes("\0")) return [[1, whole]];
  const lines = linesOf(rules, kinds, text);
  const hasStrayLine = lines.some(([, { draft }]) => !draft);
  return hasStrayLine && !whole.fault && whole.remarks.length === 0 ? [[1, whole]] : lines;
}
