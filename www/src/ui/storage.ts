import type { Store } from "../model/settings";

/** `localStorage`, which throws when it is blocked or full. The page then works on, forgetfully. */
export const deviceStore: Store = {
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  set(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch (error) {
      console.warn("Settings will not be kept.", error);
    }
  },
};
