import { useState } from "preact/hooks";

/** Whether a sheet or a panel is open. It starts closed. */
export function useSwitch() {
  const [isOpen, setOpen] = useState(false);
  return {
    isOpen,
    open: () => setOpen(true),
    close: () => setOpen(false),
    toggle: () => setOpen(!isOpen),
  };
}
