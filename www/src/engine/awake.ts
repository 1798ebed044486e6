// Browsers freeze or discard a hidden tab, but spare one that holds a Web Lock.

/** Asking for a lock would be a good part of a quick search. */
const QUICK_MILLISECONDS = 100;

/** Runs `search` at once, and soon takes the lock if there is one. It is shared, so no tab waits for another. */
export function keptAwake<T>(search: () => Promise<T>): Promise<T> {
  const searching = search();
  // There are no locks on plain http or in Node, and they may be blocked along with storage.
  const lock = () =>
    globalThis.navigator?.locks
      ?.request("fewest-search", { mode: "shared" }, () => searching)
      .catch(() => {});
  const timer = setTimeout(lock, QUICK_MILLISECONDS);
  return searching.finally(() => clearTimeout(timer));
}
