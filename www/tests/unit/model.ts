/** A model on the real rules, with an engine whose answers the test hands out. */

import type { Answer, GotTables, SolveOptions } from "../../src/engine";
import type { Draft, Move } from "../../src/engine/messages";
import { loadRules } from "../../src/engine/rules";
import { Model } from "../../src/model";
import type { Repertoire } from "../../src/model/compare/methods";
import { fetchReader } from "../../src/model/reader";
import { memoryStore } from "../../src/model/store";
import type { KeepsTables } from "../../src/model/tables";
import { PUZZLES } from "../../src/puzzles";

export const rules = await loadRules();
await fetchReader();

export interface Call extends SolveOptions {
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

export { memoryStore };

export const GOT_STARTER: GotTables = { tier: "starter", refusedBytes: Infinity, remarks: [] };

const NO_TABLES: KeepsTables = {
  tiers: async () => [],
  getTables: async () => GOT_STARTER,
  storedTables: async () => [],
  removeTables: async () => {},
};

export function modelOf(
  text: string,
  tables: Partial<KeepsTables> = {},
  store = memoryStore(),
): { model: Model; calls: Call[] } {
  const calls: Call[] = [];
  const solve = (_: unknown, options?: SolveOptions) =>
    new Promise<Answer>((resolve, reject) => calls.push({ ...options, resolve, reject }));
  const model = new Model(
    rules,
    { ...NO_TABLES, recall: async () => undefined, ...tables, solve },
    store,
    PUZZLES,
  );
  model.editor.readText(text);
  return { model, calls };
}

export function answerOf(moves: Move[], lower_bound = moves.length): Answer {
  const status = lower_bound === moves.length ? "optimal" : "unproven";
  return { status, length: moves.length, lower_bound, moves, nodes: 1, seconds: 0 };
}

/** Lets settled promises run their continuations. */
export const settled = () => new Promise((resolve) => setTimeout(resolve));

export function repertoireOf(puzzle: Draft): Repertoire {
  return { methods: rules.methods(puzzle), usualEntrants: PUZZLES[puzzle.kind].usualEntrants };
}
