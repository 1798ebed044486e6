import { batch } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { announce } from "../../../controls/Announcer";
import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { FileButton } from "../../../controls/FileButton";
import { Segmented } from "../../../controls/Segmented";
import { useFirstFocus } from "../../../controls/Sheet";
import type { BoardScan, Hints } from "../../../engine/messages";
import { sentences, t } from "../../../messages";
import { ArrangeBoard } from "../ArrangeBoard";
import { choosePicture } from "../chosenPicture";
import { BLANK, hasTwin, placeOf } from "../grid";
import { UNCROPPED } from "../picture";
import { type Assembly, draftOf, withSwap } from "./assembly";
import { turned } from "./outline";
import { assembly, correct, type Found, finished, forget, go, isReading } from "./scanSoFar";

interface Props {
  found: Found;
  assembled: Assembly;
  alerts: ComponentChildren;
  onFinished(files: File[]): void;
  onDone(): void;
}

/** The user's tiles as they are to end up. Nothing is solved until the user has seen this, and agreed. */
export function OrderStep({
  found: { scan, image },
  assembled,
  alerts,
  onFinished,
  onDone,
}: Props) {
  const model = useModel();
  const panel = useFirstFocus();
  const { rows, cols } = scan;
  const isNumbered = scan.basis === "numbers";
  const draft = draftOf(scan, assembled);
  const photo = { rows, cols, cells: draft.start };
  const marks = assembled.order.flatMap((cell, at) =>
    assembled.doubtful.includes(cell) ? [at] : [],
  );
  const markedTiles = marks.filter((at) => draft.goal[at] !== BLANK).length;
  const isImpossible = model.rules.check(draft) !== null;
  const isSolved = !isImpossible && model.rules.isAtGoal(draft);
  const hasTwins = scan.start.some((tile) => hasTwin(scan.start, tile));

  function solve() {
    batch(() => {
      model.editor.load(draft, { cause: "enter" });
      // Moves are named by numbers, which a picture's tiles do not have of their own.
      void choosePicture(model.pictures, image, { ...UNCROPPED, numbers: !isNumbered }, photo);
      onDone();
      forget();
    });
    if (!isSolved) model.solve();
  }

  return (
    <>
      <div class="sheet-puzzle board-order">
        <ArrangeBoard
          grid={{ rows, cols, tiles: draft.goal }}
          goal={draft.goal}
          marks={marks}
          picture={{ ...UNCROPPED, image, numbers: isNumbered, photo }}
          isGoal
          onSwap={(cell, other) => {
            assembly.value = withSwap(scan, assembled, cell, other);
            announce(t("Swapped."));
          }}
        />
      </div>
      <div
        class="sheet-panel card board-scan"
        ref={panel}
        data-testid="scan-order"
        data-basis={scan.basis}
        data-doubtful={marks.length}
        aria-busy={isReading.value}
      >
        <div class="board-verdict" role="status">
          <h3>{isNumbered ? t("Check the numbers") : t("Check the picture")}</h3>
          <p class="hint">
            {isReading.value
              ? t("Looking at the picture…")
              : sentences(
                  markedTiles > 0 &&
                    t(
                      "{count, plural, one {The marked tile is} other {The # marked tiles are}} uncertain.",
                      { count: markedTiles },
                    ),
                  marks.length > markedTiles && t("The gap is uncertain."),
                  marks.length === 0 && !isSolved && !isImpossible && howFound(scan),
                  isSolved && t("The tiles in the photo are in this order already."),
                  isNumbered
                    ? t("If a number was misread, drag its tile to where it belongs.")
                    : t("If a tile is in the wrong place, drag it, or tap two to swap them."),
                )}
          </p>
          {isImpossible && !isReading.value && (
            <p class="board-impossible">
              {isNumbered
                ? t("No slides lead to this order. The gap may belong elsewhere: drag it there.")
                : t("No slides lead to this order, so two tiles may still need swapping.")}
            </p>
          )}
        </div>
        {alerts}
        {hasTwins && !isNumbered && (
          <Segmented
            label={t("Tiles that look alike")}
            choices={[
              ["same", t("Lookalikes are the same")],
              ["distinct", t("All differ")],
            ]}
            value={assembled.areDistinct ? "distinct" : "same"}
            onChange={(choice) => {
              assembly.value = { ...assembled, areDistinct: choice === "distinct" };
            }}
          />
        )}
        <div class="sheet-row">
          <Button label={t("Back")} icon="back" stacked onClick={() => go("grid")} />
          <Button
            label={
              isImpossible || isSolved
                ? t("Use it anyway")
                : marks.length > 0
                  ? t("I have checked them: solve")
                  : t("Looks right: solve")
            }
            look={isImpossible || isSolved ? "plain" : "primary"}
            data-first
            data-testid="scan-solve"
            disabled={isReading.value}
            onClick={solve}
          />
        </div>
        <div class="board-others">
          {finished.value ? (
            <Button label={t("The finished picture")} look="quiet" onClick={() => go("finished")} />
          ) : (
            !isNumbered && (
              <FileButton
                label={t("Add the finished picture")}
                look="quiet"
                hook="finished"
                accept="image/*"
                onFiles={onFinished}
              />
            )
          )}
          {!isNumbered && (
            <Button
              label={t("a photo::Turn it")}
              look="quiet"
              disabled={isReading.value}
              onClick={() => correct(turnedHints(scan))}
            />
          )}
        </div>
      </div>
    </>
  );
}

function howFound({ basis }: BoardScan): string {
  if (basis === "numbers") return t("These are your tiles, in order.");
  return basis === "finished"
    ? t("These are your tiles, placed as in the finished picture.")
    : t("These are your tiles, put together by their edges.");
}

/** A quarter turn anticlockwise, for a photo that was taken sideways. */
function turnedHints({ outline, rows, cols, start }: BoardScan): Hints {
  const { row, col } = placeOf({ cols }, start.indexOf(BLANK));
  return { outline: turned(outline), size: [cols, rows], blank: (cols - 1 - col) * rows + row };
}
