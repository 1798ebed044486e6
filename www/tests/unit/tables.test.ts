import { expect, test, vi } from "vitest";
import type { Offer, Tier } from "../../src/engine";
import { MemoryRefused } from "../../src/engine/pool";
import { TIERS } from "../../src/engine/tiers";
import type { KeepsTables } from "../../src/model/tables";
import { countdown } from "../../src/model/tables/countdown";
import { bestOffer } from "../../src/model/tables/offer";
import { answerOf, modelOf, settled } from "./model";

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
      if (!tables || refused.includes(tables)) throw new MemoryRefused(1e9);
      kept.add(tables);
      return [];
    },
  };
}

test("the offer ends the proof soonest, of those that fit, and only a long wait has one", () => {
  const offers: Offer[] = [
    { tier: "standard", setup_seconds: 5, seconds_left: 1000, bytes: 100 },
    { tier: "large", setup_seconds: 20, seconds_left: 500, bytes: 300 },
    { tier: "huge", setup_seconds: 60, seconds_left: 120, bytes: 1100 },
  ];
  const tierFor = (seconds_left: number, memory: number, storage = Infinity) =>
    bestOffer({ seconds_left, offers }, { memory, storage })?.tier;
  expect(tierFor(1500, 2000)).toBe("huge");
  expect(tierFor(1500, 1000)).toBe("large");
  expect(tierFor(1500, 2000, 200)).toBe("standard");
  expect(tierFor(1500, 50)).toBeUndefined();
  expect(tierFor(200, 2000)).toBeUndefined();
});

test("refused memory falls back one tier, and says so", async () => {
  const engine = device("huge");
  const { tables } = modelOf("R U", engine).model;
  await tables.get("huge");
  expect([...engine.kept]).toEqual(["large"]);
  expect([tables.state("huge"), tables.inUse.value]).toEqual(["absent", "large"]);
  expect(tables.remarks.value.join()).toMatch(/huge to large, because .* 1000 MB of memory/);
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

test("going on after a stop never loosens either bound", async () => {
  const { model, calls } = modelOf("R U F");
  model.solve();
  calls[0]?.resolve(answerOf(["F'", "U'", "R'"], 2));
  await settled();
  void model.solver.resume({ time_limit: Infinity });
  expect(calls[1]?.time_limit).toBe(Infinity);
  calls[1]?.onProgress?.(answerOf(["F", "F2", "U'", "R'"], 1));
  expect(model.report.value).toMatchObject({ status: "working", bounds: { lower: 2, upper: 3 } });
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
  clock.mockRestore();
});
