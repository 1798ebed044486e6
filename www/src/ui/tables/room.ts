/** How large a tier this device can hold. Browsers tell little, so these are cautious guesses. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useModel } from "../../controls/context";
import type { Room } from "../../model/tables/offer";

/** The rest is for the system and other tabs. */
const SHARE_OF_MEMORY = 0.4;
/** For browsers that keep the figure to themselves, in gigabytes. */
const ASSUMED_MEMORY = { touch: 2, desktop: 8 };

function memoryBytes(): number {
  const { deviceMemory } = navigator as { deviceMemory?: number };
  const assumed = ASSUMED_MEMORY[matchMedia("(pointer: coarse)").matches ? "touch" : "desktop"];
  return (deviceMemory ?? assumed) * 2 ** 30 * SHARE_OF_MEMORY;
}

async function freeStorageBytes(): Promise<number> {
  const estimate = await navigator.storage?.estimate?.().catch(() => undefined);
  return (estimate?.quota ?? Infinity) - (estimate?.usage ?? 0);
}

/** Also keeps the model's list of tiers fresh for as long as the component is drawn. */
export function useRoom(): Room {
  const { tables, solver } = useModel();
  const storage = useSignal(Infinity);
  // A search stores the starter tables as it goes.
  useEffect(() => void tables.survey(), [tables.family.value, solver.working.value]);
  useEffect(() => {
    void freeStorageBytes().then((bytes) => {
      storage.value = bytes;
    });
  }, [tables.stored.value]);
  return { memory: Math.min(memoryBytes(), tables.refusedBytes.value - 1), storage: storage.value };
}
