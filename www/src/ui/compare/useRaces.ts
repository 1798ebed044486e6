/** What Compare is about: the page's puzzle or a set, its latest race, and the ways to run one. */

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { announce } from "../../controls/Announcer";
import { useModel } from "../../controls/context";
import type { Draft } from "../../engine/messages";
import { phrase, t } from "../../messages";
import { depthsOf, generated, type Recipe, recipeOf } from "../../model/compare/generated";
import { MOST_PUZZLES, ownSetIn, readOwnSet } from "../../model/compare/own";
import { Race } from "../../model/compare/race";
import { Races } from "../../model/compare/races";
import { Runner } from "../../model/compare/runner";
import { type PuzzleSet, progressOf, SetRace } from "../../model/compare/setRace";
import { SetRaces } from "../../model/compare/setRaces";
import { differenceOf, entrantsOf, type Setup } from "../../model/compare/setup";
import { PUZZLES } from "../../puzzles";
import { usePlay } from "../play/withPlay";
import { deviceStore } from "../storage";

/** These outlive the view, and are not in the model so that the first screen does without their code. */
let kept: { ones: Races; sets: SetRaces } | undefined;
export const ownSet = signal(ownSetIn(deviceStore));

export const NOTHING_TO_RACE = phrase("There is nothing to race yet. Set-up says why.");

export type Racing = ReturnType<typeof useRaces>;

/** A race runs only while its puzzles are on show in the view that calls this. */
export function useRaces(setup: Setup) {
  const { rules, records, editor, solver, engine, korf, distances } = useModel();
  kept ??= { ones: new Races(rules, records), sets: new SetRaces(rules, deviceStore) };
  const { ones, sets } = kept;
  const { set, own, recipe, limits } = useSet(setup);
  const puzzle = own?.puzzles[0]?.puzzle ?? editor.puzzle.value;
  const repertoire = useMemo(
    () => ({ methods: rules.methods(puzzle), usualEntrants: PUZZLES[puzzle.kind].usualEntrants }),
    [puzzle],
  );
  const ofOne = set ? undefined : ones.on(puzzle, repertoire);
  const ofSet = set && sets.on(set, repertoire);
  const entrants = entrantsOf(repertoire, setup);
  const isRunning = (ofOne ?? ofSet)?.isRunning ?? false;
  const last = ofSet
    ? { limits: ofSet.setup, entrants: ofSet.entrants }
    : ofOne && { limits: ofOne.limits, entrants: ofOne.runs };
  const difference = last && !isRunning ? differenceOf(last, setup, entrants) : undefined;
  const progress = ofSet && progressOf(ofSet);
  const isUnfinished = progress !== undefined && progress.done < progress.count;
  const count = set?.problems.length ?? 1;
  // A generated set needs only a goal, but never that of the puzzle before a broken link.
  const hasGoal = () => !editor.unread.value && !rules.check(rules.atGoal(puzzle));
  const isSound = own !== undefined || (recipe ? hasGoal() : editor.solvable.value);
  const runnerOf = (setup: Setup) => new Runner(engine, korf, repertoire, setup);

  function stop() {
    ones.stop();
    sets.stop();
  }

  async function run(setup: Setup, keepsRuns: boolean) {
    // Another search beside it would spoil the times.
    solver.stop();
    const runner = runnerOf(setup);
    if (set) {
      const { problems } = (keepsRuns && ofSet) || set;
      await sets.run(new SetRace(runner, distances, { ...set, problems }));
    } else await ones.run(new Race(runner, puzzle, keepsRuns ? ofOne : undefined));
    announce(t("The race is over."));
  }

  const isSolving = solver.working.value;
  useEffect(() => stop, [set?.key ?? rules.toLink(puzzle)]);
  useEffect(() => void (isSolving && stop()), [isSolving]);

  return {
    setup,
    /** The page's, or the first of the user's own. */
    puzzle,
    repertoire,
    entrants,
    set,
    own,
    recipe,
    limits,
    ofOne,
    ofSet,
    turn: sets.latest.value?.turn,
    isRunning,
    /** The race on a set stopped part-way, and a new one would only repeat it. */
    isPaused: difference === "none" && isUnfinished,
    /** Only the entrants have changed, so `start` keeps the runs that have been made. */
    keepsRuns: difference === "entrants",
    isSound,
    canStart: isSound && count > 0 && count <= MOST_PUZZLES,
    runnerOf,
    start: () => run(setup, difference === "entrants"),
    startAfresh: () => run(setup, false),
    /** With the entrants and limits that the race began with. */
    goOn: () => ofSet && run(ofSet.setup, true),
    stop,
  };
}

function useSet({ set: linked }: Setup) {
  const { rules, editor, distances } = useModel();
  const { exact } = usePlay();
  const [goal, kind] = [rules.atGoal(editor.puzzle.value), editor.kind.value];
  const limits = { usualDistance: exact.usualDistance, furthest: exact.furthest(goal) };
  const recipe = linked && !linked.is_own ? recipeOf(linked, limits) : undefined;
  const typed = linked?.is_own && ownSet.value;
  const own = useMemo(
    () => (typed ? readOwnSet(rules, PUZZLES, kind, typed) : undefined),
    [typed, kind],
  );
  const made = recipe && `${rules.toLink(goal)} ${Object.values(recipe)}`;

  const fromRecipe = (key: string, like: Draft, recipe: Recipe): PuzzleSet => ({
    key,
    problems: depthsOf(recipe).map((depth) => ({ depth, runs: [] })),
    generate: (place, signal) => generated(rules, distances, like, recipe, place, signal),
  });
  const set = useMemo((): PuzzleSet | undefined => {
    if (made && recipe) return fromRecipe(made, goal, recipe);
    if (!own) return undefined;
    const key = own.puzzles.map(({ puzzle }) => rules.toLink(puzzle)).join(" ");
    return { key, problems: own.puzzles.map((one) => ({ ...one, runs: [] })) };
  }, [made, own]);
  return { set, own, recipe, limits };
}
