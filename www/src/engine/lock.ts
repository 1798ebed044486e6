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
  const waiting = new AbortController();
  const giveUp = () => waiting.abort();
  const bytes = entryOf(table)?.bytes ?? 0;
  const patience = setTimeout(giveUp, LEAST_PATIENCE_MILLISECONDS + bytes / BYTES_PER_MILLISECOND);
  signal.addEventListener("abort", giveUp);
  const release = await acquire(`fewest-table-${table}`, waiting.signal).catch(() => undefined);
  clearTimeout(patience);
  signal.removeEventListener("abort", giveUp);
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
