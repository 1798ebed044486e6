/** Which larger tier, if any, is worth suggesting to someone who is waiting for a proof. */

import type { Offer, Outlook } from "../../engine";

/** In bytes. */
export interface Room {
  memory: number;
  storage: number;
}

/** A shorter wait than this is not worth a question. */
const LONG_SECONDS = 30;
/** Estimates are rough, so an offer must save a good part of the wait. */
const MOST_SHARE_OF_WAIT = 0.75;

export function fits(room: Room, memoryBytes: number, storedBytes = memoryBytes): boolean {
  return memoryBytes <= room.memory && storedBytes <= room.storage;
}

/** The tier that ends the proof soonest, set-up included, among those that the device can hold. */
export function bestOffer({ seconds_left, offers }: Outlook, room: Room): Offer | undefined {
  if (seconds_left < LONG_SECONDS) return undefined;
  const wait = (offer: Offer) => offer.setup_seconds + offer.seconds_left;
  return offers
    .filter((offer) => fits(room, offer.bytes) && wait(offer) < MOST_SHARE_OF_WAIT * seconds_left)
    .sort((one, other) => wait(one) - wait(other))[0];
}
