// Keeps tables for the next visit. Storage may be absent, full or emptied at any time, so nothing relies on it.
import { allEntries, partNames, type TableEntry } from "./manifest";

const STORE_NAME = "fewest-tables";

export interface PartStore {
  names(): Promise<string[]>;
  /** Rejects if the part is not there. */
  read(name: string): Promise<Uint8Array>;
  write(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  remove(name: string): Promise<void>;
}

/** The origin's private file system, which reads many times faster than the Cache API. */
async function fileStore(): Promise<PartStore> {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle(STORE_NAME, { create: true });
  return {
    async names() {
      const names: string[] = [];
      for await (const name of folder.keys()) names.push(name);
      return names;
    },
    async read(name) {
      const file = await (await folder.getFileHandle(name)).getFile();
      return new Uint8Array(await file.arrayBuffer());
    },
    async write(name, bytes) {
      // Safari only has this way to write, and only in a worker.
      const file = await (
        await folder.getFileHandle(name, { create: true })
      ).createSyncAccessHandle();
      try {
        file.truncate(0);
        if (file.write(bytes) !== bytes.length) throw new Error("The storage is full.");
      } finally {
        file.close();
      }
    },
    remove: (name) => folder.removeEntry(name),
  };
}

/** For private windows, which have no file system. */
async function cacheStore(): Promise<PartStore> {
  const cache = await caches.open(STORE_NAME);
  const key = (name: string) => `/${STORE_NAME}/${name}`;
  return {
    names: async () => (await cache.keys()).map(({ url }) => url.slice(url.lastIndexOf("/") + 1)),
    async read(name) {
      const response = await cache.match(key(name));
      if (!response) throw new Error(`${name} is not stored.`);
      return new Uint8Array(await response.arrayBuffer());
    },
    write: (name, bytes) => cache.put(key(name), new Response(bytes)),
    remove: async (name) => void (await cache.delete(key(name))),
  };
}

export function openStore(): Promise<PartStore | null> {
  return fileStore()
    .catch(cacheStore)
    .catch(() => null);
}

async function storedNames(store: PartStore | null): Promise<string[]> {
  return (await store?.names().catch(() => [])) ?? [];
}

/** The tables whose parts are all there. Their contents are checked when they are read. */
export async function storedTables(): Promise<TableEntry[]> {
  const names = new Set(await storedNames(await openStore()));
  return allEntries().filter((entry) => partNames(entry).every((part) => names.has(part)));
}

/** Removes every part of the table, whichever release stored it. */
export async function removeTable(name: string): Promise<void> {
  const store = await openStore();
  const parts = (await storedNames(store)).filter((part) => part.startsWith(`${name}.`));
  await Promise.allSettled(parts.map((part) => store?.remove(part)));
}
