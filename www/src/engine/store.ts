// Keeps tables for the next visit. Storage may be absent, full or emptied at any time, so nothing relies on it.
import { database } from "./database";
import { allEntries, isRetired, partNames, type TableEntry, tableOf } from "./manifest";
import { formerPlaces, moveToDatabase } from "./migration";

/** Somewhere that holds parts of tables by name. Any call may reject. */
export interface Place {
  names(): Promise<string[]>;
  read(part: string): Promise<Uint8Array<ArrayBuffer> | undefined>;
  remove(part: string): Promise<void>;
}

let hasBegunMoving = false;

/** The database is last, so that a part which moves there during a search of them all is still found. */
async function places(): Promise<Place[]> {
  return [...(await formerPlaces()), database];
}

const namesIn = (place: Place): Promise<string[]> => place.names().catch(() => []);

async function storedParts(): Promise<string[]> {
  const names: string[] = [];
  for (const place of await places()) names.push(...(await namesIn(place)));
  return names;
}

/** Every table that takes any room, even if it is half written or another release's. */
export async function tablesWithParts(): Promise<string[]> {
  return [...new Set((await storedParts()).map(tableOf))];
}

/** The tables whose parts are all there. Their contents are checked when they are read. */
export async function storedTables(): Promise<TableEntry[]> {
  const names = await storedParts();
  // Freeing comes first, as it makes room for the move.
  if (!hasBegunMoving) void freeRetiredTables().then(moveToDatabase);
  hasBegunMoving = true;
  return allEntries().filter((entry) => partNames(entry).every((part) => names.includes(part)));
}

/** Nothing if the part was evicted, or was left empty by a page that closed while writing it. */
export async function readPart(part: string): Promise<Uint8Array | undefined> {
  for (const place of await places()) {
    const bytes = await place.read(part).catch(() => undefined);
    if (bytes?.length) return bytes;
  }
  return undefined;
}

/** Never rejects: what cannot be removed stays. */
async function removeTables(isUnwanted: (table: string) => boolean): Promise<void> {
  for (const place of await places()) {
    const parts = (await namesIn(place)).filter((part) => isUnwanted(tableOf(part)));
    await Promise.allSettled(parts.map(async (part) => place.remove(part)));
  }
}

/** Removes every part of the table, whichever release stored it. */
export function removeTable(name: string): Promise<void> {
  return removeTables((table) => table === name);
}

export function freeRetiredTables(): Promise<void> {
  return removeTables(isRetired);
}
