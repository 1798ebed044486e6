import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Sheet } from "../../controls/Sheet";
import { type Phrase, phrase, say, t } from "../../messages";
import { FACES, partsOf } from "../../model/faces";
import { FreeTurns } from "./TurnRules";
import "./MoveSets.css";

const SLICES = ["M", "E", "S"];
const LAYERS: readonly (readonly [Phrase, readonly string[]])[] = [
  [phrase("turns::Faces"), FACES],
  [phrase("turns::Wide"), FACES.map((face) => `${face}w`)],
  [phrase("turns::Slices"), SLICES],
];

const PRESETS: readonly (readonly [moves: string, name?: Phrase])[] = [
  ["R U"],
  ["R U F"],
  ["R U D"],
  ["R U L"],
  ["M U"],
  ["R Rw U M"],
  ["R F D L B", phrase("Five faces, no U")],
  ["U2 R2 F2 D2 L2 B2", phrase("Half turns only")],
  ["U D R2 F2 L2 B2", phrase("moves::Domino")],
];

/** Which turns a solution may use. Each press takes effect at once. */
export function MoveSets({ onClose }: { onClose(): void }) {
  const { counting, rules } = useModel();
  const every = rules.moveSet(
    [...FACES, ...(counting.metric.value === "slice" ? SLICES : [])].join(" "),
  );
  const chosen = (counting.only.value ?? every).split(" ").map(inFull);
  const isChosen = (moves: string) => rules.moveSet(moves) === chosen.join(" ");

  function allow(moves: string) {
    const set = rules.moveSet(moves);
    counting.allowOnly(set === every ? undefined : set);
  }

  /** A layer turns any way, by halves only, or not at all. */
  function toggle(layer: string, turn: string) {
    const others = chosen.filter((other) => other !== layer && other !== `${layer}2`);
    const next = chosen.includes(turn) ? others : [...others, turn];
    if (next.length > 0) allow(next.join(" "));
    else announce(t("At least one turn has to be allowed."));
  }

  return (
    <Sheet title={t("Allowed moves")} onClose={onClose}>
      <fieldset class="move-sets" aria-label={t("Common sets")}>
        {[[every, phrase("moves::All")] as const, ...PRESETS].map(([moves, name]) => (
          <button
            key={moves}
            type="button"
            aria-pressed={isChosen(moves)}
            onClick={() => allow(moves)}
          >
            {name ? say(name) : moves}
          </button>
        ))}
      </fieldset>
      <p class="hint">
        {t("Or pick your own. R allows R, R2 and R'; R2 allows only the half turn.")}
      </p>
      {LAYERS.map(([name, layers]) => (
        <fieldset key={layers[0]} class="move-sets is-turns">
          <legend>{say(name)}</legend>
          {layers.flatMap((layer) =>
            [layer, `${layer}2`].map((turn) => (
              <button
                key={turn}
                type="button"
                data-testid={`allow-${turn}`}
                aria-pressed={chosen.includes(turn)}
                onClick={() => toggle(layer, turn)}
              >
                {turn}
              </button>
            )),
          )}
        </fieldset>
      ))}
      <FreeTurns />
      <div class="sheet-actions">
        <Button label={t("Done")} look="primary" onClick={onClose} />
      </div>
    </Sheet>
  );
}

/** `Rw` for a link's `r`. */
function inFull(turn: string): string {
  const { face, quarters, isWide } = partsOf(turn);
  return isWide ? `${face}w${quarters === 2 ? 2 : ""}` : turn;
}
