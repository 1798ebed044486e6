// Unfinished and costly searches, kept so that they resume after a stop or a reload.
import type { SavedProof } from "./messages";

/** Released pages have stored under this key: a list of `[puzzle, proof]`, newest first. */
const KEY = "fewest-proofs";
const MOST_PROOFS = 8;
/** A proof that took this long is not thrown away once finished, by a reload or by Solve. */
export const COSTLY_SECONDS = 30;

type Saved = [puzzle: string, proof: SavedProof];

/** Stands in where there is no storage. */
let latest: Saved[] = [];

function read(): Saved[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return Array.isArray(stored) ? (stored.filter(Array.isArray) as Saved[]) : latest;
  } catch {
    return latest;
  }
}

/** What comes back is unchecked; the search ignores anything that is not a sound proof of its puzzle. */
export function savedProof(puzzle: string): SavedProof | undefined {
  return read().find(([key]) => key === puzzle)?.[1];
}

/** Null forgets the puzzle's proof. */
export function saveProof(puzzle: string, proof: SavedProof | null): void {
  const others = read().filter(([key]) => key !== puzzle);
  latest = (proof ? [[puzzle, proof] satisfies Saved, ...others] : others).slice(0, MOST_PROOFS);
  try {
    localStorage.setItem(KEY, JSON.stringify(latest));
  } catch {
    // Losing a saved search costs only time.
  }
}
