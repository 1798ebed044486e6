// The parts of tables, in IndexedDB, which private windows and plain http have too.

/*! Includes idb, © Jake Archibald, under the ISC licence. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { untilAborted } from "./abort";

const PATIENCE_MILLISECONDS = 10_000;

type Bytes = Uint8Array<ArrayBuffer>;

interface Schema extends DBSchema {
  parts: { key: string; value: Blob | Bytes };
}

/** Connects for each use, since a browser may drop a connection that is kept. */
async function connected<T>(use: (connection: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const connection = await openDB<Schema>("fewest-tables", 1, {
    upgrade: (created) => void created.createObjectStore("parts"),
  });
  return use(connection).finally(() => connection.close());
}

/** Resolves once the part is on disk, whole. */
function put(part: string, value: Blob | Bytes): Promise<unknown> {
  return connected((connection) => {
    const transaction = connection.transaction("parts", "readwrite", { durability: "strict" });
    // Left to commit by itself, it would keep every other page out if this one were frozen first.
    const commit = async () => transaction.commit();
    return Promise.all([transaction.store.put(value, part), commit(), transaction.done]);
  });
}

export const database = {
  /** Every search begins with this, so it gives up on a database that does not answer. */
  names(): Promise<string[]> {
    const listing = connected((connection) => connection.getAllKeys("parts"));
    return untilAborted(listing, AbortSignal.timeout(PATIENCE_MILLISECONDS));
  },

  async read(part: string): Promise<Bytes | undefined> {
    return connected(async (connection) => {
      const value = await connection.get("parts", part);
      return value instanceof Blob ? new Uint8Array(await value.arrayBuffer()) : value;
    });
  },

  /** A blob reads about twice as fast as bytes, but WebKit refuses one in a private window. */
  async write(part: string, bytes: Bytes): Promise<void> {
    await put(part, new Blob([bytes])).catch(() => put(part, bytes));
  },

  remove: (part: string): Promise<void> =>
    connected((connection) => connection.delete("parts", part)),
};
