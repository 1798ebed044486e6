import { useModel } from "../../controls/context";
import type { Move, MoveRules } from "../../engine/messages";
import { sentences, t } from "../../messages";
import { FACES, faceWord, partsOf } from "../../model/faces";
import { colourName, colourOf, type Scheme } from "../../model/scheme";
import type { LiveProps, Play } from "../descriptor";
import { useWindowKeys } from "../keys";
import { Sketch } from "../Sketch";
import { Cube3D } from "./Cube3D";
import type { AnyCube, CubeDraft } from "./edits";
import { lettersOn } from "./entry/look";
import { useShades } from "./entry/shades";
import { FlatCube } from "./FlatCube";
import { faceSeen, sliceSeen } from "./seen";
import { instruction, nameOf, twistOf } from "./turns";
import "./play.css";

/** A turn that is being copied takes long enough to be seen; one's own should not lag. */
const TURN_MS = { watched: 450, made: 160 };

export const play: Play<CubeDraft> = {
  Live: LiveCube,
  MoveButtons: ({ scheme, rules, onMoves }) => (
    <TurnButtons
      scheme={scheme}
      rules={rules}
      inWords={(move) => instruction(move, scheme)}
      onMoves={onMoves}
    />
  ),
  goalView,
  howToPlay: () =>
    t("Press a button, type its letter (Shift turns back), or drag an outer layer of a 3D cube."),
  howToHold: (scheme) => [
    t("Hold {top} on top, {front} facing you", topAndFront(scheme)),
    t("Go by the centres. Clockwise is as if you were looking at that face."),
  ],
  stepInWords(rules, position, [move = ""], scheme) {
    const { face, quarters, isSlice, isWide } = partsOf(`${move}`);
    const turn = instruction(move, scheme);
    if (isSlice || isWide) {
      const seen = isSlice ? sliceSeen(face, quarters) : quarters !== 2 && faceSeen(face, quarters);
      const after = topAndFront(rules.coloursAfter(position, [move], scheme));
      return [turn, sentences(seen, t("Then {top} is on top, {front} facing you.", after))];
    }
    if (quarters === 2)
      return [turn, t("It is the {face} face. Either way will do.", { face: faceWord(face) })];
    return [turn, faceSeen(face, quarters)];
  },
  exact: {
    usualDistance: 5,
    furthest: () => 18,
    limitInWords: (furthest) =>
      t(
        "It goes up to {furthest}. Past 14, each move more takes three or four times as long to prove.",
        { furthest },
      ),
    // A walk seldom falls short, and proofs of one length all cost alike.
    mostSpareMoves: 0,
    secondsAProof: null,
  },
};

export function goalView(puzzle: AnyCube, scheme: Scheme, isUsual: boolean) {
  return !isUsual && <Sketch draft={puzzle} scheme={scheme} side="goal" label={t("Goal")} />;
}

function topAndFront(scheme: Scheme) {
  return { top: colourOf(scheme, "U"), front: colourOf(scheme, "F") };
}

export function LiveCube({
  position,
  scheme,
  lastStep,
  next,
  marks = [],
  onMoves,
}: LiveProps<AnyCube>) {
  const { settings } = useModel();
  useShades(settings);
  const cube = {
    stickers: position.start,
    scheme,
    marks,
    letters: lettersOn(position.start, scheme, settings),
    arrow: typeof next?.[0] === "string" ? partsOf(next[0]) : undefined,
  };
  return (
    <div class="sheet-puzzle">
      <div class="live-cube">
        <Cube3D
          key={position.kind}
          {...cube}
          twist={twistOf(lastStep, onMoves ? TURN_MS.made : TURN_MS.watched)}
          onTurn={onMoves && ((turn) => onMoves([nameOf(turn)]))}
        />
        <FlatCube {...cube} />
      </div>
    </div>
  );
}

/** The wide and slice turns that the rules count. */
function innerTurns({ metric, moves }: Partial<MoveRules> = {}): string[] {
  const allowed = moves?.split(" ") ?? (metric === "slice" ? ["M", "E", "S"] : []);
  return allowed.filter((turn) => !/^[URFDLB]2?$/.test(turn));
}

interface TurnButtonsProps {
  /** The colours of the centres, if there are any. */
  scheme?: Scheme;
  rules?: MoveRules;
  inWords(move: Move): string;
  onMoves(moves: Move[]): void;
}

/** The quarter turns, as buttons and as keys: a face's or a slice's letter, with Shift for anticlockwise. */
export function TurnButtons({ scheme, rules, inWords, onMoves }: TurnButtonsProps) {
  const inner = innerTurns(rules);
  useWindowKeys((event) => {
    const letter = [...FACES, ...inner].find((turn) => turn === event.key.toUpperCase());
    if (!letter || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onMoves([event.shiftKey ? `${letter}'` : letter]);
  }, true);

  return (
    <fieldset
      class="turn-buttons"
      aria-label={t("Turns. Or type a letter, with Shift to turn back.")}
    >
      {[1, -1].flatMap((quarters) =>
        FACES.map((face) => {
          const move = nameOf({ face, quarters });
          const words = inWords(move);
          return (
            <button
              key={move}
              type="button"
              data-testid={`turn-${move}`}
              data-colour={scheme && colourName(scheme, face)}
              aria-label={t("{move}: {instruction}", { move, instruction: words })}
              title={words}
              onClick={() => onMoves([move])}
            >
              {move}
              <span aria-hidden="true">{quarters === 1 ? "↻" : "↺"}</span>
            </button>
          );
        }),
      )}
      {inner
        .flatMap((turn) => (turn.endsWith("2") ? [turn] : [turn, `${turn}'`]))
        .map((move) => (
          <button
            key={move}
            type="button"
            class="is-inner"
            data-testid={`turn-${move}`}
            aria-label={t("{move}: {instruction}", {
              move,
              instruction: inWords(move),
            })}
            onClick={() => onMoves([move])}
          >
            {move}
          </button>
        ))}
    </fieldset>
  );
}
