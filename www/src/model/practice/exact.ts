/**
 * Finds a position at an exact distance from the goal.
 *
 * It walks away from the goal at random and has the engine prove how far it got, again and again.
 * Overshooting is harmless: the last `n` moves of a shortest solution start exactly `n` away.
 */

import type { Result } from "../../engine";
import type { Draft } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { t } from "../../messages";
import { countOfMoves } from "../counting";
import type { Distances } from "./distances";

/** How to walk on one kind of puzzle. */
export interface Walking {
  /** How far past the wanted distance a walk may go, since some of its moves lead back. */
  mostSpareMoves: number;
  /** A proof that takes longer is dropped for another walk. */
  secondsAProof: number | null;
}

interface Options {
  walking: Walking;
  signal: AbortSignal;
  onProgress?(tries: number, answer?: Result): void;
  random?(): number;
}

const MOST_TRIES = 400;
/** A walk may end this much nearer than it began, or it could never leave a dead end. */
const SETBACK = 2;

/** Keeps the goal of `puzzle`. Resolves to nothing if stopped. */
export async function positionAt(
  rules: Rules,
  distances: Distances,
  puzzle: Draft,
  wanted: number,
  { walking, signal, onProgress, random = Math.random }: Options,
): Promise<Draft | undefined> {
  const below = (limit: number) => Math.floor(random() * limit);
  let from = rules.atGoal(puzzle);
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    onProgress?.(tries);
    const home = distances.of(from).moves;
    const length = wanted - home.length + below(Math.min(tries, walking.mostSpareMoves));
    const walk = rules.walk(from, length, below(2 ** 32));
    let position = rules.after(from, walk);
    // The way back is a solution, which spares the engine the last and longest part of its search.
    distances.learn(position, 0, [...rules.inverse(from, walk), ...home]);
    const { range, moves } = await distances.measure(position, {
      signal,
      time_limit: walking.secondsAProof ?? undefined,
      onProgress: (answer) => onProgress?.(tries, answer),
    });
    if (signal.aborted) return undefined;
    if (!range.is_exact) continue;
    if (moves.length >= wanted) {
      for (const move of moves.slice(0, -wanted)) {
        distances.learnAfter(position, move);
        position = rules.after(position, [move]);
      }
      return position;
    }
    if (moves.length >= home.length - SETBACK) from = position;
  }
  throw new Error(
    t("Nothing {moves} away was found in {tries} tries. Try fewer.", {
      moves: countOfMoves(wanted),
      tries: MOST_TRIES,
    }),
  );
}
