/**
 * The unfinished entry on the device. Every later release must read what is stored:
 *
 *     fewest.entry = {"version":1,"link":"#cube?state=…"}      link is "" when there is none
 */

import type { Store } from "../store";

const KEY = "fewest.entry";
const VERSION = 1;

export function storedLink(store: Store): string {
  try {
    const { version, link } = JSON.parse(store.get(KEY) ?? "{}");
    return version === VERSION && typeof link === "string" ? link : "";
  } catch {
    return "";
  }
}

export function storeLink(store: Store, link: string): void {
  store.set(KEY, JSON.stringify({ version: VERSION, link }));
}
