import { type ReadonlySignal, signal } from "@preact/signals";

/** Somewhere to keep text between visits, which every tab shares. It may forget, but does not throw. */
export interface Store {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
  /** Counts what other tabs have written. */
  changes: ReadonlySignal<number>;
}

/** One that no other tab shares, and that ends with the page. */
export function memoryStore(texts = new Map<string, string>()): Store {
  return {
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    keys: () => [...texts.keys()],
    changes: signal(0),
  };
}

/** The fields of stored JSON. Damaged text has none. */
export function objectIn(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}
