/**
 * `npm run messages -- de` lists what that catalogue lacks, as lines to translate and paste into it, and
 * drops its stale keys. With no language, it lists only the faults in the source.
 */

import { writeFileSync } from "node:fs";
import { CODES } from "../src/messages/languages.ts";
import { audit, catalogueOf, pathOf } from "./audit.ts";
import { type Entry, extract } from "./extract.ts";

function review(code: string, entries: readonly Entry[]): string[] {
  const catalogue = catalogueOf(code);
  const { missing, stale, faults } = audit(entries, catalogue);
  for (const [index, { key, english, file }] of missing.entries()) {
    if (file !== missing[index - 1]?.file) console.log(`// ${file}`);
    console.log(`${JSON.stringify(key)}: ${JSON.stringify(english)},`);
  }
  // The old words may serve for the message that took their place.
  for (const key of stale) console.error(`Dropped ${JSON.stringify({ [key]: catalogue[key] })}`);
  const kept = Object.entries(catalogue).filter(([key]) => !stale.includes(key));
  if (stale.length > 0)
    writeFileSync(pathOf(code), `${JSON.stringify(Object.fromEntries(kept), null, 2)}\n`);
  return missing.length > 0 ? [...faults, `${code} lacks ${missing.length} messages.`] : faults;
}

const translated: string[] = CODES.filter((code) => code !== "en");
const { entries, faults } = extract();
for (const code of process.argv.slice(1)) {
  if (translated.includes(code)) faults.push(...review(code, entries));
  else faults.push(`${code} is not one of ${translated.join(", ")}.`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
