import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Meter } from "../../controls/Meter";
import { say, sentences, t } from "../../messages";
import { underwayInWords } from "./wording";
import "./TablesPanel.css";

/** The tier that is on its way, if any, and whatever went otherwise than asked. */
export function Progress({ onCancel }: { onCancel(): void }) {
  const { tables } = useModel();
  const [getting, remarks] = [tables.getting.value, tables.remarks.value];
  const names = (getting && tables.rung(getting.tier)?.tables) ?? [];
  return (
    <>
      {getting && (
        <div class="tables-progress">
          <div>
            <p class="hint">
              {getting.underway
                ? underwayInWords(getting.underway, names)
                : t("Setting up {tier} tables…", { tier: getting.tier })}
            </p>
            <Meter
              label={t("The {tier} tables", { tier: getting.tier })}
              fraction={getting.underway?.activity.overall}
            />
          </div>
          <Button
            label={t("Cancel")}
            onClick={() => {
              tables.cancel();
              onCancel();
            }}
          />
        </div>
      )}
      {remarks.length > 0 && (
        <p class="hint is-error" role="alert">
          {sentences(...remarks.map((remark) => say(remark)))}
        </p>
      )}
    </>
  );
}
