import { afterEach, expect, test, vi } from "vitest";
import type { Offer, Tier } from "../../src/engine";
import { fractionOfAll } from "../../src/engine/manifest";
import { isAbove, TIERS } from "../../src/engine/tiers";
import { say, sentences } from "../../src/messages";
import type { KeepsTables } from "../../src/model/tables";
import { countdown } from "../../src/model/tables/countdown";
import { keeping } from "../../src/model/tables/keeping";
import { bestOffer } from "../../src/model/tables/offer";
import { answerOf, GOT_STARTER, modelOf, settled } from "./model";

afterEach(() => vi.unstubAllGlobals());

const told = ({ remarks }) => sentences(...remarks.value.map((remark) => say(remark)));

/** A device that refuses the memory for some tiers, and keeps the others. */
function device(...refused: Tier[]): Partial<KeepsTables> & { kept: Set<Tier> } {
  const kept = new Set<Tier>();
  return {
    kept,
    tiers: async () =>
      TIERS.map((tier, rank) => ({
        tier,
        tables: [tier],
        bytes: rank,
        downloadBytes: 0,
        memoryBytes: rank,
        isReady: kept.has(tier),
      })),
    async getTables(_, { tables }) {
      const tier = TIERS.findLast((tier) => !isAbove(tier, tables) && !refused.includes(tier));
      kept.add(tier);
      if (tier === tables) return { tier, refusedBytes: Infinity, remarks: [] };
      return { tier, refusedBytes: 3, remarks: [{ english: "Falling back." }] };
    },
  };
}

test("the offer is the first advised that fits, and only a long wait has one", () => {
  const offers: Offer[] = [
    { tier: "standard", setup_seconds: 5, seconds_left: 1000, bytes: 100 },
    { tier: "large", setup_seconds: 20, seconds_left: 500, bytes: 300 },
    { tier: "huge", setup_seconds: 60, seconds_left: 120, bytes: 1100 },
  ];
  const tierFor = (seconds_left: number, memory: number) =>
    bestOffer({ seconds_left, offers, advised: ["huge", "large", "standard"] }, memory)?.tier;
  expect(tierFor(1500, 2000)).toBe("huge");
  expect(tierFor(1500, 1000)).toBe("large");
  expect(tierFor(1500, 200)).toBe("standard");
  expect(tierFor(1500, 50)).toBeUndefined();
  expect(tierFor(20, 2000)).toBeUndefined();
});

test("the tier that the engine falls back to is used, and no larger one is offered", async () => {
  const engine = device("huge");
  const { tables } = modelOf("R U", engine).model;
  await tables.get("huge");
  expect([...engine.kept]).toEqual(["large"]);
  expect([tables.state("huge"), tables.inUse.value]).toEqual(["absent", "large"]);
  expect([told(tables), tables.refusedBytes.value]).toEqual(["Falling back.", 3]);
});

test.each([
  [new Error("a worker crashed"), ": a worker crashed."],
  [new Error("The solver is missing. Reload."), ". The solver is missing. Reload."],
])("a failed set-up is told in whole sentences: %s", async (error, ending) => {
  const { tables } = modelOf("R U", { getTables: () => Promise.reject(error) }).model;
  await tables.get("starter");
  expect(told(tables)).toBe(`The starter tables could not be set up${ending}`);
});

test.each([
  [true, "promised"],
  [false, "unpromised"],
])("getting a tier or Korf's set asks the browser to keep it: %s", async (isGranted, word) => {
  const persist = vi.fn(async () => isGranted);
  const persisted = async () => isGranted && persist.mock.calls.length > 0;
  vi.stubGlobal("navigator", { storage: { persist, persisted } });
  const { tables, korf } = modelOf("R U").model;
  await tables.survey();
  expect([keeping.value, persist.mock.calls.length]).toEqual(["unpromised", 0]);
  await tables.get("large");
  expect([keeping.value, persist.mock.calls.length]).toEqual([word, 1]);
  await korf.buildFull();
  expect(persist).toHaveBeenCalledTimes(2);
});

test("only a write tells that there is no space, whatever the browser estimates", async () => {
  const estimate = async () => ({ quota: 10 * 2 ** 30, usage: 0 });
  vi.stubGlobal("navigator", { storage: { estimate, persist: async () => true } });
  const remarks = [{ code: "solve.unstored_tables", english: "Not stored." }];
  const { tables } = modelOf("R U", { getTables: async () => ({ ...GOT_STARTER, remarks }) }).model;
  await tables.get("large");
  expect([keeping.value, told(tables)]).toEqual(["refused", "Not stored."]);
  remarks.pop();
  await tables.get("large");
  expect(keeping.value).not.toBe("refused");
});

test("tables that the browser would not delete are not called deleted", async () => {
  const storedTables = async () => [{ name: "stuck", bytes: 1 }];
  const { tables } = modelOf("R U", { storedTables }).model;
  expect([await tables.remove(["stuck"]), await tables.remove(["gone"])]).toEqual([false, true]);
});

test("Korf's time left is for the table in hand, which one read from storage does not shorten", async () => {
  const clock = vi.spyOn(performance, "now");
  const left: unknown[] = [];
  const steps = [
    [1, "loading", "corners", 0.1],
    [2, "loading", "corners", 1],
    [3, "building", "edges", 0.25],
    [8, "building", "edges", 0.5],
  ] as const;
  const { korf } = modelOf("R U", {
    async getTables(_, { onActivity }) {
      for (const [seconds, kind, table, fraction] of steps) {
        clock.mockReturnValue(seconds * 1000);
        onActivity?.({ kind, table, fraction });
        left.push(korf.underway.value?.secondsLeft);
      }
      return GOT_STARTER;
    },
  }).model;
  await korf.buildFull();
  clock.mockRestore();
  expect(left.slice(2)).toEqual([undefined, 10]);
});

test("the progress of Korf's three files rises once, from 0 to 1", () => {
  const tables = ["corners", "edges-1", "edges-2"].map((part) => `korf-${part}-depth-6`);
  const seen = tables.flatMap((table, place) =>
    [0, 0.03, 1].map((fraction) =>
      fractionOfAll(tables, new Set(tables.slice(0, place)), { table, fraction }),
    ),
  );
  expect(seen).toEqual(seen.toSorted((one, other) => one - other));
  expect([seen[0], seen.indexOf(1)]).toEqual([0, 8]);
  // A table that is built on the spot has no known size.
  expect(fractionOfAll(["odd"], new Set(), { table: "odd", fraction: 0.4 })).toBe(0.4);
});

test("a smaller tier is used once pressed, at once, and by no other kind of puzzle", async () => {
  const { model, calls } = modelOf("R U", device());
  await model.tables.get("huge");
  model.solve();
  await model.tables.get("standard");
  model.editor.readText("1 2/0 3");
  model.solve();
  expect(calls.map(({ tables }) => tables)).toEqual([undefined, "standard", undefined]);
});

test("going on after a stop hands the engine the proof so far, and shows it meanwhile", async () => {
  const { model, calls } = modelOf("R U F");
  model.solve();
  const proof = { seal: "so far" };
  calls[0]?.resolve({ ...answerOf(["F'", "U'", "R'"], 2), proof });
  await settled();
  void model.solver.resume({ time_limit: Infinity });
  expect(calls[1]).toMatchObject({ time_limit: Infinity, earlier: proof });
  calls[1]?.resolve({ status: "stopped", lower_bound: 0, moves: [], nodes: 0, seconds: 0 });
  await settled();
  expect(model.report.value).toMatchObject({ status: "unproven", bounds: { lower: 2, upper: 3 } });
  expect(model.solver.moves.value).toEqual(["F'", "U'", "R'"]);
});

test("the time left follows the pace since the first report, once that tells something", () => {
  const clock = vi.spyOn(performance, "now");
  const timeLeft = countdown();
  const at = (seconds: number, fraction: number) => {
    clock.mockReturnValue(seconds * 1000);
    return timeLeft(fraction);
  };
  expect([at(10, 0.5), at(11, 0.51), at(14, 0.75)]).toEqual([undefined, undefined, 4]);
  // An hour's sleep leaves the pace as it was.
  expect(at(3614, 0.875)).toBe(2);
  clock.mockRestore();
});
