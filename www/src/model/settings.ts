/** Choices that outlive a visit. They belong to the device, and only the rules are put in a link. */

import { signal } from "@preact/signals";
import { CODES } from "../messages/languages";
import { HEURISTICS, MEMORY_CAPS, METHODS, WEIGHTS } from "./compare/methods";
import { objectIn, type Store } from "./store";

export const LONGER_BY = [1, 2, 3, 4, 5, 6, 7, 8] as const;

/** Each setting's default, and a test for stored values, which another release may have written. */
const SCHEMA = {
  /** `auto` follows the browser. */
  language: oneOf("auto", ...CODES),
  /** 0 is every core. */
  threads: numberFrom(0, 0, 1024),
  /** In seconds; 0 leaves it to the solver. */
  timeLimit: numberFrom(0, 0, 86_400),
  /** Playback, as a multiple of the usual pace. */
  speed: numberFrom(1, 0.25, 64),
  palette: oneOf("usual", "colour-blind", "own"),
  /** For white, red, green, yellow, orange and blue. */
  ownShades: {
    initial: "#fbfbf8 #dc2f3a #1fb266 #fbd530 #ff8a1f #2569e0",
    accepts: (value: unknown) =>
      typeof value === "string" && /^(#[0-9a-f]{6} ){6}$/.test(`${value} `),
  },
  letters: oneOf("off", "on"),
  cubeNotation: oneOf("auto", "faces", "colours"),
  tilesNotation: oneOf("tiles", "tile-moves", "blank-moves"),
  method: oneOf("auto", ...METHODS),
  heuristic: oneOf("auto", ...HEURISTICS),
  weight: oneOf(1, ...WEIGHTS),
  /** In megabytes, for the searches that store states. */
  memoryCap: oneOf(512, ...MEMORY_CAPS),
  /** A board's. */
  metric: oneOf("single", "multi"),
  cubeMetric: oneOf("face", "quarter", "slice"),
  /** The only turns allowed, as the rules write them. Empty allows all that the metric counts. */
  only: { initial: "", accepts: (value: unknown) => typeof value === "string" },
  /** Whether a U turn before the others and one after them are free. */
  auf: oneOf(false, true),
  /** Whether to list every shortest solution. */
  all: oneOf(false, true),
  /** How many moves longer a listed solution may be. */
  within: oneOf(0, ...LONGER_BY),
  listOrder: oneOf("length", "ease"),
};

interface Setting<T> {
  initial: T;
  accepts(value: unknown): boolean;
}

export type Values = { [Name in keyof typeof SCHEMA]: (typeof SCHEMA)[Name]["initial"] };

const KEY = "fewest.settings";

export class Settings {
  private readonly values;

  constructor(private readonly store: Store) {
    const stored = objectIn(store.get(KEY));
    const entries = Object.entries(SCHEMA).map(([name, { initial, accepts }]) => [
      name,
      accepts(stored[name]) ? stored[name] : initial,
    ]);
    this.values = signal(Object.fromEntries(entries) as Values);
  }

  get<Name extends keyof Values>(name: Name): Values[Name] {
    return this.values.value[name];
  }

  set<Name extends keyof Values>(name: Name, value: Values[Name]): void {
    this.values.value = { ...this.values.value, [name]: value };
    // Another tab may have changed the others.
    const stored = { ...this.values.value, ...objectIn(this.store.get(KEY)), [name]: value };
    this.store.set(KEY, JSON.stringify(stored));
  }
}

function numberFrom(initial: number, least: number, most: number): Setting<number> {
  return {
    initial,
    accepts: (value) => typeof value === "number" && value >= least && value <= most,
  };
}

/** The first is the default. */
function oneOf<const T>(...choices: [T, ...T[]]): Setting<T> {
  return { initial: choices[0], accepts: (value) => choices.some((choice) => choice === value) };
}
