/** What the model needs to know of a kind of puzzle. Whoever makes the model hands it one for each. */

import type { Draft, Kind, Metric, Notation } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Scheme } from "./scheme";
import type { Settings } from "./settings";

/** One way to count a puzzle's moves. */
export interface Measure {
  metric: Metric;
  /** Where it is chosen. */
  choice: string;
  /** While the choice is folded away. */
  name: string;
  /** One move: "quarter turn". */
  unit: string;
  /** What a solution's length leaves unsaid, given how many moves are listed. */
  explain(listed: number): string | undefined;
}

export interface Traits<D extends Draft = Draft> {
  /** What sentences call one: "board". */
  noun: string;
  /** What to do with one that is at its goal. */
  invitation: string;
  /** From one move of a solution to the next, at speed 1. */
  millisecondsAMove: number;
  /** The label of their choice, the setting that keeps it, and the measures, the usual one first. */
  counting: {
    label: string;
    setting: "metric" | "cubeMetric";
    measures: readonly [Measure, ...Measure[]];
  };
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
