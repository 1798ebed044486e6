/** Numbers, units and lists in plain English. */

const LOCALE = "en";
const PLURALS = new Intl.PluralRules(LOCALE);
const WHOLE = new Intl.NumberFormat(LOCALE);

export function exactly(count: number): string {
  return WHOLE.format(count);
}

/** "4.2 billion": exact only while the number is short. */
export function roughly(count: number): string {
  if (count < 1e6) return exactly(count);
  return count.toLocaleString(LOCALE, { notation: "compact", compactDisplay: "long" });
}

export function countOf(count: number, noun: string, write = exactly): string {
  return `${write(count)} ${PLURALS.select(count) === "one" ? noun : `${noun}s`}`;
}

/** "1, 2 and 3" */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** "1, 2, 3" */
export function seriesOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(LOCALE, { type: "unit" }).format(items.map(String));
}

export function percent(fraction: number): string {
  return fraction.toLocaleString(LOCALE, { style: "percent", roundingMode: "floor" });
}

const ROUNDED = { maximumFractionDigits: 0 };
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** The number and the unit's symbol. English's short units are "sec" and "hr", and its narrow ones have no space. */
export function inUnit(
  value: number,
  unit: string,
  digits: Intl.NumberFormatOptions = ROUNDED,
): string {
  const unitDisplay = unit === "minute" ? "short" : "narrow";
  const format = new Intl.NumberFormat(LOCALE, {
    style: "unit",
    unit,
    unitDisplay,
    useGrouping: false,
    ...digits,
  });
  const parts = format.formatToParts(value).filter(({ type }) => type !== "literal");
  return parts.map(({ type, value }) => (type === "unit" ? ` ${value}` : value)).join("");
}

export function duration(seconds: number): string {
  if (seconds < 0.9995) return inUnit(Math.max(1, seconds * 1000), "millisecond");
  if (seconds < 9.95) return inUnit(seconds, "second", TENTHS);
  if (seconds < 90) return inUnit(seconds, "second");
  if (seconds < 90 * 60) return inUnit(seconds / 60, "minute");
  if (seconds < 48 * 3600) return inUnit(seconds / 3600, "hour");
  return countOf(Math.round(seconds / 86_400), "day");
}

const YEAR_SECONDS = 365 * 86_400;

/** A wait that is only estimated. */
export function estimate(seconds: number): string {
  if (seconds > YEAR_SECONDS) return "over a year";
  return `about ${seconds < 10 ? inUnit(Math.ceil(seconds) || 1, "second") : duration(seconds)}`;
}

export function megabytes(count: number): string {
  return inUnit(count, "megabyte");
}

export function size(bytes: number): string {
  if (bytes < 999_500) return inUnit(Math.ceil(bytes / 1e3), "kilobyte");
  return bytes < 999.5e6 ? megabytes(bytes / 1e6) : inUnit(bytes / 1e9, "gigabyte", TENTHS);
}

export const TABLE_VERBS = { loading: "Loading", downloading: "Downloading", building: "Building" };
