/** Holds a catalogue to the messages that the page has. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Entry, ROOT } from "./extract.ts";
import { argumentsIn } from "./patterns.ts";

type Stored = Record<string, unknown>;

export const pathOf = (code: string) => join(ROOT, `src/messages/catalogues/${code}.json`);
export const catalogueOf = (code: string): Stored => JSON.parse(readFileSync(pathOf(code), "utf8"));

export function audit(entries: readonly Entry[], catalogue: Stored) {
  const isThere = ({ key }: Entry) => Object.hasOwn(catalogue, key);
  return {
    missing: entries.filter((entry) => !isThere(entry)),
    stale: Object.keys(catalogue).filter((key) => !entries.some((entry) => entry.key === key)),
    faults: entries
      .filter(isThere)
      .flatMap((entry) =>
        faultsOf(entry, catalogue[entry.key]).map((one) => `${entry.key}: ${one}`),
      ),
  };
}

function faultsOf({ english, given = [] }: Entry, translation: unknown): string[] {
  if (typeof translation !== "string" || !translation.trim()) return ["is not text"];
  const wanted = argumentsIn(english);
  let used: typeof wanted;
  try {
    used = argumentsIn(translation);
  } catch (error) {
    return [`does not parse (${(error as Error).message})`];
  }
  const allowed = [...wanted.keys(), ...given, "as"];
  const added = [...used.keys()].filter((name) => !allowed.includes(name));
  const dropped = [...wanted].flatMap(([name, cases]) => {
    const own = used.get(name);
    return own
      ? [...cases].filter((word) => !own.has(word)).map((word) => `${name} ${word}`)
      : name;
  });
  return [...added.map((name) => `adds ${name}`), ...dropped.map((name) => `drops ${name}`)];
}
