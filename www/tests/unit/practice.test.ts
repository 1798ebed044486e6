import { expect, test } from "vitest";
import type { Answer } from "../../src/engine";
import type { Draft, Move } from "../../src/engine/messages";
import { countOfMoves } from "../../src/model/counting";
import { Attempt } from "../../src/model/practice/attempt";
import { Distances } from "../../src/model/practice/distances";
import { positionAt } from "../../src/model/practice/exact";
import { GradeBox } from "../../src/model/practice/solve";
import { againstPar, countedIn, summaryOf, tallyOf } from "../../src/model/practice/words";
import { counting } from "../../src/puzzles/tiles/measures";
import { play } from "../../src/puzzles/tiles/play";
import { answerOf, modelOf, rules } from "./model";

const signal = new AbortController().signal;
const [, MULTI] = counting.measures;
const USUAL = { count: countOfMoves, inMetric: "" };

const solveOf = (start: Draft, moves: Move[], counted = {}) =>
  rules.readSolve(start, moves.join(" "), { rules: counted });

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

function slidesOf(board: Draft): number[] {
  const cells = board.start as number[];
  const blank = cells.indexOf(0);
  const rowOf = (cell: number) => Math.floor(cell / 3);
  return cells.filter(
    (_, cell) => Math.abs(rowOf(cell) - rowOf(blank)) + Math.abs((cell % 3) - (blank % 3)) === 1,
  );
}

/** A shortest solution of each of the 360 boards of 2×3, by breadth-first search from the goal. */
const GOAL = rules.solvedTiles(2, 3);
const SHORTEST = new Map<string, Move[]>([[`${GOAL.start}`, []]]);
const shortest = (board: Draft) => SHORTEST.get(`${board.start}`) ?? [];
for (const queue = [GOAL]; queue.length > 0; ) {
  const board = queue.shift() as Draft;
  for (const tile of slidesOf(board)) {
    const next = rules.after(board, [tile]);
    if (SHORTEST.has(`${next.start}`)) continue;
    SHORTEST.set(`${next.start}`, [tile, ...shortest(board)]);
    queue.push(next);
  }
}

/** An engine that can prove no more than `reach` moves. */
function distancesWithin(reach: number): Distances {
  const solve = async (board: Draft): Promise<Answer> =>
    answerOf(shortest(board), Math.min(shortest(board).length, reach));
  return new Distances(rules, { solve }, () => 1);
}

test.each([3, 8, 21])("with proofs up to %i moves, no verdict is false", async (reach) => {
  const random = seeded(reach);
  const given = new Set<string>();
  for (let game = 0; game < 40; game++) {
    const start = rules.scramble(GOAL, game);
    const moves: Move[] = [];
    for (let board = start; shortest(board).length > 0; board = rules.after(start, moves)) {
      const any = slidesOf(board);
      moves.push(
        (random() < 0.4 ? any[Math.floor(random() * any.length)] : shortest(board)[0]) ?? 0,
      );
    }
    const distances = distancesWithin(reach);
    if (moves.length === 0) continue;
    await distances.measureAlong(solveOf(start, moves), 1, signal);
    const path = [start, ...moves.map((_, last) => rules.after(start, moves.slice(0, last + 1)))];
    const truth = path.map((board) => shortest(board).length);
    distances.grade(solveOf(start, moves)).steps.forEach(({ verdict }, move) => {
      const isNearer = Number(truth[move + 1]) < Number(truth[move]);
      expect(["unknown", isNearer ? "best" : "wasted"]).toContain(verdict);
      given.add(verdict);
    });
  }
  expect([...given].sort()).toEqual(
    reach === 21 ? ["best", "wasted"] : ["best", "unknown", "wasted"],
  );
});

test("a solution is not called shortest while the bounds are apart", () => {
  const [distances, board] = [distancesWithin(0), rules.after(GOAL, [5, 4, 1])];
  distances.learn(board, 2, []);
  expect(summaryOf(distances.grade(solveOf(board, [1, 4, 5])), USUAL)).toBe(
    "Solved in 3 moves. The shortest is unknown: at least 2 and at most 3.",
  );
});

test("a proof in one metric is not lent to another, and a summary names its own", () => {
  const [usual, board] = [distancesWithin(0), rules.after(GOAL, [5, 4, 1])];
  const multi = { metric: "multi", auf: false } as const;
  const terms = { count: MULTI.count, inMetric: countedIn(MULTI) };
  const summary = () =>
    summaryOf(usual.under(multi).grade(solveOf(board, [1, 4, 5], multi)), terms);
  usual.learn(board, 3, [1, 4, 5]);
  expect(summary()).toContain("2 multi-tile moves. The shortest in multi-tile moves is unknown");
  usual.under(multi).learn(board, 2, []);
  expect(summary()).toBe("Solved in 2 multi-tile moves, proven shortest in multi-tile moves.");
});

test("what was typed in Grade outlasts a solve that comes with the puzzle, and an edit of that", () => {
  const { records, editor } = modelOf("R U F").model;
  const box = () => new GradeBox(records, editor.puzzle.value, []);
  box().enter({ text: "F' // mine" }, false);
  editor.readText("Scramble: R U F\nSolution: F' U' R' // theirs");
  expect([box().written?.text, box().setAside]).toEqual([
    "Solution: F' U' R' // theirs",
    "F' // mine",
  ]);
  box().enter({ text: "Solution: F' U' R' // their" }, true);
  expect(box().setAside).toBe("F' // mine");
  box().enter({ text: "F' // mine" }, false);
  expect(box().setAside).toBe("Solution: F' U' R' // their");
});

test.each([
  [[4, 5], 1, "Solved in 1 multi-tile move, 1 under the sender’s par of 2."],
  [[4, 5], 2, "level with the sender’s par of 2."],
  [[4], 1, "1 multi-tile move, not reaching the goal."],
])("%j, counted as %i, is set against par", (moves, length, sentence) => {
  const grade = distancesWithin(0).grade(solveOf(rules.after(GOAL, [5, 4]), moves));
  expect(againstPar(grade, MULTI.count(length), length, 2)).toContain(sentence);
});

test("moves that are not yet judged are never counted as none wasted", () => {
  const [distances, board] = [distancesWithin(0), rules.after(GOAL, [5, 4, 1])];
  const roundabout = [2, 2, 2, 2, 1, 4, 5];
  distances.learn(board, 0, [1, 4, 5]);
  const tally = tallyOf(distances.grade(solveOf(board, roundabout)), USUAL);
  expect(tally).toContain("At least 4 moves could have been saved.");
  expect(tally).not.toMatch(/\b0 wasted/);
  distances.learn(board, 3, [1, 4, 5]);
  expect(tallyOf(distances.grade(solveOf(board, [1, 4, 5])), USUAL)).toBe("0 wasted (✕).");
});

test("moves that miss the goal bound nothing", () => {
  const [distances, board] = [distancesWithin(0), rules.after(GOAL, [5, 4])];
  distances.learn(board, 0, [4]);
  expect(distances.of(board).range.upper).toBeNull();
});

test("every distance on offer is hit exactly", async () => {
  for (let wanted = 1; wanted <= play.exact.furthest(GOAL); wanted++) {
    const hunt = { walking: play.exact, signal, random: seeded(wanted) };
    const board = await positionAt(rules, distancesWithin(21), GOAL, wanted, hunt);
    expect(shortest(board as Draft)).toHaveLength(wanted);
  }
});

test("a distance that cannot be proved is refused, and a stop gives nothing", async () => {
  const hunt = (signal: AbortSignal) =>
    positionAt(rules, distancesWithin(4), GOAL, 9, {
      walking: play.exact,
      signal,
      random: seeded(1),
    });
  await expect(hunt(signal)).rejects.toThrow("Nothing 9 moves away was found");
  expect(await hunt(AbortSignal.abort())).toBeUndefined();
});

test("the same quarter turn twice counts once, and a turn taken back by hand counts twice", () => {
  const attempt = new Attempt(rules, rules.solvedCube());
  for (const move of ["F", "R'", "R'", "U", "U'"]) attempt.make(move);
  expect(attempt.moves.value).toEqual(["F", "R2", "U", "U'"]);
});

test("once begun, even the first step is not swapped for a shorter answer's", () => {
  const { model, calls } = modelOf("R U");
  model.solve();
  calls[0]?.onProgress?.(answerOf(["U", "U2", "R'"], 1));
  model.player.choose();
  calls[0]?.onProgress?.(answerOf(["U'", "R'"], 1));
  expect([model.player.moves.value[0], model.player.shorter.value]).toEqual(["U", 2]);
});

// Links like these have been shared. They must open the same way for ever.
test.each([
  ["#cube?pieces=RGTLFCNXTEGVXIRMDLPB&par=4", 4, ""],
  ["#cube?pieces=RGTLFCNXTEGVXIRMDLPB&moves=D1B1U1F3", undefined, "D B U F'"],
  ["#slide?start=1,2,3/4,0,6/7,5,8&par=2", 2, ""],
  ["#slide?start=1,2,3/4,0,6/7,5,8&moves=5,8", undefined, "5 8"],
])("%s opens, and proves nothing", (link, par, moves) => {
  const { editor, player, report } = modelOf("").model;
  editor.openLink(link);
  expect(editor.link.value).toBe(link.split("&")[0]);
  expect([editor.reading.value?.par, player.moves.value.join(" ")]).toEqual([par, moves]);
  expect(report.value.status).toBe("idle");
});

test.each(["0", "-3", "4.5", "1e9", "123456", "<b>", ""])("a par of '%s' is ignored", (par) => {
  expect(rules.extrasIn(`#cube?scramble=R&par=${par}`).par).toBeNull();
});

test("Undo takes back Start again", () => {
  const { records } = modelOf("").model;
  const start = rules.read("R U").draft;
  const attempt = Attempt.keptIn(records, rules, start);
  for (const move of ["F", "L"]) attempt.make(move);
  attempt.restart();
  attempt.undo();
  expect(Attempt.keptIn(records, rules, start).moves.value).toEqual(["F", "L"]);
});
