import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button } from "../Button";
import { onDemand } from "../onDemand";
import "./Tables.css";

const TablesPanel = onDemand(async () => (await import("./TablesPanel")).TablesPanel);

/** The Tables button and its panel, which opens in place so as to cover nothing. */
export function Tables() {
  const open = useSignal(false);
  const root = useRef<HTMLDivElement>(null);
  return (
    <div class="tables" ref={root}>
      <div class="tables-head">
        <Button
          label="Tables"
          icon="tables"
          look="quiet"
          data-testid="tables"
          aria-expanded={open.value}
          onClick={() => {
            open.value = true;
          }}
        />
        {open.value ? (
          <Button
            label="Close the tables"
            icon="close"
            look="quiet"
            iconOnly="always"
            onClick={() => {
              open.value = false;
              root.current?.querySelector("button")?.focus();
            }}
          />
        ) : (
          <p class="hint">Larger ones prove faster</p>
        )}
      </div>
      {open.value && <TablesPanel />}
    </div>
  );
}
