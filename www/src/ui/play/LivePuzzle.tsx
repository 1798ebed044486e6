import { useModel } from "../../controls/context";
import type { Draft, Move } from "../../engine/messages";
import { FACES, partsOf } from "../../model/faces";
import type { Step } from "../../model/player";
import { colourName } from "../../model/scheme";
import { instruction } from "../../model/words";
import { Cube3D } from "../../puzzles/cube/Cube3D";
import { lettersOn } from "../../puzzles/cube/entry/look";
import { FlatCube } from "../../puzzles/cube/FlatCube";
import { nameOf, twistOf } from "../../puzzles/cube/turns";
import { useWindowKeys } from "../../puzzles/keys";
import { Board } from "../../puzzles/tiles/Board";
import { picture } from "../../puzzles/tiles/chosenPicture";
import { SlideBoard } from "../../puzzles/tiles/SlideBoard";
import "./LivePuzzle.css";

interface Props {
  position: Draft;
  /** The step that led here, to be animated. */
  lastStep?: Step;
  /** The turn to point out, or the furthest tile of a push. */
  next?: Move;
  /** Stickers or cells that are left to be put right by hand. */
  marks?: readonly number[];
  /** Without this, the puzzle can only be looked at. */
  onMoves?(moves: Move[]): void;
}

/** A turn that is being copied takes long enough to be seen; one's own should not lag. */
const TURN_MS = { watched: 450, made: 160 };

/** Either puzzle as a sheet shows it: to be followed or played, and never edited. */
export function LivePuzzle({ position, lastStep, next, marks = [], onMoves }: Props) {
  const { editor, settings } = useModel();
  const scheme = editor.scheme.value;

  if (position.kind === "tiles") {
    const board = {
      grid: { rows: position.rows, cols: position.cols, tiles: position.start },
      goal: position.goal,
      marks,
      picture: picture.value,
      pushed: typeof next === "number" ? next : undefined,
    };
    return (
      <div class="sheet-puzzle">
        {onMoves ? (
          <SlideBoard {...board} inDialog onSlide={onMoves} />
        ) : (
          <Board {...board} label="Board" controls={() => ({ disabled: true })} />
        )}
      </div>
    );
  }

  const cube = {
    stickers: position.start,
    scheme,
    marks,
    letters: lettersOn(position.start, scheme, settings),
    arrow: typeof next === "string" ? partsOf(next) : undefined,
  };
  return (
    <div class="sheet-puzzle">
      <div class="live-cube">
        <Cube3D
          {...cube}
          twist={twistOf(lastStep, onMoves ? TURN_MS.made : TURN_MS.watched)}
          onTurn={onMoves && ((turn) => onMoves([nameOf(turn)]))}
        />
        <FlatCube {...cube} />
      </div>
    </div>
  );
}

/** The twelve quarter turns, as buttons and as keys: a face's letter, with Shift for anticlockwise. */
export function TurnButtons({ onMoves }: { onMoves(moves: Move[]): void }) {
  const scheme = useModel().editor.scheme.value;

  useWindowKeys((event) => {
    const face = FACES.find((letter) => letter === event.key.toUpperCase());
    if (!face || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onMoves([nameOf({ face, quarters: event.shiftKey ? -1 : 1 })]);
  }, true);

  return (
    <fieldset class="turn-buttons" aria-label="Turns. Or type a letter, with Shift to turn back.">
      {[1, -1].flatMap((quarters) =>
        FACES.map((face) => {
          const move = nameOf({ face, quarters });
          const words = instruction(move, scheme);
          return (
            <button
              key={move}
              type="button"
              data-testid={`turn-${move}`}
              data-colour={colourName(scheme, face)}
              aria-label={`${move}: ${words}`}
              title={words}
              onClick={() => onMoves([move])}
            >
              {move}
              <span aria-hidden="true">{quarters === 1 ? "↻" : "↺"}</span>
            </button>
          );
        }),
      )}
    </fieldset>
  );
}
