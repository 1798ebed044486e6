/**
 * The tiers of tables for the puzzle on show. Nothing is fetched or built here but through `get`.
 *
 * Puzzles that share their tables are a family: all cubes, or all boards of one shape, under one set of rules.
 * A search uses its family's best stored tier, unless the user has pressed a smaller one.
 */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Engine, SearchOptions, Tier, TierActivity, TierState } from "../../engine";
import type { Draft } from "../../engine/messages";
import { isAbove } from "../../engine/tiers";
import { phrase, type Said } from "../../messages";
import { causeOf, isSentence } from "../../messages/causes";
import type { Solver } from "../solver";
import { stepCountdown, type Underway } from "./countdown";
import { askBrowser, noteWrite } from "./keeping";

export type KeepsTables = Pick<Engine, "tiers" | "getTables" | "storedTables" | "removeTables">;

/** A tier on its way. */
export interface Getting {
  family: string;
  tier: Tier;
  underway?: Underway;
}

export class Tables {
  private readonly surveyed = signal<{ family: string; ladder: TierState[] } | undefined>(
    undefined,
  );
  private readonly caps = signal<Record<string, Tier | undefined>>({});
  private request?: AbortController;
  private surveys = 0;

  readonly stored = signal<{ name: string; bytes: number }[]>([]);
  /** Until it has looked, an empty `stored` says nothing. */
  readonly isLooking = signal(true);
  readonly getting = signal<Getting | undefined>(undefined);
  /** What went otherwise than asked, as sentences. */
  readonly remarks = signal<readonly Said[]>([]);
  /** The smallest memory that the device has refused, in bytes. */
  readonly refusedBytes = signal(Infinity);

  readonly family = computed(() => {
    const [draft, { method, heuristic, metric, moves, auf }] = [
      this.sample.value,
      this.options.value,
    ];
    return JSON.stringify([draft, method, heuristic, metric, moves, auf]);
  });

  /** The tiers that differ for this puzzle, from `starter` up. Empty until `survey` has looked. */
  readonly ladder = computed<readonly TierState[]>(() => {
    const surveyed = this.surveyed.value;
    return surveyed?.family === this.family.value ? surveyed.ladder : [];
  });

  /** The tier that the user has pressed, if a larger one is stored. */
  readonly cap = computed(() => this.caps.value[this.family.value]);
  readonly inUse = computed<Tier>(
    () => this.cap.value ?? this.ladder.value.findLast(({ isReady }) => isReady)?.tier ?? "starter",
  );

  /** `sample` is a legal puzzle of the family on show, since the one being entered may not be. */
  constructor(
    private readonly engine: KeepsTables,
    private readonly solver: Solver,
    private readonly sample: ReadonlySignal<Draft>,
    private readonly options: ReadonlySignal<SearchOptions>,
  ) {}

  /** The rung that serves `tier`: a lower one, if `tier` adds nothing for this puzzle. */
  rung(tier: Tier): TierState | undefined {
    return this.ladder.value.findLast((rung) => !isAbove(rung.tier, tier));
  }

  state(tier: Tier): "absent" | "loading" | "ready" {
    const getting = this.getting.value;
    if (getting?.family === this.family.value && getting.tier === tier) return "loading";
    return this.rung(tier)?.isReady ? "ready" : "absent";
  }

  /** Looks at what is stored, which another tab or the browser may change at any time. */
  async survey(): Promise<void> {
    const [turn, family] = [++this.surveys, this.family.peek()];
    this.isLooking.value = true;
    void askBrowser("persisted");
    const [ladder, stored] = await Promise.all([
      // Settings that suit no search have no tables. Solve and `get` say why.
      this.engine.tiers(this.sample.peek(), this.options.peek()).catch(() => []),
      this.engine.storedTables(),
    ]);
    if (turn !== this.surveys) return;
    batch(() => {
      this.surveyed.value = { family, ladder };
      this.stored.value = stored;
      this.isLooking.value = false;
    });
  }

  /** Gets a tier and uses it, in a running search too. It replaces any request before it. */
  async get(tier: Tier): Promise<void> {
    this.cancel();
    const request = new AbortController();
    const family = this.family.value;
    this.request = request;
    this.remarks.value = [];
    this.getting.value = { family, tier };
    void askBrowser("persist");
    try {
      await this.setUp({ family, tier }, request.signal);
    } catch (error) {
      if (!request.signal.aborted) this.remark(...failureToSetUp(tier, error));
    }
    await this.survey();
    if (this.request === request) this.getting.value = undefined;
  }

  cancel(): void {
    this.request?.abort();
    this.getting.value = undefined;
  }

  /** Resolves to whether they have gone. */
  async remove(names: readonly string[]): Promise<boolean> {
    // A cap would have the next search fetch its tier again, unasked.
    this.caps.value = {};
    await this.engine.removeTables(names);
    await this.survey();
    return !(await this.engine.storedTables()).some(({ name }) => names.includes(name));
  }

  private async setUp(getting: Getting, signal: AbortSignal): Promise<void> {
    const [draft, options] = [this.sample.value, this.options.value];
    const ladder = await this.engine.tiers(draft, options);
    signal.throwIfAborted();
    const asked = { ...options, tables: getting.tier, signal, onActivity: this.watcher(getting) };
    const { tier, refusedBytes, remarks } = await this.engine.getTables(draft, asked);
    this.refusedBytes.value = Math.min(this.refusedBytes.value, refusedBytes);
    this.remark(...remarks);
    // A tier that was at hand has not been written.
    if (!ladder.findLast((rung) => !isAbove(rung.tier, tier))?.isReady) noteWrite(remarks);
    const hasLarger = ladder.some((other) => other.isReady && isAbove(other.tier, tier));
    this.use(getting.family, hasLarger ? tier : undefined);
  }

  private use(family: string, cap: Tier | undefined): void {
    this.caps.value = { ...this.caps.value, [family]: cap };
    const search = this.solver.search.value;
    // A search with no cap moves up by itself.
    if (search?.working && family === this.family.value && search.options.tables !== cap) {
      void this.solver.resume({ tables: cap });
    }
  }

  private watcher(getting: Getting): (activity: TierActivity) => void {
    const timed = stepCountdown();
    return (activity) => {
      this.getting.value = { ...getting, underway: timed(activity) };
    };
  }

  private remark(...sentences: Said[]): void {
    this.remarks.value = [...this.remarks.value, ...sentences];
  }
}

function failureToSetUp(tier: Tier, error: unknown): Said[] {
  const cause = causeOf(error);
  return isSentence(error)
    ? [phrase("The {tier} tables could not be set up.", { tier }), cause]
    : [phrase("The {tier} tables could not be set up: {cause}.", { tier, cause })];
}
