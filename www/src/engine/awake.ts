// Browsers freeze or discard a hidden tab, but spare one that holds a Web Lock.

/** Runs `search` at once, with the lock if there is one to be had. It is shared, so no tab waits for another. */
export function keptAwake<T>(search: () => Promise<T>): Promise<T> {
  const searching = search();
  // There are no locks on plain http or in Node, and they may be blocked along with storage.
  globalThis.navigator?.locks
    ?.request("fewest-search", { mode: "shared" }, () => searching)
    .catch(() => {});
  return searching;
}
