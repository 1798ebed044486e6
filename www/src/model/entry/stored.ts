/**
 * The unfinished entries on the device, oldest first. Every later release must read what is stored:
 *
 *     fewest.entries = {"version":2,"entries":[{"link":"#cube?state=…","work":24}]}
 *     fewest.entry   = {"version":1,"link":"#cube?state=…"}      link is "" when there is none
 */

import { objectIn, type Store } from "../store";

export interface KeptEntry {
  link: string;
  /** How many stickers or cells have been changed by hand. */
  work: number;
}

const KEY = "fewest.entries";
const VERSION = 2;
const FIRST_KEY = "fewest.entry";
/** Version 1 did not count the work, so it is taken for a whole cube's. */
const FIRST_WORK = 48;

export function storedEntries(store: Store): KeptEntry[] {
  const { version, entries } = objectIn(store.get(KEY));
  const listed = version === VERSION && Array.isArray(entries) ? entries : [];
  const first = firstLink(store);
  return [
    ...listed.filter((entry) => typeof entry?.link === "string" && entry.link !== first),
    ...(first ? [{ link: first, work: FIRST_WORK }] : []),
  ];
}

export function storeEntries(store: Store, entries: readonly KeptEntry[]): void {
  // The old item first makes room for the new, which holds its entry.
  if (firstLink(store)) store.remove(FIRST_KEY);
  store.set(KEY, JSON.stringify({ version: VERSION, entries }));
}

function firstLink(store: Store): string {
  const { version, link } = objectIn(store.get(FIRST_KEY));
  return version === 1 && typeof link === "string" ? link : "";
}
