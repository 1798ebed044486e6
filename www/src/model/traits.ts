/** What the model needs to know of a kind of puzzle. Whoever makes the model hands it one for each. */

import type { Draft, Kind, Notation } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Scheme } from "./scheme";
import type { Settings } from "./settings";

export interface Traits<D extends Draft = Draft> {
  /** What sentences call one: "board". */
  noun: string;
  /** What to do with one that is at its goal. */
  invitation: string;
  /** From one move of a solution to the next, at speed 1. */
  millisecondsAMove: number;
  /** Who races in Compare until others are chosen. */
  usualEntrants: readonly string[];
  /** One at its usual goal, of the size of `like` or else the usual one. */
  solved(rules: Rules, like?: D): Draft;
  /** The puzzle that an unfinished draft becomes, if all that it lacks follows from the rest. */
  completion(rules: Rules, draft: D): Draft | undefined;
  /** How the user wants its moves written. */
  notation(settings: Settings, scheme: Scheme): Notation;
}

/** The page opens on the first. */
export type TraitsByKind = Readonly<Record<Kind, Traits>>;
