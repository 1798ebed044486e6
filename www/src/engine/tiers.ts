import type { Tier } from "./messages";

export const TIERS: readonly Tier[] = ["starter", "standard", "large", "huge"];

export function isAbove(tier: Tier, other: Tier): boolean {
  return TIERS.indexOf(tier) > TIERS.indexOf(other);
}
