import { Button } from "../../controls/Button";
import { Icon, type IconName } from "../../controls/Icon";
import { Sheet } from "../../controls/Sheet";
import { type Phrase, phrase, say, t } from "../../messages";
import "./Help.css";

const TOPICS: readonly (readonly [IconName, Phrase, Phrase])[] = [
  [
    "camera",
    phrase("Get your puzzle in"),
    phrase(
      "Scan a cube, enter it face by face, or pick a colour and paint the net. For a sliding puzzle, choose Tiles and arrange the board like yours. You can also paste a scramble or rows of numbers.",
    ),
  ],
  [
    "guide",
    phrase("Follow the answer"),
    phrase(
      "Press Solve, then Guide me. It shows how to hold the puzzle, then one move at a time. If you slip, it finds a way from where you are.",
    ),
  ],
  [
    "face",
    phrase("Read the moves"),
    phrase(
      "U, D, L, R, F and B are the top, bottom, left, right, front and back faces. A letter alone is a quarter turn clockwise, as you look at that face; ' is anticlockwise, and 2 a half turn. On a board, a number is the tile to slide.",
    ),
  ],
  [
    "check",
    phrase("What “proven shortest” means"),
    phrase(
      "The first answer comes at once. The search then rules out every shorter length, which takes seconds for most cubes and can be out of reach for big boards. You need not wait: every answer works.",
    ),
  ],
  [
    "alert",
    phrase("If it cannot be solved"),
    phrase(
      "Usually a sticker or a tile was entered wrongly, and the page marks it. If the puzzle was taken apart and put together wrongly, the page says what to put right by hand.",
    ),
  ],
  [
    "tables",
    phrase("Nothing is lost, nothing is sent"),
    phrase(
      "Unfinished puzzles, answers and your place in a solution stay in this browser. Pictures never leave your device. After one visit the page works offline.",
    ),
  ],
];

export function Help({ onClose }: { onClose(): void }) {
  return (
    <Sheet title={t("Help")} onClose={onClose}>
      {TOPICS.map(([icon, heading, text]) => (
        <section key={icon} class="help-topic">
          <Icon name={icon} />
          <h3>{say(heading)}</h3>
          <p>{say(text)}</p>
        </section>
      ))}
      <div class="sheet-actions">
        <Button label={t("Done")} look="primary" onClick={onClose} />
      </div>
    </Sheet>
  );
}
