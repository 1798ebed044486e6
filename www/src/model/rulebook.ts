/** A puzzle's rules, as links and records name them. */

import type { Metric, MoveRules } from "../engine/messages";

export interface NamedRules {
  metric?: Metric | null;
  /** The only turns allowed. */
  only?: string | null;
  auf?: boolean;
}

/** Only the rules, and of a move set and free U turns only those in force. */
export function namedBy({ metric, only, auf }: NamedRules): NamedRules {
  return { metric, ...(only && { only }), ...(auf && { auf }) };
}

/** `quarter`, or `face only U R auf`. Records are stored by it, so its form must never change. */
export function keyOf({ metric, moves, auf }: MoveRules): string {
  return [metric, moves && `only ${moves}`, auf && "auf"].filter(Boolean).join(" ");
}
