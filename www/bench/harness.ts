// In the browser: the page's own engine, with a stopwatch. Times are those that a caller waits.
import { Engine, type SolveOptions } from "../src/engine";
import type { ReadOptions } from "../src/engine/messages";
import { loadReader, loadRules } from "../src/engine/rules";
import { instantiate } from "../src/engine/solver";
import { scanFrames } from "./frames";
import * as peers from "./peers";
import type { Solved } from "./report";

const rules = await loadRules();
await loadReader();
const newEngine = () => new Engine({ tablesUrl: "tables/" });
const engine = newEngine();
await instantiate();

function draftOf(text: string, reading: Partial<ReadOptions> = {}) {
  const { draft, fault } = rules.read(text, reading);
  if (!draft || fault) throw new Error(`${text}: ${fault?.message}`);
  return draft;
}

/** Searches as on a first visit, with no worker and no table, until `isEnough` says to stop. */
async function fromCold(
  text: string,
  options: SolveOptions,
  isEnough: (seconds: number, length: number | undefined) => boolean,
) {
  await engine.removeTables((await engine.storedTables()).map(({ name }) => name));
  const [cold, stop, began] = [newEngine(), new AbortController(), performance.now()];
  const note = ({ length }: { length?: number }) => {
    if (isEnough((performance.now() - began) / 1000, length)) stop.abort();
  };
  const watching = { signal: stop.signal, onProgress: note, time_limit: 5, afresh: true };
  note(await cold.solve(draftOf(text), { ...options, ...watching }));
  await new Promise((resolve) => setTimeout(resolve, 50));
  cold.close();
}

const harness = {
  ...peers,
  scanFrames,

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

  /** The most that the workers' shared memory can hold. */
  async memory(text: string, options: SolveOptions, reading: Partial<ReadOptions>) {
    return (await engine.tiers(draftOf(text, reading), options))[0]?.memoryBytes ?? 0;
  },

  async solve(
    texts: string[],
    options: SolveOptions,
    reading: Partial<ReadOptions> = {},
  ): Promise<Solved[]> {
    const answers: Solved[] = [];
    for (const draft of texts.map((text) => draftOf(text, reading))) {
      const began = performance.now();
      const answer = await engine.solve(draft, { ...options, afresh: true });
      answers.push({ ...answer, seconds: (performance.now() - began) / 1000 });
    }
    return answers;
  },

  /** From cold: the seconds to an answer, and to one of `enough` moves. */
  async firstAnswer(text: string, enough: number) {
    const times = { any: Number.POSITIVE_INFINITY, short: Number.POSITIVE_INFINITY };
    await fromCold(text, {}, (seconds, length) => {
      if (length === undefined) return false;
      times.any = Math.min(times.any, seconds);
      if (length <= enough) times.short = Math.min(times.short, seconds);
      return length <= enough;
    });
    return times;
  },

  /** From cold: the seconds to an answer, and the length of the best that has come within a second. */
  async firstSecond(text: string, options: SolveOptions) {
    const found: { seconds?: number; length?: number } = {};
    await fromCold(text, options, (seconds, length) => {
      if (length === undefined) return false;
      found.seconds ??= seconds;
      if (seconds <= 1) found.length = length;
      return seconds > 1;
    });
    return found;
  },
};

export type Harness = typeof harness;
Object.assign(window, { harness });
