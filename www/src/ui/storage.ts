import { signal } from "@preact/signals";
import type { Store } from "../model/store";

/** What `localStorage` would not take, being blocked or full. It lasts as long as the page. */
const unstored = new Map<string, string>();
const changes = signal(0);

addEventListener("storage", () => changes.value++);

function tried<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const deviceStore: Store = {
  get: (key) => unstored.get(key) ?? tried(() => localStorage.getItem(key)) ?? null,
  set(key, text) {
    unstored.set(key, text);
    tried(() => {
      localStorage.setItem(key, text);
      unstored.delete(key);
    });
  },
  remove(key) {
    unstored.delete(key);
    tried(() => localStorage.removeItem(key));
  },
  keys: () => [...new Set([...(tried(() => Object.keys(localStorage)) ?? []), ...unstored.keys()])],
  changes,
};
