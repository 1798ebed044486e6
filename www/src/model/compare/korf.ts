/** Korf's tables in the page: the served, smaller-depth set, until the full one has been built here. */

import { signal } from "@preact/signals";
import type { Engine, Result, SearchOptions, SolveOptions } from "../../engine";
import { causeOf } from "../../engine/cause";
import type { Draft } from "../../engine/messages";
import { countdown } from "../tables/countdown";
import { usesKorf } from "./methods";

export type Supplies = Pick<Engine, "solve" | "tiers" | "getTables">;

const FULL_SET: SearchOptions = { method: "korf" };

export class KorfTables {
  /** As last seen; undefined until then. */
  readonly full = signal<{ tables: string[]; bytes: number; isReady: boolean } | undefined>(
    undefined,
  );
  /** From 0 to 1, while the full set is being built. */
  readonly progress = signal<number | undefined>(undefined);
  readonly secondsLeft = signal<number | undefined>(undefined);
  readonly remark = signal("");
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
    if (this.progress.value !== undefined) return;
    this.building = new AbortController();
    const { signal } = this.building;
    this.progress.value = 0;
    this.remark.value = "";
    const timeLeft = countdown();
    try {
      const { remarks } = await this.engine.getTables(this.anyCube, {
        ...FULL_SET,
        signal,
        onActivity: ({ table, fraction }) => {
          const tables = this.full.value?.tables ?? [table];
          this.progress.value = (tables.indexOf(table) + fraction) / tables.length;
          this.secondsLeft.value = timeLeft(this.progress.value);
        },
      });
      this.remark.value = remarks.map(({ english }) => english).join(" ");
    } catch (error) {
      const cause = causeOf(error);
      if (!signal.aborted) this.remark.value = `The tables could not be built: ${cause}.`;
    }
    await this.hasFull();
    this.progress.value = undefined;
    this.secondsLeft.value = undefined;
  }

  stop(): void {
    this.building?.abort();
  }
}
