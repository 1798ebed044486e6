/** Korf's tables in the page: the served, smaller-depth set, until the full one has been built here. */

import { signal } from "@preact/signals";
import type { Engine, Result, SearchOptions, SolveOptions } from "../../engine";
import type { Draft } from "../../engine/messages";
import { phrase, type Said } from "../../messages";
import { causeOf, isSentence } from "../../messages/causes";
import { stepCountdown, type Underway } from "../tables/countdown";
import { askBrowser, noteWrite } from "../tables/keeping";
import { usesKorf } from "./methods";

export type Supplies = Pick<Engine, "solve" | "tiers" | "getTables">;

const FULL_SET: SearchOptions = { method: "korf" };

export class KorfTables {
  /** As last seen; undefined until then. */
  readonly full = signal<{ tables: string[]; bytes: number; isReady: boolean } | undefined>(
    undefined,
  );
  readonly isBuilding = signal(false);
  readonly underway = signal<Underway | undefined>(undefined);
  readonly remarks = signal<readonly Said[]>([]);
  private building?: AbortController;

  constructor(
    private readonly engine: Supplies,
    private readonly anyCube: Draft,
  ) {}

  /** Looks every time, because another tab or the browser may have stored or dropped them. */
  async hasFull(): Promise<boolean> {
    // A solver that cannot be loaded is reported by the search itself.
    const [full] = await this.engine.tiers(this.anyCube, FULL_SET).catch(() => []);
    this.full.value = full;
    return full?.isReady ?? false;
  }

  /** The same options, without their depth cap if the full set is at hand. */
  async deepest<Options extends SearchOptions>(options: Options): Promise<Options> {
    const isFull = usesKorf(options) && (await this.hasFull());
    return isFull ? { ...options, max_depth: null } : options;
  }

  /** The engine's `solve`, on the deepest set at hand. */
  solve(draft: Draft, options: SolveOptions = {}): Promise<Result> {
    if (!usesKorf(options)) return this.engine.solve(draft, options);
    return this.deepest(options).then((deepest) => this.engine.solve(draft, deepest));
  }

  async buildFull(): Promise<void> {
    if (this.isBuilding.value) return;
    this.building = new AbortController();
    const { signal } = this.building;
    this.isBuilding.value = true;
    this.remarks.value = [];
    void askBrowser("persist");
    const timed = stepCountdown();
    try {
      const { remarks } = await this.engine.getTables(this.anyCube, {
        ...FULL_SET,
        signal,
        onActivity: (activity) => {
          this.underway.value = timed(activity);
        },
      });
      this.remarks.value = remarks;
      noteWrite(remarks);
    } catch (error) {
      if (!signal.aborted) this.remarks.value = failureToBuild(error);
    }
    await this.hasFull();
    this.isBuilding.value = false;
    this.underway.value = undefined;
  }

  stop(): void {
    this.building?.abort();
  }
}

function failureToBuild(error: unknown): Said[] {
  const cause = causeOf(error);
  return isSentence(error)
    ? [phrase("The tables could not be built."), cause]
    : [phrase("The tables could not be built: {cause}.", { cause })];
}
