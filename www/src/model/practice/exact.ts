/**
 * Finds a position at an exact distance from the goal.
 *
 * It walks away from the goal at random and has the engine prove how far it got, again and again.
 * Overshooting is harmless: the last `n` moves of a shortest solution start exactly `n` away.
 */

import type { Result } from "../../engine";
import type { Draft, Move } from "../../engine/messages";
import { type Rules, RulesError } from "../../engine/rules";
import { atGoal } from "../edits";
import { FACES } from "../faces";
import { type Distances, isExact } from "./distances";

export interface Hunt {
  signal: AbortSignal;
  onProgress?(tries: number, answer?: Result): void;
  random?(): number;
}

const MOST_TRIES = 400;
/** A board's proof that takes longer is dropped for another walk. A cube's proofs all cost alike. */
const SECONDS_A_BOARD = 10;
/** A walk may end this much nearer than it began, or it could never leave a dead end. */
const SETBACK = 2;
const MOST_SPARE_SLIDES = 12;

/** By cells. Further positions are too rare to walk to, or too slow to prove. */
const FURTHEST_BOARDS = [
  [4, 6],
  [6, 18],
  [9, 26],
  [12, 40],
  [16, 50],
] as const;
const FURTHEST = { cube: 18, bigBoard: 30 };

export function furthestOffered(draft: Draft): number {
  if (draft.kind === "cube") return FURTHEST.cube;
  return FURTHEST_BOARDS.find(([cells]) => draft.goal.length <= cells)?.[1] ?? FURTHEST.bigBoard;
}

/** Keeps the goal of `puzzle`. Resolves to nothing if stopped. */
export async function positionAt(
  rules: Rules,
  distances: Distances,
  puzzle: Draft,
  wanted: number,
  { signal, onProgress, random = Math.random }: Hunt,
): Promise<Draft | undefined> {
  const isCube = puzzle.kind === "cube";
  let from = atGoal(puzzle);
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    onProgress?.(tries);
    const { upper, moves: home } = distances.of(from);
    const spare = isCube ? 0 : Math.floor(random() * Math.min(tries, MOST_SPARE_SLIDES));
    const walk = (isCube ? turns : slides)(wanted - upper + spare, random, rules, from);
    const position = rules.after(from, walk);
    // The way back is a solution, which spares the engine the last and longest part of its search.
    distances.learn(position, 0, [...walk.map(undoing).reverse(), ...home]);
    const found = await distances.measure(position, {
      signal,
      time_limit: isCube ? undefined : SECONDS_A_BOARD,
      onProgress: (answer) => onProgress?.(tries, answer),
    });
    if (signal.aborted) return undefined;
    if (!isExact(found)) continue;
    if (found.upper >= wanted) {
      const exact = rules.after(position, found.moves.slice(0, -wanted));
      distances.learn(exact, wanted, found.moves.slice(-wanted));
      return exact;
    }
    if (found.upper >= upper - SETBACK) from = position;
  }
  throw new Error(`Nothing ${wanted} moves away was found in ${MOST_TRIES} tries. Try fewer.`);
}

function pick<T>(choices: readonly T[], random: () => number): T {
  return choices[Math.floor(random() * choices.length)] as T;
}

/** No turn joins up with an earlier one, as the second R does in `R R` and `R L R`. */
function turns(count: number, random: () => number): Move[] {
  const faces: number[] = [];
  while (faces.length < count) {
    const face = Math.floor(random() * FACES.length);
    const [last = -1, before] = [faces.at(-1), faces.at(-2)];
    if (face !== last && !(face === before && face % 3 === last % 3)) faces.push(face);
  }
  return faces.map((face) => FACES[face] + pick(["", "2", "'"], random));
}

/** No slide takes back the one before. */
function slides(count: number, random: () => number, rules: Rules, from: Draft): Move[] {
  const walk: Move[] = [];
  let position = from;
  while (walk.length < count) {
    try {
      const slide = rules.readMoves(position, pick([..."UDLR"], random), "blank-moves");
      if (slide[0] === walk.at(-1)) continue;
      position = rules.after(position, slide);
      walk.push(...slide);
    } catch (error) {
      // The rules refuse a step off the board.
      if (!(error instanceof RulesError)) throw error;
    }
  }
  return walk;
}

/** Only a proposal: `Distances` replays it before believing it. */
function undoing(move: Move): Move {
  if (typeof move === "number" || move.endsWith("2")) return move;
  return move.endsWith("'") ? move.slice(0, -1) : `${move}'`;
}
