import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Notice } from "../../controls/Notice";
import { onDemand } from "../../controls/onDemand";
import { useSheet } from "../../controls/useSheet";
import { say, t } from "../../messages";
import { PUZZLES } from "../../puzzles";

const EntryList = onDemand(async () => (await import("./EntryList")).EntryList);

/** The way back to an unfinished entry that another puzzle has set aside. */
export function KeptEntries() {
  const { unfinished } = useModel();
  const list = useSheet("entries");
  const [first, ...others] = unfinished.aside.value;
  return (
    <>
      {first && (
        <Notice text={say(PUZZLES[first.draft.kind].words.kept)}>
          <Button label={t("Go back to it")} onClick={() => unfinished.open(first.link)} />
          {others.length > 0 ? (
            <Button
              label={t("{count} more", { count: others.length })}
              icon="down"
              look="quiet"
              stacked
              onClick={list.open}
            />
          ) : (
            <Button
              label={t("Discard it")}
              icon="close"
              look="quiet"
              stacked
              onClick={() => unfinished.discard(first.link)}
            />
          )}
        </Notice>
      )}
      {list.isOpen && <EntryList onClose={list.close} />}
    </>
  );
}
