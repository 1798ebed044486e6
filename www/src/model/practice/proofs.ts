/** What a review has proved, in its puzzle's record. A bound comes back only once the solver has checked its seal. */

import type { Draft, MoveRules } from "../../engine/messages";
import type { Rules } from "../../engine/rules";
import type { Measured, Records } from "../records";
import { replayed } from "../replay";
import { keyOf } from "../rulebook";
import type { Recalls } from "../solver";
import type { Distances, Keeper } from "./distances";

/** For one set of rules. Past it the lowest bounds go, which are the quickest to prove again. */
const MOST_CHARACTERS = 10_000;

export class ReviewProofs implements Keeper {
  private readonly counted: MoveRules;
  private restoring?: Promise<void>;

  /** `distances` must be under the same rules. */
  constructor(
    private readonly model: { rules: Rules; records: Records; engine: Recalls },
    private readonly distances: Distances,
    private readonly start: Draft,
    { metric, moves }: MoveRules,
  ) {
    this.counted = { metric, moves, auf: false };
  }

  /** Tells the distances, once, what earlier visits found. It never rejects. */
  restore(): Promise<void> {
    this.restoring ??= this.recallAll();
    return this.restoring;
  }

  keep(position: Draft, proof: Measured["proof"]): void {
    const [link, own] = [position, this.start].map((draft) => this.model.rules.toLink(draft));
    if (!link) return;
    const all = this.stored();
    const before = all.find((one) => one.link === link);
    const { moves } = this.distances.of(position);
    const latest = { link, moves, proof };
    const kept = before && boundOf(before) > boundOf(latest) ? { ...before, moves } : latest;
    const worth = (one: Measured) => (one.link === own ? Number.MAX_SAFE_INTEGER : boundOf(one));
    let room = MOST_CHARACTERS;
    this.store(
      [...all.filter((one) => one !== before), kept]
        .sort((one, other) => worth(other) - worth(one))
        .filter((one, at) => {
          room -= JSON.stringify(one).length;
          return room >= 0 || at === 0;
        }),
    );
  }

  distrust(): void {
    this.store(this.stored().map(({ link, moves }) => ({ link, moves })));
  }

  private async recallAll(): Promise<void> {
    const { rules, engine } = this.model;
    for (const kept of this.stored()) {
      const { draft, fault } = rules.fromLink(kept.link);
      if (fault || draft?.kind !== this.start.kind) continue;
      const known = replayed(rules, draft, kept.moves) ? kept.moves : [];
      this.distances.learn(draft, 0, known);
      if (!kept.proof) continue;
      const recalled = await engine
        .recall(draft, { ...this.counted, earlier: kept.proof, known })
        .catch(() => undefined);
      if (recalled) this.distances.learn(draft, recalled.lower_bound, recalled.moves);
      // A damaged bound would keep out every true one below it.
      if ((recalled?.lower_bound ?? 0) < boundOf(kept))
        this.store(
          this.stored().map((one) => (one.link === kept.link ? { ...one, proof: undefined } : one)),
        );
    }
  }

  /** A record may be damaged. */
  private stored(): Measured[] {
    const all = this.model.records.peek(this.start).measured?.[keyOf(this.counted)];
    return Array.isArray(all) ? all.filter((one) => typeof one?.link === "string") : [];
  }

  private store(all: Measured[]): void {
    const { records } = this.model;
    const { measured } = records.peek(this.start);
    records.change(this.start, { measured: { ...measured, [keyOf(this.counted)]: all } });
  }
}

function boundOf({ proof }: Measured): number {
  return Number(proof?.lower_bound) || 0;
}
