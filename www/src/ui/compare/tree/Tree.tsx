import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useModel } from "../../../controls/context";
import { Select } from "../../../controls/Select";
import { phrase, type Said, say, t } from "../../../messages";
import { causeOf } from "../../../messages/causes";
import type { Runner } from "../../../model/compare/runner";
import type { Problem } from "../../../model/compare/setRace";
import { type Entrant, fieldFor } from "../../../model/compare/setup";
import { KEEPING, Lesson, TRACE_NODES } from "../../../model/compare/tree";
import { originInWords } from "../OwnSet";
import { useProjector } from "../useProjector";
import { NOTHING_TO_RACE, type Racing } from "../useRaces";
import { Playback } from "./Playback";
import "./Tree.css";

/** Any textbook search's first nodes, on the page's puzzle or on one of the set's. It needs no race. */
export function Tree({ racing }: { racing: Racing }) {
  const { repertoire, entrants, set, ofSet } = racing;
  const projector = useProjector();
  const [chosenId, chosenPlace] = [useSignal(""), useSignal(-1)];
  const speed = useSignal(1);
  const field = fieldFor(repertoire).filter(({ method }) => KEEPING[method]);
  const entrant =
    field.find(({ id }) => id === chosenId.value) ??
    [...entrants, ...field].find(({ method }) => method === "astar") ??
    field[0];
  const problems = (ofSet ?? set)?.problems;
  const place = placeAmong(problems ?? [], chosenPlace.value);
  const lesson = useLesson(racing, place, entrant);
  return (
    <div class="tree" data-testid="tree" {...projector.attributes}>
      <div class="compare-title">
        {entrant && (
          <Select
            label={t("Algorithm")}
            bare
            choices={field.map(({ id, name }) => [id, say(name)] as const)}
            value={entrant.id}
            onChange={(id) => {
              chosenId.value = id;
            }}
          />
        )}
        {problems && problems.length > 0 && (
          <Select
            label={t("The puzzle")}
            bare
            choices={problems.map((problem, place) => [place, nameOf(problem, place)] as const)}
            value={place}
            onChange={(place) => {
              chosenPlace.value = place;
            }}
          />
        )}
        {projector.button}
      </div>
      {lesson instanceof Lesson ? (
        <Playback lesson={lesson} speed={speed} onProject={projector.toggle} />
      ) : (
        <p class="compare-empty">{say(lesson)}</p>
      )}
    </div>
  );
}

/** Deep enough to branch, and shallow enough for A* to finish on the screen. */
const TELLING_DEPTH = 6;

function placeAmong(problems: readonly Problem[], chosen: number): number {
  if (problems[chosen]) return chosen;
  return Math.max(
    0,
    problems.findIndex(({ depth = 0 }) => depth >= TELLING_DEPTH),
  );
}

function nameOf({ origin, depth }: Problem, place: number): string {
  const name = origin ? originInWords(origin) : t("Puzzle {number}", { number: place + 1 });
  return depth === undefined ? name : t("{name}, depth {depth}", { name, depth });
}

/** Or why there is none. A generated set's puzzle is made here if no race has made it. */
function useLesson(racing: Racing, place: number, entrant?: Entrant): Lesson | Said {
  const { rules } = useModel();
  const { set, ofSet, isRunning, canStart } = racing;
  const traced = useSignal<{ key: string; lesson: Lesson | Said } | undefined>(undefined);
  const key = `${set?.key ?? rules.toLink(racing.puzzle)} ${place} ${entrant?.id}`;

  async function lessonOf(runner: Runner, entrant: Entrant): Promise<Lesson | Said> {
    const known = set ? (ofSet ?? set).problems[place]?.puzzle : racing.puzzle;
    const puzzle = known ?? (await set?.generate?.(place, runner.signal));
    if (!puzzle) return NOTHING_TO_RACE;
    if (rules.isAtGoal(puzzle))
      return phrase("This puzzle is at its goal. Choose another in Set-up.");
    const trace = await runner.trace(puzzle, entrant, TRACE_NODES);
    if (!trace) return phrase("This heuristic needs large tables. Race it once to get them.");
    return trace.length > 0
      ? new Lesson(rules, puzzle, entrant, trace)
      : phrase("This search ended before it made a tree.");
  }

  useEffect(() => {
    // A search beside a race would spoil its times.
    if (!canStart || !entrant || isRunning) return;
    const runner = racing.runnerOf(racing.setup);
    void lessonOf(runner, entrant)
      .catch(causeOf)
      .then((lesson) => {
        if (!runner.isStopped) traced.value = { key, lesson };
      });
    return () => runner.stop();
  }, [key, isRunning, canStart]);

  if (!canStart) return NOTHING_TO_RACE;
  if (!entrant) return phrase("The textbook searches do not take this puzzle.");
  if (traced.value?.key === key) return traced.value.lesson;
  return isRunning ? phrase("The tree is drawn when the race is over.") : phrase("Getting ready…");
}
