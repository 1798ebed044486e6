// What each table must be. The list is part of the page, so a table of another release is never taken for its own.
import manifest from "../../../tables/manifest.json";

export interface TableEntry {
  name: string;
  bytes: number;
  /** Hexadecimal. */
  checksum: string;
  /** Null for a table that every device builds itself. */
  download_bytes: number | null;
}

const PART_BYTES = 16 << 20;
const entries: readonly TableEntry[] = manifest.tables;

export function allEntries(): readonly TableEntry[] {
  return entries;
}

/** Any other table is built on the spot for one set of rules, and never stored. */
export function isListed(name: string): boolean {
  return entries.some((entry) => entry.name === name);
}

export function entryOf(name: string): TableEntry {
  const entry = entries.find((entry) => entry.name === name);
  if (!entry) throw new Error(`the manifest has no table named ${name}`);
  return entry;
}

/** How much of some tables is at hand, by size, while one of them is on its way. */
export function fractionOfAll(
  tables: readonly string[],
  atHand: ReadonlySet<string>,
  { table, fraction }: { table: string; fraction: number },
): number {
  let [got, all] = [0, 0];
  for (const { name, bytes } of entries.filter(({ name }) => tables.includes(name))) {
    got += bytes * (atHand.has(name) ? 1 : name === table ? fraction : 0);
    all += bytes;
  }
  return tables.includes(table) && isListed(table) ? got / all : fraction;
}

/** The names of a table's parts, on the site and in storage alike. */
export function partNames({ name, checksum, bytes }: TableEntry): string[] {
  return Array.from(
    { length: Math.ceil(bytes / PART_BYTES) },
    (_, part) => `${name}.${checksum}.${part}.table`,
  );
}

export function tableOf(part: string): string {
  return part.slice(0, part.indexOf("."));
}

/** Whether nothing reads the table any more. One that is merely unknown may be a later release's. */
export function isRetired(table: string): boolean {
  return manifest.retired.includes(table);
}
