import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { csvOfSet } from "../../src/model/compare/csv";
import { MEASURES } from "../../src/model/compare/figures";
import { depthsOf, recipeOf } from "../../src/model/compare/generated";
import { branchingFactor, growthOf } from "../../src/model/compare/growth";
import { KorfTables } from "../../src/model/compare/korf";
import { columnsOf } from "../../src/model/compare/layout";
import { MOST_PUZZLES, readOwnSet } from "../../src/model/compare/own";
import { Runner } from "../../src/model/compare/runner";
import { progressOf, SetRace } from "../../src/model/compare/setRace";
import { SetRaces } from "../../src/model/compare/setRaces";
import {
  differenceOf,
  linkWithSetup,
  setupInLink,
  USUAL_SETUP,
} from "../../src/model/compare/setup";
import { PUZZLES } from "../../src/puzzles";
import { picker } from "../browser/oracle";
import { answerOf, GOT_STARTER, memoryStore, repertoireOf, rules } from "./model";

test("b* is that of Russell and Norvig's example, and of any full tree", () => {
  expect(branchingFactor(52, 5)).toBeCloseTo(1.92, 2);
  expect(branchingFactor(3 + 9 + 27 + 81, 4)).toBeCloseTo(3, 10);
  expect(branchingFactor(80, 80)).toBeCloseTo(1, 10);
  expect(branchingFactor(2 ** 51 - 2, 50)).toBeCloseTo(2, 10);
  expect([branchingFactor(0, 3), branchingFactor(5, 0)]).toEqual([undefined, undefined]);
});

test("a set's link opens, and is written, for ever", () => {
  const puzzle = "#slide?start=1,2,3/4,5,6/7,8,0";
  const link = `${puzzle}&race=bfs,astar.manhattan.w1.5&race-seconds=5&race-megabytes=512&race-set=generated&race-from=4&race-to=9&race-step=4&race-each=2&race-seed=7`;
  const setup = setupInLink(rules, link);
  const limits = { usualDistance: 12, furthest: 26 };
  expect(depthsOf(recipeOf(setup.set, limits))).toEqual([4, 4, 8, 8]);
  expect(linkWithSetup(rules, puzzle, setup)).toBe(link);
  const wild = setupInLink(
    rules,
    `${puzzle}&race=&race-set=x&race-from=99&race-to=4000000000&race-step=0&race-each=-1`,
  );
  expect(recipeOf(wild.set, limits)).toEqual({ from: 26, to: 26, step: 2, each: 5, seed: 1 });
});

describe("the user's own set", () => {
  const read = (text: string, files = [], kind = "cube") =>
    readOwnSet(rules, PUZZLES, kind, { text, files });
  const linesOf = (some) => some.map(({ origin }) => origin.line);

  test("is read as a spreadsheet saves it, whatever puzzle is on show", () => {
    const { puzzles, faults } = read(
      '\ufeffpuzzle,note\r\n"1 2 3/4 0 6/7 5 8",\r\n\r\n8 6 7/2 5 4/3 0 1\r\n',
    );
    expect([linesOf(puzzles), faults]).toEqual([[2, 4], []]);
  });

  test("names each line that is unreadable, impossible or of another size", () => {
    const lines = [
      "1 2 3/4 0 6/7 5 8",
      "1 2 x",
      "2 1 3/4 5 6/7 8 0",
      "1 2/0 3",
      "R U",
      "8 6 7/2 5 4/3 0 1",
    ];
    const { puzzles, faults } = read(lines.join("\n"));
    expect([linesOf(puzzles), linesOf(faults)]).toEqual([
      [1, 6],
      [2, 3, 4, 5],
    ]);
  });

  test("takes each of Korf's samples as one cube, and a file of lines as many", () => {
    const folder = new URL("../../../docs/korf-samples/", import.meta.url);
    const files = readdirSync(folder).map((name) => ({
      name,
      text: readFileSync(new URL(name, folder), "utf8"),
    }));
    const others = [
      { name: "two", text: "R U\nF D" },
      { name: "empty", text: "" },
      { name: "picture", text: "\x89PNG\0\0x" },
    ];
    const { puzzles, faults } = read("", [...files, ...others], "tiles");
    expect(puzzles.slice(0, -2).map(({ puzzle }) => puzzle)).toEqual(
      files.map(({ text }) => rules.read(text).draft),
    );
    expect(faults.map(({ origin }) => origin.file)).toEqual(["empty", "picture"]);
  });

  test("takes a file with a start and a goal as one puzzle", () => {
    const text = "Start:\n2 8 3\n1 0 4\n7 6 5\nGoal:\n1 2 3\n8 0 4\n7 6 5\n";
    const { puzzles } = read("", [{ name: "a", text }]);
    expect(puzzles.map(({ puzzle }) => puzzle)).toEqual([rules.read(text).draft]);
  });

  test("stops reading once there are too many", () => {
    expect(read("R\n".repeat(40_000)).puzzles).toHaveLength(MOST_PUZZLES + 1);
  });
});

describe("a race on a set", () => {
  const CUBE = rules.solvedCube();
  const SCRAMBLES = ["R U F", "R", "R U", "F D"];
  const lengths = new Map(
    SCRAMBLES.map((one) => [rules.read(one).draft.start, one.split(" ").length]),
  );
  const set = {
    key: "four",
    problems: SCRAMBLES.map((one, line) => ({
      puzzle: rules.read(one).draft,
      origin: { line },
      runs: [],
    })),
  };
  const OUT_OF_TIME = {
    status: "stopped",
    stopped_by: "time-limit",
    lower_bound: 1,
    moves: [],
    nodes: 1000,
    seconds: 5,
  };

  /** Breadth-first search runs out of time on `F D`. */
  function raceOf(problems = set.problems, onTimed = (_: SetRace) => {}, ids = ["bfs", "iddfs"]) {
    const timed: string[] = [];
    const engine = {
      tiers: async () => [{ tier: "starter", tables: [], bytes: 0, isReady: true }],
      getTables: async () => GOT_STARTER,
      async solve({ start }, { method, onProgress }) {
        const length = lengths.get(start);
        if (onProgress) timed.push(`${method} ${length}`);
        if (onProgress) onTimed(race);
        if (method === "bfs" && start === set.problems[3].puzzle.start) return OUT_OF_TIME;
        return { ...answerOf(Array(length).fill("U")), nodes: 10 ** length, seconds: 1 };
      },
    };
    const measure = async ({ start }) => ({ range: { is_exact: true, lower: lengths.get(start) } });
    const setup = { ...USUAL_SETUP, ids };
    const runner = new Runner(engine, new KorfTables(engine, CUBE), repertoireOf(CUBE), setup);
    const race = new SetRace(runner, { measure }, { ...set, problems });
    return { race, timed };
  }
  const shown = (stored) => new SetRaces(rules, memoryStore(stored)).on(set, repertoireOf(CUBE));

  test("an unfinished run gives no mean, and its entrant goes no deeper", async () => {
    const { race, timed } = raceOf();
    await race.start();
    expect(timed).toEqual(["bfs 1", "iddfs 1", "bfs 2", "bfs 2", "iddfs 2", "iddfs 2", "iddfs 3"]);
    const [blind, deepening] = growthOf(race.standings.value, MEASURES.generated);
    expect(blind.tallies.slice(1)).toEqual([
      { depth: 2, puzzles: 2, finished: 1, state: "cut", atLeast: 550 },
      { depth: 3, puzzles: 1, finished: 0, state: "skipped" },
    ]);
    expect(deepening.tallies.map(({ mean }) => mean)).toEqual([10, 100, 1000]);
  });

  test("a puzzle whose depth was not proven goes last, and an entrant's proof gives it one", async () => {
    const { race, timed } = raceOf(set.problems.with(1, { ...set.problems[1], isHard: true }));
    await race.start();
    expect(timed.slice(-2)).toEqual(["iddfs 3", "iddfs 1"]);
    const { depth, runs } = race.standings.value.problems[1];
    expect([depth, runs.map(({ phase }) => phase)]).toEqual([1, ["skipped", "finished"]]);
  });

  test("another visit goes on from where it was stopped, to the same figures", async () => {
    const stored = new Map();
    const first = raceOf(undefined, (race) => first.timed.length === 4 && race.runner.stop());
    await new SetRaces(rules, memoryStore(stored)).run(first.race);
    expect(progressOf(shown(stored))).toEqual({ done: 3, count: 8 });
    expect(growthOf(shown(stored), MEASURES.generated)[0].tallies[1].mean).toBeUndefined();

    const [second, unbroken] = [raceOf(shown(stored).problems), raceOf()];
    await new SetRaces(rules, memoryStore(stored)).run(second.race);
    await unbroken.race.start();
    expect(second.timed).toEqual(unbroken.timed.slice(3));
    expect(csvOfSet(rules, shown(stored))).toBe(csvOfSet(rules, unbroken.race.standings.value));
  });

  test("only a new entrant runs, and one that has been left out comes back with its runs", async () => {
    const stored = new Map();
    async function timedWith(...ids: string[]) {
      const { race, timed } = raceOf(shown(stored)?.problems, undefined, ids);
      await new SetRaces(rules, memoryStore(stored)).run(race);
      return timed;
    }
    await timedWith("bfs");
    expect(await timedWith("iddfs")).toEqual(["iddfs 1", "iddfs 2", "iddfs 2", "iddfs 3"]);
    expect(progressOf(shown(stored))).toEqual({ done: 4, count: 4 });
    expect(await timedWith("bfs", "iddfs")).toEqual([]);
    const { race } = raceOf();
    await race.start();
    expect(csvOfSet(rules, shown(stored))).toBe(csvOfSet(rules, race.standings.value));

    const { setup, entrants } = shown(stored);
    const differences = [{}, { seconds: 1 }, { megabytes: 1 }].map((change) =>
      differenceOf({ limits: setup, entrants }, { ...setup, ...change }, entrants.slice(1)),
    );
    expect(differences).toEqual(["entrants", "limits", "limits"]);
  });

  test("a false start leaves the race before it, and no damage breaks the view", async () => {
    const stored = new Map();
    await new SetRaces(rules, memoryStore(stored)).run(raceOf().race);
    const [[key, text]] = stored;
    const [races, { race }] = [new SetRaces(rules, memoryStore(stored)), raceOf()];
    await Promise.all([races.run(race), races.stop()]);
    expect(progressOf(races.on(set, repertoireOf(CUBE))).done).toBe(8);
    for (const field of new Set(text.match(/(?<=")\w+(?=":)/g)))
      for (const junk of [null, "x", -1, 1e300, {}, [null]]) {
        const damaged = JSON.parse(text, (name, value) => (name === field ? junk : value));
        const race = shown(new Map([[key, JSON.stringify(damaged)]]));
        if (race) expect(csvOfSet(rules, race), field).not.toMatch(/object|NaN|undefined|null|e\+/);
      }
  });
});

test("in any tree, no nodes overlap and each parent is over the middle of its children", () => {
  const pick = picker(3);
  const nodes = [0, 1].map((id) => ({ id, parent: null, g: 0 }));
  while (nodes.length < 300) {
    const { id, g } = pick(nodes);
    nodes.push({ id: nodes.length, parent: id, g: g + 1 });
  }
  const columns = columnsOf(nodes);
  const columnsWhere = (is) => nodes.filter(is).map(({ id }) => columns.get(id));
  expect(Math.min(...columns.values())).toBe(0);
  for (const { id, g } of nodes) {
    const near = columnsWhere((one) => one.g === g).filter(
      (at) => Math.abs(at - columns.get(id)) < 1,
    );
    expect(near).toHaveLength(1);
    const below = columnsWhere(({ parent }) => parent === id);
    if (below.length > 0) expect((below[0] + below.at(-1)) / 2).toBe(columns.get(id));
  }
});
