/** Keyboard handling that the views share. */

import { useLayoutEffect } from "preact/hooks";

const CONTROLS = "input, select, textarea, [data-keeps-keys]";

/** On a grid whose rows run down and whose columns run right. */
export interface Step {
  rows: number;
  cols: number;
}

const ARROWS: Record<string, Step> = {
  ArrowUp: { rows: -1, cols: 0 },
  ArrowDown: { rows: 1, cols: 0 },
  ArrowLeft: { rows: 0, cols: -1 },
  ArrowRight: { rows: 0, cols: 1 },
};

/** With a modifier, an arrow is the browser's: Alt+Left is Back. */
export function arrowStep(event: KeyboardEvent): Step | undefined {
  return event.altKey || event.ctrlKey || event.metaKey ? undefined : ARROWS[event.key];
}

/**
 * Shortcuts for the whole page, or for the dialog that covers it. They leave alone any key that a
 * control has a use for, or has handled.
 */
export function useWindowKeys(handle: (event: KeyboardEvent) => void, inDialog = false): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (inDialog !== (document.querySelector("dialog:modal") !== null)) return;
      // Compare is in the page's place.
      if (!inDialog && document.querySelector("main[inert]")) return;
      const inControl = event.target instanceof Element && event.target.closest(CONTROLS);
      if (!inControl && !event.defaultPrevented) handle(event);
    };
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, [handle]);
}
