import { describe, expect, test, vi } from "vitest";
import type { SolveOptions } from "../../src/engine";
import { instantiate } from "../../src/engine/solver";
import { csvOf } from "../../src/model/compare/csv";
import { bytesInWords, logScale, outcomeOf } from "../../src/model/compare/figures";
import { KorfTables, type Supplies } from "../../src/model/compare/korf";
import { HEURISTICS, heuristicsIn, METHODS, suited } from "../../src/model/compare/methods";
import { Race } from "../../src/model/compare/race";
import { Races } from "../../src/model/compare/races";
import { Runner } from "../../src/model/compare/runner";
import { entrantsOf, linkWithSetup, setupInLink, USUAL_SETUP } from "../../src/model/compare/setup";
import { csvCell } from "../../src/model/csv";
import { Records } from "../../src/model/records";
import { answerOf, GOT_STARTER, memoryStore, repertoireOf, rules } from "./model";

const { Session } = await instantiate();
const [CUBE, BOARD] = [rules.solvedCube(), rules.solvedTiles(3, 3)];

describe("options", () => {
  test("the solver refuses no mix of wishes", () => {
    expect(Session.open(BOARD, { method: "korf" }).status).toBeTruthy();
    for (const puzzle of [CUBE, BOARD])
      for (const method of METHODS)
        for (const heuristic of HEURISTICS)
          for (const metric of [undefined, "multi", "quarter", "slice"] as const) {
            const options = suited(repertoireOf(puzzle), {
              method,
              heuristic,
              metric,
              all: true,
              memoryCap: 512,
            });
            expect(Session.open(puzzle, options).status, JSON.stringify(options)).toBeFalsy();
          }
  });

  test("only depth-first search has its memory cap lowered", () => {
    expect(suited(repertoireOf(BOARD), { method: "bfs", memoryCap: 512 }).memory_cap).toBe(512e6);
    expect(suited(repertoireOf(BOARD), { method: "dfs", memoryCap: 512 }).memory_cap).toBe(16e6);
  });

  test("pattern databases are offered for just the boards that have them", () => {
    for (let rows = 2; rows <= 9; rows++)
      for (let cols = 2; cols <= 9; cols++) {
        const board = rules.solvedTiles(rows, cols);
        const options = { method: "ida", heuristic: "patterns" };
        const hasTables = () => Session.open(board, options).ladder(1)[0].tables.length > 0;
        const isServed = !Session.open(board, options).status && hasTables();
        expect(heuristicsIn(repertoireOf(board)).includes("patterns")).toBe(isServed);
      }
  });
});

describe("links", () => {
  test("the documented link opens, and is written, for ever", () => {
    const puzzle = "#slide?start=8,6,7/2,5,4/3,0,1";
    const link = `${puzzle}&race=auto,bfs,ida.manhattan&race-seconds=30&race-megabytes=64`;
    const setup = { ids: ["auto", "bfs", "ida.manhattan"], seconds: 30, megabytes: 64 };
    expect(setupInLink(rules, link)).toEqual(setup);
    expect(linkWithSetup(rules, puzzle, setup)).toBe(link);
    expect(rules.fromLink(link).draft).toEqual(rules.fromLink(puzzle).draft);
    expect(setupInLink(rules, puzzle)).toBeUndefined();
  });

  test("what is not understood gives way to the defaults", () => {
    const setup = setupInLink(
      rules,
      "#cube?race=<b>,%26x=1,korf&race-seconds=-1&race-megabytes=1e99",
    );
    expect(setup).toEqual({ ...USUAL_SETUP, ids: ["korf"] });
    expect(setup && entrantsOf(repertoireOf(BOARD), setup)).toEqual(
      entrantsOf(repertoireOf(BOARD), USUAL_SETUP),
    );
  });
});

describe("figures", () => {
  test("no cell can be a formula or break its row", () => {
    const cells = ["=1+1", " +A1", "-2", "@SUM(A1)", "\tx", 'a,"b"\n', -1, undefined];
    const written = ["'=1+1", "' +A1", "'-2", "'@SUM(A1)", `"'\tx"`, '"a,""b""\n"', "-1", ""];
    expect(cells.map(csvCell)).toEqual(written);
  });

  test("a log scale gives each power of ten the same room, and zero none", () => {
    const { ticks, place } = logScale([0, 10, 5000]);
    expect(ticks).toEqual([1, 10, 100, 1000, 10_000]);
    expect([0, 10, 1000].map(place)).toEqual([0, 0.25, 0.75]);
  });

  test("bytes are rounded into the right unit", () => {
    expect([0, 999, 45_360, 999_999].map(bytesInWords)).toEqual([
      "0 B",
      "999 B",
      "45.4 kB",
      "1 MB",
    ]);
  });
});

describe("a race", () => {
  function raceOf(ids: string[], change: Partial<Supplies> = {}, isReady = false) {
    const calls: SolveOptions[] = [];
    const tier = { tables: [], bytes: 0, downloadBytes: 0, memoryBytes: 0, isReady };
    const engine: Supplies = {
      tiers: async () => [{ tier: "starter", ...tier }],
      getTables: async () => GOT_STARTER,
      async solve(_, options = {}) {
        calls.push(options);
        return answerOf(["U"]);
      },
      ...change,
    };
    const setup = { ...USUAL_SETUP, ids };
    return {
      race: new Race(
        new Runner(engine, new KorfTables(engine, CUBE), repertoireOf(CUBE), setup),
        CUBE,
      ),
      calls,
    };
  }

  test.each([
    [false, 6],
    [true, null],
  ])("with the full tables stored: %s, Korf's depth cap is %s", async (isReady, max_depth) => {
    const { race, calls } = raceOf(["korf"], {}, isReady);
    await race.start();
    const timed = calls.find(({ time_limit }) => time_limit === USUAL_SETUP.seconds);
    expect(timed).toMatchObject({ method: "korf", max_depth, threads: 1, afresh: true });
  });

  test("keeps the fastest of a brief search's timings, and never the warm-up's", async () => {
    const timings = [0.001, 0.2, 0.01, 0.03];
    const solve = async () => ({ ...answerOf(["U"]), seconds: timings.shift() ?? 0 });
    const { race } = raceOf(["bfs"], { solve });
    await race.start();
    expect(race.standings.value.runs[0]?.answer?.seconds).toBe(0.01);
  });

  test("goes on after an entrant fails", async () => {
    const getTables: Supplies["getTables"] = async (_, { method }) =>
      method === "korf" ? Promise.reject(new Error("no memory")) : GOT_STARTER;
    const { race } = raceOf(["korf", "bfs"], { getTables });
    await race.start();
    const outcomes = ["It failed: no memory.", "Proven shortest"];
    expect(race.standings.value.runs.map(outcomeOf)).toEqual(outcomes);
  });

  const UNANSWERED = { status: "stopped", lower_bound: 5, moves: [], nodes: 9, seconds: 0.005 };
  const FULL = { code: "solve.memory_cap", args: { megabytes: 1 }, english: "Full." };

  test.each([
    ["quick", answerOf(["U", "R", "F"], 2), "Not proven shortest"],
    [
      "quick",
      { ...answerOf(["U", "R", "F"], 2), stopped_by: "time-limit" },
      "Out of time. Needs at least 2.",
    ],
    ["bfs", UNANSWERED, "It ended with no answer. Needs at least 5."],
    ["bfs", { ...UNANSWERED, lower_bound: 0, stopped_by: "interrupt" }, "Stopped."],
    ["bfs", { ...UNANSWERED, stopped_by: "memory-cap", coded: FULL }, "Full. Needs at least 5."],
  ])("the verdict on %s is its true ending: %#", async (id, answer, verdict) => {
    const { race } = raceOf([id], { solve: async () => answer });
    await race.start();
    expect(race.standings.value.runs.map(outcomeOf)).toEqual([verdict]);
  });

  test("an entrant that fails part-way is not out of time, and its figures go", async () => {
    const solve: Supplies["solve"] = async (_, { onProgress } = {}) => {
      if (!onProgress) return UNANSWERED;
      onProgress({ ...UNANSWERED, seconds: 1 });
      throw new Error("It broke. Try again.");
    };
    const { race } = raceOf(["bfs"], { solve });
    await race.start();
    const [run] = race.standings.value.runs;
    expect([outcomeOf(run), run.answer]).toEqual(["It failed. It broke. Try again.", undefined]);
  });

  describe("in its puzzle's record", () => {
    const statistics = { expanded: 3, peak_bytes: 64, iterations: [{ bound: 1, generated: 9 }] };
    const trace = [{ id: 0, h: 4 }];
    const long = { ...answerOf(Array(1e5).fill("U"), 2), statistics, trace };
    const solve = async (_, { method }) =>
      method === "bfs" ? { ...UNANSWERED, stopped_by: "memory-cap", coded: FULL } : long;
    const IDS = ["bfs", "ida.manhattan"];

    function tab(stored: Map<string, string>) {
      const races = new Races(rules, new Records(rules, memoryStore(stored)));
      return { races, shown: (puzzle = CUBE) => races.on(puzzle, repertoireOf(puzzle)) };
    }

    test("it is small, and another visit has every figure", async () => {
      const stored = new Map();
      const first = tab(stored);
      await first.races.run(raceOf(IDS, { solve }).race);
      const [own, kept] = [first.shown(), tab(stored).shown()];
      expect(csvOf(kept, "")).toBe(csvOf(own, ""));
      expect([...stored.values()].join().length).toBeLessThan(1000);
      expect(first.shown(BOARD)).toBeUndefined();
    });

    test("another visit runs only a new entrant, and knows the limits", async () => {
      const stored = new Map();
      await tab(stored).races.run(raceOf(IDS, { solve }).race);
      const [earlier, { race, calls }] = [tab(stored).shown(), raceOf([...IDS, "dfs"])];
      expect(earlier.limits).toEqual({ seconds: 5, megabytes: 512 });
      await tab(stored).races.run(new Race(race.runner, CUBE, earlier));
      expect(calls.filter((call) => call.onProgress).map(({ method }) => method)).toEqual(["dfs"]);
      expect(tab(stored).shown().runs).toEqual(expect.arrayContaining(earlier.runs));
    });

    test("a later race in another tab replaces it, and a false start does not", async () => {
      const stored = new Map();
      const [one, other] = [tab(stored), tab(stored)];
      await one.races.run(raceOf(IDS, { solve }).race);
      const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 1);
      await other.races.run(raceOf(["korf"]).race);
      const falseStart = one.races.run(raceOf(["dfs"]).race);
      one.races.stop();
      await falseStart;
      clock.mockRestore();
      expect(one.shown().runs.map(({ id }) => id)).toEqual(["korf"]);
    });

    test("damage to any part of it cannot break the view", async () => {
      const stored = new Map();
      await tab(stored).races.run(raceOf(IDS, { solve }).race);
      const [[key, text]] = stored;
      const fields = new Set(text.match(/(?<=")\w+(?=":)/g));
      expect(fields).toContain("iterations");
      for (const field of fields)
        for (const junk of [null, "x", -1, 1e300, {}, [null]]) {
          const damaged = JSON.parse(text, (name, value) => (name === field ? junk : value));
          const shown = tab(new Map([[key, JSON.stringify(damaged)]])).shown();
          if (shown) expect(csvOf(shown, ""), field).not.toMatch(/object|NaN|undefined|null|e\+/);
        }
    });
  });
});
