/** The ways to Compare, which takes the page's place while it is open. Its code comes with the first visit. */

import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { t } from "../../messages";
import { USUAL_SETUP } from "../../model/compare/setup";
import { withPlay } from "../play/withPlay";
import "./LazyCompare.css";

const Compare = withPlay(async () => (await import("./Compare")).Compare);

/** As Compare was left, for whoever goes to change the puzzle and comes back. */
let lastSetup = USUAL_SETUP;
/** It gets the focus back. */
let opener: HTMLElement | undefined;

export function useCompare() {
  const { raceSetup } = useModel();
  lastSetup = raceSetup.value ?? lastSetup;
  return {
    isOpen: raceSetup.value !== undefined,
    open({ currentTarget }: { currentTarget: HTMLElement }) {
      opener = currentTarget;
      raceSetup.value = lastSetup;
    },
    close() {
      raceSetup.value = undefined;
      // The page is inert until it has been drawn again.
      requestAnimationFrame(() => (opener ?? document.getElementById("to-compare"))?.focus());
    },
  };
}

/** In the header. */
export function CompareTab() {
  const { isOpen, open, close } = useCompare();
  return (
    <Button
      id="to-compare"
      label={t("one short word::Compare")}
      icon="bars"
      look="quiet"
      stacked
      data-testid="to-compare"
      aria-pressed={isOpen}
      onClick={isOpen ? close : open}
    />
  );
}

/** Among the options, beside the choice of a method. */
export function CompareButton() {
  return <Button label={t("Compare algorithms")} icon="bars" onClick={useCompare().open} />;
}

/** Attributes for the page, which stays as it is beneath Compare. Its sheets can still open. */
export function useCovered() {
  const { raceSetup, sheet } = useModel();
  const inert = raceSetup.value !== undefined;
  return { inert, "aria-hidden": (inert && !sheet.value) || undefined };
}

export function LazyCompare() {
  return useCompare().isOpen ? <Compare /> : null;
}
