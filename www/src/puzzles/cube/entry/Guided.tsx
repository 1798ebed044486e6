import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { Sheet } from "../../../controls/Sheet";
import type { Draft } from "../../../engine/messages";
import { say, t } from "../../../messages";
import { blankOf, type Colour, isSolved, placeOf, sizeOf, UNKNOWN } from "../../../model/faces";
import { colourOf, faceWith } from "../../../model/scheme";
import { type AnyCube, cleared, painted } from "../edits";
import { Palette } from "../Palette";
import { Hold } from "./Hold";
import { LargeFace } from "./LargeFace";
import { colourTyped } from "./letters";
import { lettersOn } from "./look";
import { Note } from "./Note";
import { beside, firstOn, firstPlace, paintable, stepOf } from "./place";
import { faultOf, withSuggestions } from "./suggestions";
import { stopAt, TOUR } from "./tour";
import "./tour.css";
import "./Guided.css";

/** Where the ring was when the sheet closed, and on which cube. */
let left: { stickers: string; ring: number } | undefined;

/** Entry one face at a time. Each colour pressed goes on the ringed sticker, and the ring moves on. */
export function Guided({ cube, onClose }: { cube: AnyCube; onClose(): void }) {
  const model = useModel();
  const { editor, player, rules, settings } = model;
  const scheme = player.scheme.value;
  /** Where the ring was before each change made here, for Undo. */
  const trail = useSignal<readonly number[]>([]);
  const size = sizeOf(cube.start);
  const blank = blankOf(size);
  // A solved cube is nobody's work. It is shown blank, and replaced by the first colour.
  const draft = isSolved(cube.start) && trail.value.length === 0 ? cleared(cube) : cube;
  const stickers = draft.start;
  const [suggested, fault] = useMemo(
    () =>
      [
        withSuggestions(rules, stickers, cube.kind),
        faultOf(rules, stickers, scheme, cube.kind),
      ] as const,
    [stickers, scheme],
  );
  const wrong = fault?.incomplete === false ? fault : undefined;
  const entered = { stickers, suggested, marks: wrong?.marks ?? [] };

  const ring = useSignal(left?.stickers === stickers ? left.ring : firstPlace(entered));
  const step = stepOf(ring.value, size);
  const said = useSignal("");
  useLayoutEffect(() => {
    left = { stickers, ring: ring.value };
  });

  function change(next: Draft, nextRing: number) {
    if (next !== draft) {
      trail.value = [...trail.value, ring.value];
      model.edit(() => next);
    }
    ring.value = nextRing;
  }

  function paint(colour: Colour) {
    const erases = colour === UNKNOWN;
    // Erasing where there is nothing steps back, as Backspace does.
    const sticker =
      erases && stickers[ring.value] === UNKNOWN ? beside(ring.value, -1, size) : ring.value;
    change(painted(draft, sticker, colour), erases ? sticker : beside(sticker, 1, size));
    const { row, col } = placeOf(sticker, size);
    said.value = t("Row {row}, column {column}: {colour}.", {
      row: row + 1,
      column: col + 1,
      colour: colourOf(scheme, colour),
    });
  }

  function startAgain() {
    change(cleared(cube), firstPlace({ stickers: blank, suggested: blank, marks: [] }));
    said.value = size === 2 ? t("Cleared.") : t("Cleared all but the centres.");
  }

  function undo() {
    const before = trail.value.at(-1);
    if (before === undefined) return;
    trail.value = trail.value.slice(0, -1);
    editor.undo();
    ring.value = before;
    said.value = t("Undone.");
  }

  function type(event: KeyboardEvent) {
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && !event.shiftKey && event.key.toLowerCase() === "z") undo();
    if (isCommand || event.altKey) return;
    const colour = event.key === "Backspace" ? UNKNOWN : faceWith(scheme, colourTyped(event.key));
    if (colour) paint(colour);
  }

  function goTo(next: number) {
    ring.value = firstOn(next, entered);
  }

  const determined = !wrong && !suggested.includes(UNKNOWN);
  const faceDone = paintable(step, size).every((at) => suggested[at] !== UNKNOWN);
  // The fault's words name faces as the net has them, not as the cube is now held.
  const markElsewhere = entered.marks.some((mark) => stepOf(mark, size) === step)
    ? undefined
    : entered.marks[0];
  const isLast = step === TOUR.length - 1;
  const isPartial = editor.partialGoal.value !== undefined;
  const isEnough = isPartial && draft === cube && !editor.fault.value;
  const solves = isLast && (determined || isEnough);
  const letters = lettersOn(suggested, scheme, settings);

  function advance() {
    if (!isLast) return goTo(step + 1);
    onClose();
    if (solves) model.solve();
  }

  function advice(): string {
    if (isEnough && !determined)
      return t("That is all that the goal needs. The rest can stay empty.");
    if (determined && paintable(step, size).some((at) => stickers[at] === UNKNOWN))
      return t("The small stickers follow from the others. Check them against your cube.");
    if (faceDone) return t("To change a sticker, press it and then its colour.");
    if (isPartial)
      return t(
        "Enter the pieces that the goal needs: press a sticker, then its colour. The rest can stay empty.",
      );
    return t(
      "Press the colour of the ringed sticker, row by row. Or type the letter under that colour.",
    );
  }

  return (
    <Sheet title={t("Face by face")} onClose={onClose} onKeyDown={type}>
      <div class="tour guided">
        <Hold stickers={suggested} step={step} />
        <div class="tour-face">
          <LargeFace
            {...entered}
            stop={stopAt(step)}
            scheme={scheme}
            letters={letters}
            cursor={ring.value}
            onPress={(sticker) => {
              ring.value = sticker;
            }}
          />
        </div>
        <Palette
          stickers={stickers}
          scheme={scheme}
          lettered={Boolean(letters)}
          keyed
          isPartial={isPartial}
          hook="guided-"
          onPick={paint}
        />
        <Note text={wrong ? say(wrong.coded) : advice()} isError={Boolean(wrong)} />
        <div class="tour-tools">
          <Button
            label={t("New cube")}
            icon="erase"
            look="quiet"
            stacked
            disabled={stickers === blank}
            onClick={startAgain}
          />
          {markElsewhere !== undefined && (
            <Button
              label={t("Show me")}
              icon="alert"
              onClick={() => {
                ring.value = markElsewhere;
              }}
            />
          )}
          <Button
            label={t("Undo")}
            icon="undo"
            look="quiet"
            stacked
            repeats
            disabled={trail.value.length === 0}
            onClick={undo}
          />
        </div>
        <div class="sheet-actions">
          <Button
            label={t("to the face before::Back")}
            icon="back"
            disabled={step === 0}
            onClick={() => goTo(step - 1)}
          />
          <Button
            label={solves ? t("Solve it") : isLast ? t("Done") : t("Next face")}
            look="primary"
            data-first
            onClick={advance}
          />
        </div>
      </div>
      <p class="unseen" role="status">
        {said.value}
      </p>
    </Sheet>
  );
}
