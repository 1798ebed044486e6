// Keeps two tabs from getting the same table at once. That only saves work, so nobody waits for ever.
import { entryOf } from "./manifest";

const LEAST_PATIENCE_MILLISECONDS = 15_000;
/** Slower than any build. A tab that takes longer has been frozen, as phones do to hidden ones. */
const BYTES_PER_MILLISECOND = 2000;

/** Runs `task` with the table's lock, or without it if the browser refuses or its holder takes too long. */
export async function withLock(
  table: string,
  signal: AbortSignal,
  task: () => Promise<void>,
): Promise<void> {
  signal.throwIfAborted();
  const bytes = entryOf(table).bytes;
  const patience = Math.ceil(LEAST_PATIENCE_MILLISECONDS + bytes / BYTES_PER_MILLISECOND);
  const givenUp = AbortSignal.any([signal, AbortSignal.timeout(patience)]);
  const release = await acquire(`fewest-table-${table}`, givenUp).catch(() => undefined);
  try {
    signal.throwIfAborted();
    await task();
  } finally {
    release?.();
  }
}

/** Rejects where there are no locks, as on plain http, or they are blocked along with storage. */
function acquire(name: string, signal: AbortSignal): Promise<() => void> {
  return new Promise((resolve, reject) => {
    navigator.locks.request(name, { signal }, () => new Promise<void>(resolve)).catch(reject);
  });
}
