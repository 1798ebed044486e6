/**
 * A race's set-up, and its parameters in a link, which follow the puzzle's own:
 *
 *     &race=bfs,astar.manhattan,auto&race-seconds=5&race-megabytes=512
 *
 * Reading never fails: what is not understood gives way to the default.
 */

import type { Draft, Heuristic, Method } from "../../engine/messages";
import {
  HEURISTIC_NAMES,
  heuristicsFor,
  MEMORY_CAPS,
  METHOD_NAMES,
  methodsFor,
  takesHeuristic,
} from "./methods";

export interface Entrant {
  /** As in a link. */
  id: string;
  name: string;
  method: Method;
  heuristic?: Heuristic;
}

export interface Setup {
  /** Those that suit another puzzle stay, for when it is back. */
  ids: readonly string[];
  /** For each entrant. */
  seconds: number;
  megabytes: number;
}

export const RACE_SECONDS = [1, 5, 30, 120, 600];
export const USUAL_SETUP: Setup = { ids: [], seconds: 5, megabytes: 512 };

const USUAL_IDS = {
  cube: ["auto", "korf", "bidirectional", "ida.manhattan", "ida.korf"],
  tiles: [
    "auto",
    "bfs",
    "bidirectional",
    "astar.manhattan",
    "ida.manhattan",
    "ida.linear-conflict",
  ],
};
/** More than there are entrants. */
const MOST_IDS = 40;

/** Everything that could race on this puzzle, in the order of a race. */
export function fieldFor(puzzle: Draft): Entrant[] {
  return methodsFor(puzzle).flatMap((method): Entrant[] => {
    if (!takesHeuristic(method)) return [{ id: method, name: METHOD_NAMES[method], method }];
    return heuristicsFor(puzzle).map((heuristic) => ({
      id: `${method}.${heuristic}`,
      name: `${METHOD_NAMES[method]}, ${HEURISTIC_NAMES[heuristic]}`,
      method,
      heuristic,
    }));
  });
}

/** Those chosen that suit the puzzle; the usual ones if there are none. */
export function entrantsOf(puzzle: Draft, { ids }: Setup): Entrant[] {
  const among = (ids: readonly string[]) => fieldFor(puzzle).filter(({ id }) => ids.includes(id));
  const chosen = among(ids);
  return chosen.length > 0 ? chosen : among(USUAL_IDS[puzzle.kind]);
}

export function setupInLink(fragment: string): Setup | undefined {
  const parameters = new URLSearchParams(fragment.slice(fragment.indexOf("?") + 1));
  const ids = parameters.get("race")?.split(",", MOST_IDS);
  if (!ids) return undefined;
  const oneOf = (name: string, choices: readonly number[]) =>
    choices.find((choice) => `${choice}` === parameters.get(name));
  return {
    ids: ids.filter((id) => /^[a-z.-]{1,40}$/.test(id)),
    seconds: oneOf("race-seconds", RACE_SECONDS) ?? USUAL_SETUP.seconds,
    megabytes: oneOf("race-megabytes", MEMORY_CAPS) ?? USUAL_SETUP.megabytes,
  };
}

export function linkWithSetup(link: string, setup: Setup | undefined): string {
  if (!setup) return link;
  const { ids, seconds, megabytes } = setup;
  const joint = link.includes("?") ? "&" : "?";
  return `${link}${joint}race=${ids.join()}&race-seconds=${seconds}&race-megabytes=${megabytes}`;
}
