import { useRef } from "preact/hooks";
import { Button } from "../../controls/Button";
import { onDemand } from "../../controls/onDemand";
import { useSwitch } from "../../controls/useSwitch";
import { t } from "../../messages";
import "./Tables.css";

const TablesPanel = onDemand(async () => (await import("./TablesPanel")).TablesPanel);

/** The Tables button and its panel, which opens in place so as to cover nothing. */
export function Tables() {
  const panel = useSwitch();
  const root = useRef<HTMLDivElement>(null);
  return (
    <div class="tables" ref={root}>
      <div class="tables-head">
        <Button
          label={t("Tables")}
          icon="tables"
          look="quiet"
          data-testid="tables"
          aria-expanded={panel.isOpen}
          onClick={panel.open}
        />
        {panel.isOpen ? (
          <Button
            label={t("Close")}
            aria-label={t("Close the tables")}
            icon="close"
            look="quiet"
            stacked
            onClick={() => {
              panel.close();
              root.current?.querySelector("button")?.focus();
            }}
          />
        ) : (
          <p class="hint">{t("What proofs keep here")}</p>
        )}
      </div>
      {panel.isOpen && <TablesPanel />}
    </div>
  );
}
