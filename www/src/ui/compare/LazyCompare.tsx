import { signal, useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { USUAL_SETUP } from "../../model/compare/setup";
import { Button } from "../Button";
import { useModel } from "../context";

/** The button last pressed to see the view, which gets the focus back when it closes. */
export const opener = signal<{ button: HTMLElement } | undefined>(undefined);

export function CompareButton({ label }: { label: string }) {
  const { raceSetup } = useModel();
  return (
    <Button
      label={label}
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
  const isOpen = useModel().raceSetup.value !== undefined;
  const loaded = useSignal<{ Compare: ComponentType } | "failed" | undefined>(undefined);
  useEffect(() => {
    if (!isOpen) return;
    void import("./Compare")
      .catch(() => "failed" as const)
      .then((module) => {
        loaded.value = module;
      });
  }, [isOpen, loaded]);
  if (!isOpen || !loaded.value) return null;
  if (loaded.value !== "failed") return <loaded.value.Compare />;
  return (
    <p class="hint is-error" role="alert">
      Compare could not be loaded. Check the connection and reload the page.
    </p>
  );
}
