import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../messages";

/** A component whose code is fetched when it is first drawn, to keep the first screen light. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | undefined>(undefined);
  const fetchCode = async () => {
    // Loading again could give another function, and so a new view in place of the one in use.
    if (typeof loaded.peek() === "function") return;
    loaded.value = await load().catch(() => "failed" as const);
  };
  return (props) => {
    useLayoutEffect(() => void fetchCode(), []);
    const View = loaded.value;
    if (View !== "failed") return View ? <View {...props} /> : null;
    return (
      <p class="hint is-error" role="alert">
        {t("This part did not load. Check your connection and reload.")}
      </p>
    );
  };
}
