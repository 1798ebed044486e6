import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../controls/Button";
import { t } from "../../messages";

/**
 * Lets a view fill the screen in large type, by `data-projected`. Where the browser has no full
 * screen to give, as on an iPhone, it fills the window.
 */
export function useProjector() {
  const isOn = useSignal(false);
  useEffect(() => {
    if (!isOn.value) return;
    const listening = new AbortController();
    const { signal } = listening;
    const end = () => {
      isOn.value = false;
    };
    document.documentElement.requestFullscreen?.().catch(() => {});
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || end(), {
      signal,
    });
    window.addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
    return () => {
      listening.abort();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn.value]);
  const toggle = () => {
    isOn.value = !isOn.value;
  };
  return {
    toggle,
    attributes: { "data-projected": isOn.value || undefined },
    button: (
      <Button
        label={isOn.value ? t("Leave full screen") : t("Full screen")}
        icon={isOn.value ? "close" : "expand"}
        data-testid="full-screen"
        onClick={toggle}
      />
    ),
  };
}
