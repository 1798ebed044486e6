// Moves the tables that earlier releases stored into the database. Until a part has moved, it is read where it is.
import { database } from "./database";
import { withLock } from "./lock";
import { allEntries, tableOf } from "./manifest";
import type { Place } from "./store";

const NAME = "fewest-tables";

interface FormerPlace extends Place {
  removeIfEmpty(): Promise<unknown>;
}

async function privateFolder(): Promise<FormerPlace> {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(NAME);
  return {
    async names() {
      const names: string[] = [];
      for await (const name of folder.keys()) names.push(name);
      return names;
    },
    async read(part) {
      const file = await (await folder.getFileHandle(part)).getFile();
      return new Uint8Array(await file.arrayBuffer());
    },
    remove: (part) => folder.removeEntry(part),
    removeIfEmpty: () => root.removeEntry(NAME),
  };
}

async function cache(): Promise<FormerPlace | undefined> {
  if (!(await caches.has(NAME))) return undefined;
  const opened = await caches.open(NAME);
  const keyOf = (part: string) => `/${NAME}/${part}`;
  return {
    names: async () => (await opened.keys()).map(({ url }) => url.slice(url.lastIndexOf("/") + 1)),
    async read(part) {
      const response = await opened.match(keyOf(part));
      return response && new Uint8Array(await response.arrayBuffer());
    },
    remove: async (part) => void (await opened.delete(keyOf(part))),
    removeIfEmpty: async () => (await opened.keys()).length === 0 && caches.delete(NAME),
  };
}

/** Those that this browser has. */
export async function formerPlaces(): Promise<FormerPlace[]> {
  const opening = [privateFolder(), cache()].map((place) => place.catch(() => undefined));
  return (await Promise.all(opening)).filter((place) => place !== undefined);
}

/** A part leaves its place only once the database has it, so a move needs room for one and can stop anywhere. */
async function movePart(from: Place, part: string): Promise<void> {
  // Another tab may have moved it by now.
  if (!(await from.names()).includes(part)) return;
  const bytes = await from.read(part);
  if (bytes?.length) await database.write(part, bytes);
  await from.remove(part);
}

/** Never rejects: what cannot move stays, and the next visit tries again. */
export async function moveToDatabase(): Promise<void> {
  for (const place of await formerPlaces()) {
    try {
      for (const part of await place.names()) {
        const table = tableOf(part);
        // A retired or unknown table is not worth the room.
        if (!allEntries().some(({ name }) => name === table)) continue;
        await withLock(table, new AbortController().signal, () => movePart(place, part));
      }
      await place.removeIfEmpty();
    } catch {
      // The database is full or blocked, and would refuse the other parts too.
    }
  }
}
