/** Numbers, units and lists in the language on show. Reading one follows a change of language. */

import { language, listed, t } from "../messages";

const locale = () => language.value.tag;

export function exactly(count: number): string {
  return count.toLocaleString(locale());
}

/** "4.2 billion": exact only while the number is short. */
export function roughly(count: number): string {
  if (count < 1e6) return exactly(count);
  return count.toLocaleString(locale(), { notation: "compact", compactDisplay: "long" });
}

/** "1, 2 and 3" */
export function listOf(items: readonly string[]): string {
  return listed(items, "conjunction");
}

/** "1, 2, 3". As a list of units it would have no commas in Chinese. */
export function seriesOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(locale(), { style: "narrow" }).format(items.map(String));
}

export function percent(fraction: number): string {
  return fraction.toLocaleString(locale(), { style: "percent", roundingMode: "floor" });
}

const ROUNDED = { maximumFractionDigits: 0 };
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** The number and the unit's symbol. */
export function inUnit(
  value: number,
  unit: string,
  digits: Intl.NumberFormatOptions = ROUNDED,
): string {
  const figure = { useGrouping: false, ...digits };
  const own = value.toLocaleString(locale(), { style: "unit", unit, ...figure });
  // English would have "sec" and "hr", and the full stop of "Sek." would double a sentence's.
  if (locale() !== "en" && !own.endsWith(".")) return own;
  return `${value.toLocaleString(locale(), figure)} ${symbolOf(unit)}`;
}

/** The international symbol, which English has as its narrow form but for the minute's "m". */
function symbolOf(unit: string): string {
  const unitDisplay = unit === "minute" ? "short" : "narrow";
  const parts = new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay }).formatToParts(1);
  return parts.find(({ type }) => type === "unit")?.value ?? unit;
}

export function duration(seconds: number): string {
  if (seconds < 0.9995) return inUnit(Math.max(1, seconds * 1000), "millisecond");
  if (seconds < 9.95) return inUnit(seconds, "second", TENTHS);
  if (seconds < 90) return inUnit(seconds, "second");
  if (seconds < 90 * 60) return inUnit(seconds / 60, "minute");
  if (seconds < 48 * 3600) return inUnit(seconds / 3600, "hour");
  const days = { style: "unit", unit: "day", unitDisplay: "long", ...ROUNDED } as const;
  return (seconds / 86_400).toLocaleString(locale(), days);
}

export const YEAR_SECONDS = 365 * 86_400;

/** A wait that is only estimated. */
export function estimate(seconds: number): string {
  if (seconds > YEAR_SECONDS) return t("over a year");
  const time = seconds < 10 ? inUnit(Math.ceil(seconds) || 1, "second") : duration(seconds);
  return t("about {time}", { time });
}

export function megabytes(count: number): string {
  return inUnit(count, "megabyte");
}

export function size(bytes: number): string {
  if (bytes < 999_500) return inUnit(Math.ceil(bytes / 1e3), "kilobyte");
  return bytes < 999.5e6 ? megabytes(bytes / 1e6) : inUnit(bytes / 1e9, "gigabyte", TENTHS);
}
