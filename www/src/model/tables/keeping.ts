/**
 * How long this browser keeps tables. Its estimate of free space is not asked: Chrome makes one up,
 * so only a write tells.
 */

import { computed, signal } from "@preact/signals";
import type { Message } from "../../engine/messages";

const isPersistent = signal(false);
const wasRefused = signal(false);

export const keeping = computed(() => {
  if (wasRefused.value) return "refused";
  return isPersistent.value ? "promised" : "unpromised";
});

/** `persist` asks the browser not to evict, which Firefox passes on to the user. `persisted` only looks. */
export async function askBrowser(question: "persist" | "persisted"): Promise<void> {
  // Plain http has no `storage`.
  const answer = await globalThis.navigator?.storage?.[question]?.().catch(() => false);
  isPersistent.value = answer ?? false;
}

export const isUnstored = ({ code }: Message) => code === "solve.unstored_tables";

/** Learns from the remarks on tables that have just been got. */
export function noteWrite(remarks: readonly Message[]): void {
  wasRefused.value = remarks.some(isUnstored);
}
