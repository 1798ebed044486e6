/** Numbers and moves in plain English. */

import type { Move } from "../engine/messages";
import { partsOf } from "./faces";
import { colourName, type Scheme } from "./scheme";

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "4.2 billion": exact only while the number is short. */
export function roughly(count: number): string {
  if (count < 1e6) return count.toLocaleString("en");
  return count.toLocaleString("en", { notation: "compact", compactDisplay: "long" });
}

export function duration(seconds: number): string {
  if (seconds < 0.9995) return `${Math.max(1, Math.round(seconds * 1000))} ms`;
  if (seconds < 9.95) return `${seconds.toFixed(1)} s`;
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return countOf(Math.round(seconds / 86_400), "day");
}

const YEAR_SECONDS = 365 * 86_400;

/** A wait that is only estimated. */
export function estimate(seconds: number): string {
  if (seconds > YEAR_SECONDS) return "over a year";
  return `about ${seconds < 10 ? `${Math.ceil(seconds) || 1} s` : duration(seconds)}`;
}

export function size(bytes: number): string {
  if (bytes < 999_500) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 999.5e6 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function instruction(move: Move, scheme: Scheme): string {
  if (typeof move === "number") return `Slide tile ${move}`;
  const { face, quarters } = partsOf(move);
  const way =
    quarters === 2 ? "half way round" : `a quarter ${quarters === 1 ? "" : "anti"}clockwise`;
  return `Turn the ${colourName(scheme, face)} face ${way}`;
}

export const TABLE_VERBS = { loading: "Loading", downloading: "Downloading", building: "Building" };
