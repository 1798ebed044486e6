/** How large a tier this device can hold. Browsers tell little, so these are cautious guesses. */

import { useLayoutEffect } from "preact/hooks";
import { useModel } from "../../controls/context";

/** The rest is for the system and other tabs. */
const SHARE_OF_MEMORY = 0.4;
/** For browsers that keep the figure to themselves, in gigabytes. */
const ASSUMED_MEMORY = { touch: 2, desktop: 8 };

function memoryBytes(): number {
  const { deviceMemory } = navigator as { deviceMemory?: number };
  const assumed = ASSUMED_MEMORY[matchMedia("(pointer: coarse)").matches ? "touch" : "desktop"];
  return (deviceMemory ?? assumed) * 2 ** 30 * SHARE_OF_MEMORY;
}

/** In bytes of memory. Also keeps the model's list of tiers fresh for as long as the component is drawn. */
export function useRoom(): number {
  const { tables, solver } = useModel();
  // A search stores the starter tables as it goes.
  useLayoutEffect(() => void tables.survey(), [tables.family.value, solver.working.value]);
  return Math.min(memoryBytes(), tables.refusedBytes.value - 1);
}
