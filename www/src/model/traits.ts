/** What the model needs to know of a kind of puzzle. Whoever makes the model hands it one for each. */

import type { Draft, GoalView, Kind, Metric, Notation, Reading } from "../engine/messages";
import type { Rules } from "../engine/rules";
import type { Phrase } from "../messages";
import type { Scheme } from "./scheme";
import type { Settings } from "./settings";

/** One way to count a puzzle's moves. */
export interface Measure {
  metric: Metric;
  /** Where it is chosen. */
  choice: Phrase;
  /** While the choice is folded away. */
  name: Phrase;
  /** "quarter turns" */
  units: Phrase;
  /** "21 quarter turns" */
  count(count: number): Phrase;
  /** Whether a movement of the hand is one move, however many are listed for it. */
  countsSteps: boolean;
  /** What a solution's length leaves unsaid, given how many moves are listed. */
  explain(listed: number): string | undefined;
}

/** A goal or a reading, and the colours of its faces. */
export interface Coloured<T> {
  it: T;
  scheme: Scheme;
}

/** How a text that names no goal takes the partial one on show. */
interface GoalKeeping {
  /** A link never does. */
  leavesGoalOpen(rules: Rules, text: string, reading: Reading): boolean;
  /** Nothing if the goal is half painted or unreal. */
  aimedAt(
    rules: Rules,
    reading: Coloured<Reading>,
    goal: Coloured<GoalView>,
  ): Pick<Reading, "draft" | "fault"> | undefined;
}

export interface Traits<D extends Draft = Draft> {
  verdicts: {
    /** What to do with one that is at its goal. */
    invitation: Phrase;
    unreal: Phrase;
    unsolvable: Phrase;
  };
  /** From one move of a solution to the next, at speed 1. */
  millisecondsAMove: number;
  /** The label of their choice, the setting that keeps it, and the measures, the usual one first. */
  counting: {
    label: Phrase;
    setting: "metric" | "cubeMetric";
    measures: readonly [Measure, ...Measure[]];
  };
  /** Who races in Compare until others are chosen. */
  usualEntrants: readonly string[];
  /** One at its usual goal, of the size of `like` or else the usual one. */
  solved(rules: Rules, like?: D): Draft;
  /** Whether a real one is scrambled by making moves on it, and not by arranging it. */
  isScrambledByMoves: boolean;
  /** The puzzle that an unfinished draft becomes, if all that it lacks follows from the rest. */
  completion(rules: Rules, draft: D): Draft | undefined;
  /** Whether it is unlike the usual one of its size: it has tables of its own, and may meet its goal in many ways. */
  isOdd?(draft: D): boolean;
  /** For a puzzle that has partial goals. */
  goalKeeping?: GoalKeeping;
  /** For a puzzle that shows the user's own tiles: what an edit has made of their numbers. 0 is for one that has gone. */
  renumbered?(numbers: readonly number[], before: D, after: D): readonly number[] | undefined;
  /** How the user wants its moves written. */
  notation(settings: Settings, scheme: Scheme): Notation;
}

/** The page opens on the first. */
export type TraitsByKind = Readonly<Record<Kind, Traits>>;
