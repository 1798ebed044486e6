// Where sessions keep their proofs: an item of `localStorage` for each. What is kept is decided in Rust.

const PREFIX = "fewest-proof.";
/** Proofs of version 1 are all in this one item. */
const VERSION_1 = "fewest-proofs";

/** Holds what the storage would not take, for as long as the page lasts. */
const unstored = new Map<string, string>();

/** Storage may be absent, blocked or full. */
function tried<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const proofStore = {
  get(name: string): string | undefined {
    return unstored.get(name) ?? tried(() => localStorage.getItem(PREFIX + name)) ?? undefined;
  },

  set(name: string, text: string): boolean {
    unstored.set(name, text);
    tried(() => {
      localStorage.setItem(PREFIX + name, text);
      unstored.delete(name);
    });
    // Outside a page there is no next visit, so nothing is missed.
    return !unstored.has(name) || !("document" in globalThis);
  },

  remove(name: string): void {
    unstored.delete(name);
    tried(() => localStorage.removeItem(PREFIX + name));
  },

  names(): string[] {
    const keys = (tried(() => Object.keys(localStorage)) ?? []).filter((key) =>
      key.startsWith(PREFIX),
    );
    return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()])];
  },
};

/** Every proof, and any list of version 1 that has yet to move over. They are ASCII, so a character is a byte. */
export function keptProofs(): { name: string; bytes: number; isStored: boolean }[] {
  const list = tried(() => localStorage.getItem(VERSION_1));
  const proofs = proofStore.names().map((name) => ({
    name,
    bytes: proofStore.get(name)?.length ?? 0,
    isStored: !unstored.has(name),
  }));
  return list ? [...proofs, { name: VERSION_1, bytes: list.length, isStored: true }] : proofs;
}

/** Takes a name from `keptProofs`. */
export function removeProof(name: string): void {
  if (name === VERSION_1) tried(() => localStorage.removeItem(VERSION_1));
  else proofStore.remove(name);
}

/** Whether any puzzle has a stored proof, which can be told without the solver. */
export function hasProofs(): boolean {
  return proofStore.names().length > 0 || Boolean(tried(() => localStorage.getItem(VERSION_1)));
}

/** The old item goes only once `moveOver` has written all that it holds. */
export function migrateProofs(moveOver: (list: string, store: typeof proofStore) => boolean): void {
  const list = tried(() => localStorage.getItem(VERSION_1));
  if (list && moveOver(list, proofStore)) localStorage.removeItem(VERSION_1);
}
