import { signal } from "@preact/signals";
import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { onDemand } from "../../controls/onDemand";
import { t } from "../../messages";
import { USUAL_SETUP } from "../../model/compare/setup";
import { withReader } from "../../model/reader";

const Compare = onDemand(async () => (await withReader(import("./Compare"))).Compare);

/** The button last pressed to see the view, which gets the focus back when it closes. */
export const opener = signal<{ button: HTMLElement } | undefined>(undefined);

export function CompareButton() {
  const { raceSetup } = useModel();
  return (
    <Button
      label={t("Compare algorithms")}
      icon="bars"
      aria-expanded={raceSetup.value !== undefined}
      onClick={({ currentTarget }) => {
        raceSetup.value ??= USUAL_SETUP;
        opener.value = { button: currentTarget };
      }}
    />
  );
}

/** The Compare view, fetched when it is first opened. */
export function LazyCompare() {
  return useModel().raceSetup.value ? <Compare /> : null;
}
