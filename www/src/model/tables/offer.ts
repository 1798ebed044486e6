/** Which larger tier, if any, is worth suggesting to someone who is waiting for a proof. */

import type { Offer, Outlook } from "../../engine";

/** In bytes. */
export interface Room {
  memory: number;
  storage: number;
}

/** A shorter wait than this is not worth a question. The wait is only a guess, and is never shown. */
const LONG_SECONDS = 30;

export function fits(room: Room, memoryBytes: number, storedBytes = memoryBytes): boolean {
  return memoryBytes <= room.memory && storedBytes <= room.storage;
}

/** The first that the session advises, among those that the device can hold. */
export function bestOffer(
  { seconds_left, offers, advised }: Outlook,
  room: Room,
): Offer | undefined {
  if (seconds_left < LONG_SECONDS) return undefined;
  const worthwhile = advised.flatMap((tier) => offers.filter((offer) => offer.tier === tier));
  return worthwhile.find((offer) => fits(room, offer.bytes));
}
