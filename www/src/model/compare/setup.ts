/** A race's set-up. In a link, what is not understood gives way to the default. */

import type { Heuristic, LinkedSet, Method, MethodFit } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import { type Phrase, phrase } from "../../messages";
import { HEURISTIC_NAMES, MEMORY_CAPS, METHOD_NAMES, type Repertoire, WEIGHTS } from "./methods";

/** A way to search. */
export interface Way {
  method: Method;
  heuristic?: Heuristic;
  weight?: number;
}

export interface Entrant extends Way {
  /** As in a link. */
  id: string;
  name: Phrase;
}

export interface Setup {
  /** Those that suit another puzzle stay, for when it is back. */
  ids: readonly string[];
  /** For each entrant. */
  seconds: number;
  megabytes: number;
  /** Without it, the race is on the page's puzzle alone. */
  set?: LinkedSet;
}

export type Limits = Pick<Setup, "seconds" | "megabytes">;

/** How a race differs from the one that is set up. Runs can be compared unless it is by its limits. */
export function differenceOf(
  race: { limits: Partial<Limits>; entrants: readonly Entrant[] },
  { seconds, megabytes }: Limits,
  entrants: readonly Entrant[],
): "limits" | "entrants" | "none" {
  if (race.limits.seconds !== seconds || race.limits.megabytes !== megabytes) return "limits";
  const idsOf = (some: readonly Entrant[]) => some.map(({ id }) => id).join();
  return idsOf(race.entrants) === idsOf(entrants) ? "none" : "entrants";
}

export const RACE_SECONDS = [1, 5, 30, 120, 600];
export const USUAL_SETUP: Setup = { ids: [], seconds: 5, megabytes: 512 };

/** Everything that could race on a puzzle, in the order of a race. */
export function fieldFor({ methods }: Repertoire): Entrant[] {
  const plain = methods.flatMap(({ method, heuristics }): Entrant[] => {
    if (heuristics.length === 0) return [{ id: method, name: METHOD_NAMES[method], method }];
    return heuristics.map((heuristic) => ({
      id: `${method}.${heuristic}`,
      name: phrase("{method}, {heuristic}", {
        method: METHOD_NAMES[method],
        heuristic: HEURISTIC_NAMES[heuristic],
      }),
      method,
      heuristic,
    }));
  });
  return [...plain, ...methods.filter(({ method }) => method === "astar").flatMap(weighted)];
}

/** With its usual heuristic alone, so that the weights can be compared with one another. */
function weighted({ method, usual_heuristic: heuristic }: MethodFit): Entrant[] {
  if (!heuristic) return [];
  return WEIGHTS.filter((weight) => weight > 1).map((weight) => ({
    id: `${method}.${heuristic}.w${weight}`,
    name: phrase("A*, {weight, number} × {heuristic}", {
      weight,
      heuristic: HEURISTIC_NAMES[heuristic],
    }),
    method,
    heuristic,
    weight,
  }));
}

/** Those chosen that suit the puzzle; the usual ones if there are none. */
export function entrantsOf(repertoire: Repertoire, { ids }: Setup): Entrant[] {
  const among = (ids: readonly string[]) =>
    fieldFor(repertoire).filter(({ id }) => ids.includes(id));
  const chosen = among(ids);
  return chosen.length > 0 ? chosen : among(repertoire.usualEntrants);
}

export function setupInLink(rules: Rules, fragment: string): Setup | undefined {
  const { race } = rules.extrasIn(fragment);
  if (!race) return undefined;
  return {
    ids: race.ids,
    seconds: RACE_SECONDS.find((choice) => choice === race.seconds) ?? USUAL_SETUP.seconds,
    megabytes: MEMORY_CAPS.find((choice) => choice === race.megabytes) ?? USUAL_SETUP.megabytes,
    set: race.set ?? undefined,
  };
}

export function linkWithSetup(rules: Rules, link: string, setup: Setup | undefined): string {
  const race = setup && { ...setup, ids: [...setup.ids], set: setup.set ?? null };
  return rules.withExtras(link, { race });
}
