// In the browser: the page's own engine, with a stopwatch. Times are those that a caller waits.
import { Engine, type SolveOptions } from "../src/engine";
import { loadRules } from "../src/engine/rules";
import { instantiate } from "../src/engine/solver";
import * as peers from "./peers";
import type { Solved } from "./report";

const rules = await loadRules();
const newEngine = () => new Engine({ tablesUrl: "tables/" });
const engine = newEngine();
await instantiate();

function draftOf(text: string) {
  const { draft, fault } = rules.read(text);
  if (!draft || fault) throw new Error(`${text}: ${fault?.message}`);
  return draft;
}

const harness = {
  ...peers,

  /** Gets a tier from nothing but the starter's download. The time includes storing it. */
  async getTables(text: string, options: SolveOptions) {
    const draft = draftOf(text);
    const began = performance.now();
    const { remarks } = await engine.getTables(draft, options);
    if (remarks.length > 0) throw new Error(remarks.map(({ english }) => english).join(" "));
    const tier = (await engine.tiers(draft, options)).find(({ tier }) => tier === options.tables);
    return {
      seconds: (performance.now() - began) / 1000,
      bytes: tier?.bytes ?? 0,
      memoryBytes: tier?.memoryBytes ?? 0,
    };
  },

  async solve(texts: string[], options: SolveOptions): Promise<Solved[]> {
    const answers: Solved[] = [];
    for (const draft of texts.map(draftOf)) {
      const began = performance.now();
      const answer = await engine.solve(draft, { ...options, afresh: true });
      answers.push({ ...answer, seconds: (performance.now() - began) / 1000 });
    }
    return answers;
  },

  /** As on a first visit, with no worker and no table: the seconds to an answer, and to one of `enough` moves. */
  async firstAnswer(text: string, enough: number) {
    await engine.removeTables((await engine.storedTables()).map(({ name }) => name));
    const [cold, stop, began] = [newEngine(), new AbortController(), performance.now()];
    const times = { any: Number.POSITIVE_INFINITY, short: Number.POSITIVE_INFINITY };
    const note = ({ length }: { length?: number }) => {
      const seconds = (performance.now() - began) / 1000;
      if (length !== undefined) times.any = Math.min(times.any, seconds);
      if (length !== undefined && length <= enough) {
        times.short = Math.min(times.short, seconds);
        stop.abort();
      }
    };
    note(
      await cold.solve(draftOf(text), {
        signal: stop.signal,
        onProgress: note,
        time_limit: 5,
        afresh: true,
      }),
    );
    await new Promise((resolve) => setTimeout(resolve, 50));
    cold.close();
    return times;
  },
};

export type Harness = typeof harness;
Object.assign(window, { harness });
