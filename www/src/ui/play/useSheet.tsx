import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";

type View = ComponentType<{ onClose(): void }>;

/** A view whose code is fetched when it is first opened. Render `view` where it will stay mounted. */
export function useSheet(load: () => Promise<View>) {
  const shown = useSignal<View | "failed" | undefined>(undefined);
  const Shown = shown.value;
  const close = () => {
    shown.value = undefined;
  };
  return {
    async open() {
      shown.value = await load().catch(() => "failed" as const);
    },
    view:
      Shown === "failed" ? (
        <p class="hint is-error" role="alert">
          That part of the page could not be fetched. Check the connection, and reload.
        </p>
      ) : (
        Shown && <Shown onClose={close} />
      ),
  };
}
