import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { focusFirst } from "../../controls/Sheet";
import { t } from "../../messages";

/** The real puzzle has moved on, so a better solution is offered only if it is shorter from here. */
export function Shortcut() {
  const { counting, guide, player } = useModel();
  const shortcut = player.shortcut.value;
  if (!shortcut) return null;
  const args = { moves: counting.count(shortcut.length), left: player.left.value };
  return (
    <div class="follow-offer sheet-row" data-testid="shortcut">
      <p>{t("Found: {moves} from here. This way has {left} left.", args)}</p>
      <Button
        label={t("Use it")}
        onClick={({ currentTarget }) => {
          focusFirst(currentTarget.closest("dialog"));
          guide.takeShortcut();
        }}
      />
    </div>
  );
}
