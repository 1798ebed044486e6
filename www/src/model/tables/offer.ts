/** Which larger tier, if any, is worth suggesting to someone who is waiting for a proof. */

import type { Offer, Outlook } from "../../engine";

/** A shorter wait than this is not worth a question. The wait is only a guess, and is never shown. */
const LONG_SECONDS = 30;

/** The first that the session advises, among those that fit in `room` bytes of memory. */
export function bestOffer(
  { seconds_left, offers, advised }: Outlook,
  room: number,
): Offer | undefined {
  if (seconds_left < LONG_SECONDS) return undefined;
  const worthwhile = advised.flatMap((tier) => offers.filter((offer) => offer.tier === tier));
  return worthwhile.find((offer) => offer.bytes <= room);
}
