/** Fetches a catalogue, and puts the page into its language. */

import { computed } from "@preact/signals";
import { type Catalogue, language } from ".";
import { CODES, type Code, LANGUAGES } from "./languages";

/** Fetched and not imported, since a browser remembers an import that failed. */
const ADDRESSES = import.meta.glob<string>("./catalogues/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** A download that stalls must end, so that the switch can say so. */
const PATIENCE_MILLISECONDS = 30_000;

export const codeOnShow = computed<Code>(
  () => CODES.find((code) => LANGUAGES[code].tag === language.value.tag) ?? "en",
);

let requests = 0;

/** Nothing changes unless it resolves to "shown". Of several at once, the last asked for wins. */
export async function showLanguage(code: Code): Promise<"shown" | "failed" | "overtaken"> {
  const request = ++requests;
  const catalogue = await catalogueOf(code).catch(() => undefined);
  if (request !== requests) return "overtaken";
  if (!catalogue) return "failed";
  language.value = { tag: LANGUAGES[code].tag, catalogue };
  return "shown";
}

async function catalogueOf(code: Code): Promise<Catalogue | undefined> {
  const address = ADDRESSES[`./catalogues/${code}.json`];
  if (!address) return {};
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
  return response.ok ? response.json() : undefined;
}
