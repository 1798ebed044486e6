import { Announcer } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Icon } from "../../controls/Icon";
import { t } from "../../messages";
import type { Play } from "../../puzzles/descriptor";
import { MoveList, type Place, usePlace } from "../MoveList";
import { PlayButton, Scrub } from "../Playback";
import { Result } from "../Result";
import { useDescriptor } from "../useDescriptor";
import { nameOfLinkedGoal, notesOn, wordsBeforeSolve } from "./words";
import "./Compact.css";

/** A solution of up to so many moves is listed whole, as a cube's nearly always is. */
const MOST_WHOLE = 30;
/** A longer one is listed a page at a time: the steps that begin within so many moves. */
const PAGE = 20;

/** A puzzle, its answer and the way through it, to fill a small frame. Nothing here takes the focus or scrolls. */
export function Compact({ play, fullPage }: { play: Play; fullPage: string }) {
  const model = useModel();
  const place = usePlace();
  const { page, later } = pageOf(place, model.player.moves.value.length);
  const { legend } = useDescriptor();

  return (
    <main class="compact" data-testid="compact" data-focus={model.focus.value}>
      <h1 class="unseen">Fewest</h1>
      <Result words={wordsBeforeSolve(model)} button={<SearchButton />} />
      {/* A link that cannot be read leaves a solved cube in the editor, which is not its puzzle. */}
      {!model.editor.unread.value && <Puzzle play={play} page={page} />}
      {place.listed.length > 0 && (
        <div class="compact-controls">
          <PlayButton look="primary" stacked />
          <Scrub {...place} />
        </div>
      )}
      <div class="compact-foot">
        <p class="hint">{notesOn(model, legend, later)}</p>
        <a class="button" data-testid="full-page" href={fullPage} target="_blank" rel="noopener">
          <Icon name="open" />
          {t("Open in Fewest")}
        </a>
      </div>
      <Announcer />
    </main>
  );
}

function Puzzle({ play: { Live, goalView }, page }: { play: Play; page: Place }) {
  const model = useModel();
  const { editor, player } = model;
  const goal = goalView(editor.puzzle.value, editor.scheme.value, editor.hasUsualGoal.value);
  return (
    // A swipe over the puzzle is for the host's page, so the puzzle does not get to hold it back.
    <div class="compact-puzzle" onTouchMoveCapture={(event) => event.stopPropagation()}>
      <Live
        position={player.position.value}
        scheme={player.scheme.value}
        lastStep={player.lastStep.value}
        marks={editor.marks("start")}
      />
      {goal && (
        <figure class="compact-goal">
          <figcaption class="hint">{nameOfLinkedGoal(model)}</figcaption>
          <div>{goal}</div>
        </figure>
      )}
      {page.listed.length > 0 && <MoveList {...page} />}
    </div>
  );
}

/** The steps on show, and how many come after them. */
function pageOf({ listed, made }: Place, moves: number): { page: Place; later: number } {
  const pageAt = (from = 0) => (moves > MOST_WHOLE ? Math.floor(from / PAGE) : 0);
  const current = pageAt((listed[made] ?? listed.at(-1))?.from);
  const first = listed.filter(({ from }) => pageAt(from) < current).length;
  const shown = listed.filter(({ from }) => pageAt(from) === current);
  return {
    page: { listed: shown, made: made - first },
    later: listed.length - first - shown.length,
  };
}

/** Solve, Stop and Keep going are one button, so that the keyboard keeps its place. */
function SearchButton() {
  const model = useModel();
  const { status } = model.report.value;
  if (status === "working") {
    const stop = () => model.solver.stop();
    return <Button label={t("Stop")} icon="stop" stacked data-testid="stop" onClick={stop} />;
  }
  if (status === "unproven" || status === "stopped") {
    const goOn = () => model.keepGoing();
    return (
      <Button
        label={t("Keep going")}
        icon="forward"
        stacked
        data-testid="keep-going"
        onClick={goOn}
      />
    );
  }
  if (status !== "idle" || model.rules.isAtGoal(model.editor.puzzle.value)) return null;
  const look = model.focus.value === "answer" ? "plain" : "primary";
  return (
    <Button label={t("Solve")} look={look} data-testid="solve" onClick={() => model.solve()} />
  );
}
