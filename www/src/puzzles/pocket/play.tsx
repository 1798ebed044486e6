import { t } from "../../messages";
import { colourAt, partsOf } from "../../model/faces";
import { colourOf } from "../../model/scheme";
import { play as cubePlay, goalView, LiveCube, TurnButtons } from "../cube/play";
import { faceSeen } from "../cube/seen";
import type { Play } from "../descriptor";
import { instruction, type PocketDraft } from "./turns";

/** The stickers of the corner that is nearest in every picture. */
const CORNER = { top: 3, right: 4, front: 9 };

export const play: Play<PocketDraft> = {
  Live: LiveCube,
  MoveButtons: ({ onMoves }) => <TurnButtons inWords={instruction} onMoves={onMoves} />,
  goalView,
  howToPlay: cubePlay.howToPlay,
  howToHold(scheme, { start }) {
    const on = (face: keyof typeof CORNER) => colourOf(scheme, colourAt(start, CORNER[face]));
    const colours = { top: on("top"), front: on("front"), right: on("right") };
    return [
      t("Find the {top}, {front} and {right} corner", colours),
      t("Hold it at the top right, with {top} on top and {front} facing you.", colours),
    ];
  },
  stepInWords(_rules, _position, [move = ""]) {
    const { face, quarters } = partsOf(`${move}`);
    const seen =
      quarters === 2
        ? t("Either way will do. Keep the other half still.")
        : faceSeen(face, quarters);
    return [instruction(move), seen];
  },
  exact: {
    usualDistance: 4,
    // One position in 1,400 is further, which a walk is slow to find.
    furthest: () => 10,
    limitInWords: (furthest) =>
      t("It goes up to {furthest}. Hardly any 2×2×2 needs more.", { furthest }),
    mostSpareMoves: 4,
    secondsAProof: null,
  },
};
