import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useModel } from "../../../controls/context";
import { Select } from "../../../controls/Select";
import type { Draft } from "../../../engine/messages";
import { phrase, type Said, say, t } from "../../../messages";
import { causeOf } from "../../../messages/causes";
import type { Problem } from "../../../model/compare/setRace";
import { type Entrant, fieldFor } from "../../../model/compare/setup";
import { KEEPING, Lesson, TRACE_NODES } from "../../../model/compare/tree";
import { originInWords } from "../OwnSet";
import { useProjector } from "../useProjector";
import type { Racing } from "../useRaces";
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
  const problems = (ofSet ?? set)?.problems.filter(({ puzzle }) => puzzle);
  const place = problems && placeAmong(problems, chosenPlace.value);
  const puzzle = problems ? problems[place ?? 0]?.puzzle : racing.canStart && racing.puzzle;
  const lesson = useLesson(racing, puzzle || undefined, entrant);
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
            value={place ?? 0}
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

/** Or why there is none. */
function useLesson(racing: Racing, puzzle?: Draft, entrant?: Entrant): Lesson | Said {
  const { rules } = useModel();
  const traced = useSignal<{ key: string; lesson: Lesson | Said } | undefined>(undefined);
  const key = `${puzzle && rules.toLink(puzzle)} ${entrant?.id}`;
  const { isRunning } = racing;

  useEffect(() => {
    // A search beside a race would spoil its times.
    if (!puzzle || !entrant || isRunning) return;
    const runner = racing.runnerOf(racing.setup);
    const tracing = runner.trace(puzzle, entrant, TRACE_NODES).then((trace) => {
      if (!trace) return phrase("This heuristic needs large tables. Race it once to get them.");
      return trace.length > 0
        ? new Lesson(rules, puzzle, entrant, trace)
        : phrase("This search ended before it made a tree.");
    });
    void tracing.catch(causeOf).then((lesson) => {
      if (!runner.isStopped) traced.value = { key, lesson };
    });
    return () => runner.stop();
  }, [key, isRunning]);

  if (!puzzle)
    return racing.recipe && racing.canStart
      ? phrase("The set’s puzzles are made when it is raced.")
      : phrase("There is nothing to race yet. Set-up says why.");
  if (!entrant) return phrase("The textbook searches do not take this puzzle.");
  if (rules.isAtGoal(puzzle))
    return phrase("This puzzle is at its goal. Choose another in Set-up.");
  if (traced.value?.key === key) return traced.value.lesson;
  return isRunning ? phrase("The tree is drawn when the race is over.") : phrase("Getting ready…");
}
