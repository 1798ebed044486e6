import { useModel } from "../../controls/context";
import type { Move } from "../../engine/messages";
import { FACE_NAMES, FACES, type Face, partsOf } from "../../model/faces";
import { colourName, type Scheme } from "../../model/scheme";
import type { LiveProps, Play } from "../descriptor";
import { useWindowKeys } from "../keys";
import { Cube3D } from "./Cube3D";
import type { CubeDraft } from "./edits";
import { lettersOn } from "./entry/look";
import { FlatCube } from "./FlatCube";
import { instruction, nameOf, twistOf } from "./turns";
import "./play.css";

/** What is seen from the front, for a clockwise turn and for an anticlockwise one. */
const SEEN: Record<Face, readonly [part: string, clockwise: string, anticlockwise: string]> = {
  U: ["The top row in front", "left", "right"],
  R: ["The right column in front", "up", "down"],
  F: ["The top of the front face", "right", "left"],
  D: ["The bottom row in front", "right", "left"],
  L: ["The left column in front", "down", "up"],
  B: ["The top of the back face", "left", "right"],
};

/** The same part of the slice behind each of these faces. */
const SLICE_SEEN: Partial<Record<Face, string>> = {
  L: "The middle column in front",
  D: "The middle row in front",
  F: "The middle row on top",
};

/** A turn that is being copied takes long enough to be seen; one's own should not lag. */
const TURN_MS = { watched: 450, made: 160 };

export const play: Play<CubeDraft> = {
  Live: LiveCube,
  MoveButtons: TurnButtons,
  howToPlay:
    "Press a button, type its letter (Shift turns back), or drag an outer layer of a 3D cube.",
  howToHold: (scheme) => [
    `Hold ${colourName(scheme, "U")} on top, ${colourName(scheme, "F")} facing you`,
    "Go by the centres. Clockwise is as if you were looking at that face.",
  ],
  stepInWords(rules, position, [move = ""], scheme) {
    const { face, quarters, isSlice } = partsOf(`${move}`);
    const turn = instruction(move, scheme);
    const [part, clockwise, anticlockwise] = SEEN[face];
    const way = quarters === 1 ? clockwise : anticlockwise;
    if (isSlice) {
      const after = rules.coloursAfter(position, [move], scheme);
      const seen = `${SLICE_SEEN[face]} goes ${quarters === 2 ? "either way" : way}.`;
      return [
        turn,
        `${seen} Then ${colourName(after, "U")} is on top, ${colourName(after, "F")} facing you.`,
      ];
    }
    if (quarters === 2) return [turn, `It is the ${FACE_NAMES[face]} face. Either way will do.`];
    return [turn, `${part} goes ${way}.`];
  },
  usualNotation: "faces",
  exact: {
    usualDistance: 5,
    furthest: () => 18,
    limitInWords: (furthest) =>
      `It goes up to ${furthest}. Past 14, each move more takes three or four times as long to prove.`,
    // A walk seldom falls short, and proofs of one length all cost alike.
    mostSpareMoves: 0,
    secondsAProof: null,
  },
};

function LiveCube({ position, scheme, lastStep, next, marks = [], onMoves }: LiveProps<CubeDraft>) {
  const { settings } = useModel();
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
function TurnButtons({ scheme, onMoves }: { scheme: Scheme; onMoves(moves: Move[]): void }) {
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
