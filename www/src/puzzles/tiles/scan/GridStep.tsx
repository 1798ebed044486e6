import type { ComponentChildren } from "preact";
import { Button } from "../../../controls/Button";
import { passOnPictures } from "../../../controls/givenPictures";
import { Select } from "../../../controls/Select";
import { useFirstFocus } from "../../../controls/Sheet";
import type { Hints } from "../../../engine/messages";
import { say, sentences, t } from "../../../messages";
import { SIDES } from "../BoardChoices";
import { placeOf } from "../grid";
import { Corners } from "./Corners";
import {
  correct,
  fault,
  finished,
  finishedOutline,
  fit,
  forget,
  found,
  go,
  isReading,
  type Photo,
  setFinished,
} from "./scanSoFar";

interface Props {
  photo: Photo;
  alerts: ComponentChildren;
  onPicture(): void;
}

const UNKNOWN = -1;

/** The grid, its size and its gap, over the photo, to be corrected. */
export function GridStep({ photo: { pixels, file }, alerts, onPicture }: Props) {
  const panel = useFirstFocus();
  if (!fit.value) return null;
  const { outline, size, blank } = fit.value;
  const [rows, cols] = size;
  const gaps = Array.from({ length: rows * cols }, (_, cell) => {
    const { row, col } = placeOf({ cols }, cell);
    return [cell, t("Row {row}, column {column}", { row: row + 1, column: col + 1 })] as const;
  });
  const resize = (to: [number, number]) => correct({ size: to, blank: undefined });
  const setBlank = (cell: number) => cell !== UNKNOWN && correct({ outline, size, blank: cell });

  function passOn(picture: File) {
    forget();
    passOnPictures([picture]);
  }

  return (
    <>
      <Corners
        picture={pixels}
        fit={fit.value}
        onOutline={(to) => correct({ outline: to })}
        onCell={setBlank}
      />
      <div
        class="sheet-panel card board-scan"
        ref={panel}
        data-testid="scan-grid"
        aria-busy={isReading.value}
      >
        <Reading
          title={t("Check the grid")}
          advice={
            found.value
              ? t(
                  "If it is off, drag the corners onto those of the tiles. If the gap is elsewhere, tap it.",
                )
              : t("Drag the corners onto those of the tiles.")
          }
        />
        {alerts}
        <div class="board-fit">
          <Select
            label={t("board size::Rows")}
            choices={SIDES}
            value={rows}
            onChange={(to) => resize([to, cols])}
          />
          <Select
            label={t("Columns")}
            choices={SIDES}
            value={cols}
            onChange={(to) => resize([rows, to])}
          />
          <Select
            label={t("of a board::Gap")}
            choices={blank === undefined ? [[UNKNOWN, "?"], ...gaps] : gaps}
            value={blank ?? UNKNOWN}
            onChange={setBlank}
          />
        </div>
        <div class="sheet-row">
          <Button label={t("Start again")} icon="erase" stacked onClick={forget} />
          <Next drawn={{ outline, size }} />
        </div>
        <div class="board-others">
          {finished.value ? (
            <Button label={t("The finished picture")} look="quiet" onClick={() => go("finished")} />
          ) : (
            <Button label={t("It is a finished picture")} look="quiet" onClick={onPicture} />
          )}
          {file && <Button label={t("It is a cube")} look="quiet" onClick={() => passOn(file)} />}
        </div>
      </div>
    </>
  );
}

/** Where the board lies in the finished picture. */
export function FinishedStep({ alerts }: { alerts: ComponentChildren }) {
  const panel = useFirstFocus();
  const [picture, outline] = [finished.value, finishedOutline.value];
  if (!picture || !outline || !fit.value) return null;
  return (
    <>
      <Corners
        picture={picture}
        fit={{ outline, size: fit.value.size }}
        onOutline={(to) => correct({ finished_outline: to })}
      />
      <div class="sheet-panel card board-scan" ref={panel} aria-busy={isReading.value}>
        <Reading
          title={t("The finished picture")}
          advice={t("Drag the corners onto those of the picture that the tiles make.")}
        />
        {alerts}
        <div class="sheet-row">
          <Button
            label={t("Remove")}
            icon="erase"
            stacked
            onClick={() => {
              go("order");
              setFinished(undefined);
            }}
          />
          <Next drawn={{ finished_outline: outline }} />
        </div>
      </div>
    </>
  );
}

function Reading({ title, advice }: { title: string; advice: string }) {
  const isEmpty = !found.value && !fault.value;
  const text = !isEmpty
    ? sentences(fault.value && say(fault.value.coded), advice)
    : isReading.value
      ? t("Looking at the picture…")
      : t("The picture could not be read. Check your connection and try again.");
  return (
    <div role="status">
      <h3>{title}</h3>
      <p class={found.value || isReading.value ? "hint" : "hint is-error"}>{text}</p>
    </div>
  );
}

/** Where no board was found, it takes the grid as it is `drawn`. */
function Next({ drawn }: { drawn: Hints }) {
  const isCutShort = !found.value && !fault.value && !isReading.value;
  return (
    <Button
      label={isCutShort ? t("Try again") : t("Next")}
      look="primary"
      data-first
      data-testid="scan-next"
      disabled={isReading.value}
      onClick={() => {
        if (!isCutShort) go("order");
        if (!found.value) correct(isCutShort ? {} : drawn);
      }}
    />
  );
}
