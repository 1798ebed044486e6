/** A generated set: so many puzzles at each of a range of proven depths. The same link always gives the same set. */

import type { Draft, LinkedSet } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Distances } from "../practice/distances";
import { positionAt } from "../practice/exact";

export type Recipe = Record<Exclude<keyof LinkedSet, "is_own">, number>;

export const STEPS = [1, 2, 3, 4, 5];
export const COUNTS = [1, 2, 3, 5, 10, 20];
export const LARGEST_SEED = 999_999;
const USUAL_COUNT = 5;
/** With more, the usual range takes every other depth. */
const MOST_USUAL_DEPTHS = 12;

/** What is missing or out of range gives way to the default, or to the nearest depth that there is. */
export function recipeOf(
  set: Partial<LinkedSet>,
  { usualDistance, furthest }: { usualDistance: number; furthest: number },
): Recipe {
  const within = (depth: number, most: number) => Math.min(Math.max(depth, 1), most);
  const to = within(set.to ?? 2 * usualDistance, furthest);
  const step = STEPS.find((one) => one === set.step) ?? (to > MOST_USUAL_DEPTHS ? 2 : 1);
  return {
    from: within(set.from ?? 2, to),
    to,
    step,
    each: COUNTS.find((one) => one === set.each) ?? USUAL_COUNT,
    seed: Math.min(set.seed ?? 1, LARGEST_SEED),
  };
}

/** The depth of each puzzle, in order. */
export function depthsOf({ from, to, step, each }: Recipe): number[] {
  const length = (Math.floor((to - from) / step) + 1) * each;
  return Array.from({ length }, (_, place) => from + step * Math.floor(place / each));
}

/**
 * With no spare moves a walk never passes its depth, and with no time limit every proof ends. So the
 * result depends on distances alone, and not on the machine or on which shortest solution was found.
 */
const EXACTLY = { mostSpareMoves: 0, secondsAProof: Infinity };

/** The set's puzzle at `place`, with the goal of `like`. It is the same in any range that has its depth. */
export function generated(
  rules: Rules,
  distances: Distances,
  like: Draft,
  recipe: Recipe,
  place: number,
  signal: AbortSignal,
): Promise<Draft | undefined> {
  const depth = depthsOf(recipe)[place] ?? 0;
  const random = seeded([recipe.seed, depth, place % recipe.each]);
  return positionAt(rules, distances, like, depth, { walking: EXACTLY, signal, random });
}

/** As `Math.random`: a counter, stirred by MurmurHash3's finaliser. Links depend on every bit of it. */
function seeded(keys: readonly number[]): () => number {
  const stirred = (bits: number) => {
    const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = keys.reduce((state, key) => stirred(state + key + 1), 0);
  return () => stirred(counter++) / 2 ** 32;
}
