import { CopyButton } from "../controls/CopyButton";
import { useModel } from "../controls/context";
import { t } from "../messages";

/** How to give a real puzzle the position that Scramble made. */
export function ScrambleMoves() {
  const { scrambles } = useModel();
  const moves = scrambles.moves.value?.join(" ");
  if (moves === undefined) return null;
  return (
    <div class="answer-note is-scramble">
      <p>
        {t("On a solved cube, turn:")}
        <code data-testid={moves ? "scramble-moves" : undefined}>{moves || "…"}</code>
      </p>
      <CopyButton label={t("Copy")} look="quiet" stacked text={moves} />
    </div>
  );
}
