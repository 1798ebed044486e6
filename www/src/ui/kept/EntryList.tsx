import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { shieldBeneath } from "../../controls/presses";
import { focusFirst, Sheet } from "../../controls/Sheet";
import { t } from "../../messages";
import { Sketch } from "../../puzzles/Sketch";
import "./EntryList.css";

export function EntryList({ onClose }: { onClose(): void }) {
  const { unfinished } = useModel();
  return (
    <Sheet title={t("Unfinished puzzles")} onClose={onClose}>
      <ul class="entries">
        {unfinished.aside.value.map(({ link, draft, scheme }) => (
          <li key={link} data-testid="entry">
            <Sketch draft={draft} scheme={scheme} label={t("Puzzle")} />
            <Button
              label={t("Go back to it")}
              onClick={() => {
                unfinished.open(link);
                onClose();
              }}
            />
            <Button
              label={t("Discard it")}
              icon="close"
              look="quiet"
              stacked
              onClick={({ currentTarget }) => {
                focusFirst(currentTarget.closest("dialog"));
                shieldBeneath();
                unfinished.discard(link);
              }}
            />
          </li>
        ))}
      </ul>
      <div class="sheet-actions">
        <Button label={t("Done")} look="primary" data-first onClick={onClose} />
      </div>
    </Sheet>
  );
}
