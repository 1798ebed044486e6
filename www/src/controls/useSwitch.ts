import { useState } from "preact/hooks";
import { shieldBeneath } from "./presses";

/** Whether a sheet or a panel is open. It starts closed. */
export function useSwitch() {
  const [isOpen, setOpen] = useState(false);
  const show = (isShown: boolean) => {
    shieldBeneath();
    setOpen(isShown);
  };
  return {
    isOpen,
    open: () => show(true),
    close: () => show(false),
    toggle: () => show(!isOpen),
  };
}
