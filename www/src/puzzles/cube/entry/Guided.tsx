import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { Sheet } from "../../../controls/Sheet";
import { type Colour, FACES, isCentre, placeOf, stickersOn, UNKNOWN } from "../../../model/faces";
import { colourName } from "../../../model/scheme";
import { type CubeDraft, cleared, painted } from "../edits";
import { Palette } from "../Palette";
import { Hold } from "./Hold";
import { LargeFace } from "./LargeFace";
import { lettersOn } from "./look";
import { faultOf, withSuggestions } from "./suggestions";
import { stopAt, TOUR } from "./tour";

const paintable = (step: number) => stickersOn(stopAt(step).face).filter((at) => !isCentre(at));

/** Entry one face at a time. Each colour pressed goes on the ringed sticker, and the ring moves on. */
export function Guided({ cube, onClose }: { cube: CubeDraft; onClose(): void }) {
  const model = useModel();
  const { player, rules, settings } = model;
  const scheme = player.scheme.value;
  // A sound cube is some other cube. It is replaced by the first colour, so a look round costs nothing.
  const afresh = useSignal(useMemo(() => !faultOf(rules, cube.start, scheme), []));
  const draft = afresh.value ? cleared(cube) : cube;
  const stickers = draft.start;
  const [suggested, fault] = useMemo(
    () => [withSuggestions(rules, stickers), faultOf(rules, stickers, scheme)] as const,
    [stickers, scheme],
  );

  const firstGap = (step: number) => paintable(step).find((at) => stickers[at] === UNKNOWN);
  const step = useSignal(
    Math.max(
      0,
      TOUR.findIndex((_, at) => firstGap(at) !== undefined),
    ),
  );
  const cursor = useSignal(firstGap(step.value));
  const said = useSignal("");

  function goTo(next: number) {
    step.value = next;
    cursor.value = firstGap(next);
  }

  function paint(colour: Colour) {
    const order = paintable(step.value);
    const place = cursor.value === undefined ? order.length : order.indexOf(cursor.value);
    // Erasing where there is nothing steps back, as Backspace does.
    const stepsBack = colour === UNKNOWN && (stickers[order[place] ?? -1] ?? UNKNOWN) === UNKNOWN;
    const sticker = order[stepsBack ? place - 1 : place];
    if (sticker === undefined) return;
    model.edit(() => painted(draft, sticker, colour));
    afresh.value = false;
    cursor.value = colour === UNKNOWN ? sticker : order[place + 1];
    const { row, col } = placeOf(sticker);
    said.value = `Row ${row + 1}, column ${col + 1}: ${colourName(scheme, colour)}.`;
  }

  function type(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const named = FACES.find((face) => colourName(scheme, face)[0] === event.key.toLowerCase());
    const colour = event.key === "Backspace" ? UNKNOWN : named;
    if (colour) paint(colour);
  }

  const wrong = fault?.incomplete === false ? fault : undefined;
  const determined = !wrong && !suggested.includes(UNKNOWN);
  const faceDone = paintable(step.value).every((at) => suggested[at] !== UNKNOWN);
  const isLast = step.value === TOUR.length - 1;
  const solves = isLast && determined;
  const letters = lettersOn(suggested, scheme, settings);

  function advance() {
    if (!isLast) return goTo(step.value + 1);
    onClose();
    if (solves) model.solve();
  }

  function advice(): string {
    if (determined && fault)
      return "The small stickers follow from the others. Check them against your cube.";
    if (faceDone) return "To change a sticker, press it and then its colour.";
    return "Press the colour of the ringed sticker, row by row. Or type its initial.";
  }

  return (
    <Sheet title="Face by face" onClose={onClose} onKeyDown={type}>
      <Hold stickers={suggested} step={step.value} viewer="you" />
      <LargeFace
        stop={stopAt(step.value)}
        stickers={stickers}
        suggested={suggested}
        scheme={scheme}
        marks={wrong?.marks ?? []}
        letters={letters}
        cursor={cursor.value}
        onPress={(sticker) => {
          cursor.value = sticker;
        }}
      />
      <Palette
        stickers={stickers}
        scheme={scheme}
        lettered={Boolean(letters)}
        hook="guided-"
        onPick={paint}
      />
      <p class={wrong ? "sheet-note hint is-error" : "sheet-note hint"} role="status">
        {wrong?.message ?? advice()}
      </p>
      <p class="unseen" role="status">
        {said.value}
      </p>
      <div class="sheet-actions">
        <Button
          label="Back"
          icon="back"
          disabled={step.value === 0}
          onClick={() => goTo(step.value - 1)}
        />
        <Button
          label={solves ? "Solve it" : isLast ? "Done" : "Next face"}
          look="primary"
          data-first
          onClick={advance}
        />
      </div>
    </Sheet>
  );
}
