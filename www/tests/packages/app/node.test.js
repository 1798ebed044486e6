// The package's released API: cases may be added, but never changed. The process must also end by itself.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as fewest from "fewest";
import { BOARD_58, CUBE_10 } from "./puzzles.js";

const { close, deleteStored, listStored, PuzzleError, read, reading, scramble, solve, write } =
  fewest;
/** The superflip, which needs 20 moves and the longest proof. */
const HARD_CUBE = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

let threads = 0;
process.on("worker", (thread) => {
  threads++;
  thread.on("exit", () => threads--);
});

const gist = ({ status, length, lower_bound, remarks }) => [status, length, lower_bound, remarks];
const proven = (length) => ["optimal", length, length, undefined];

test("it exports these names and no others", () => {
  assert.equal(
    Object.keys(fewest).join(" "),
    "PuzzleError close deleteStored listStored read reading review scramble solve write",
  );
});

test("it proves both puzzles with its own tables, on several threads", async () => {
  const cube = await solve(CUBE_10, { threads: 2 });
  assert.deepEqual(gist(cube), proven(10));
  assert.equal(
    Object.keys(cube).sort().join(" "),
    "length lower_bound moves nodes read_as seconds status",
  );
  const { start, goal } = await read(`${CUBE_10} ${cube.moves.join(" ")}`);
  assert.equal(start, goal);
  assert.equal(threads, 2);
  assert.deepEqual(gist(await solve(await read(Buffer.from(BOARD_58)))), proven(58));
});

test("it reviews a solve, and refuses one of another scramble", async () => {
  const { steps, parentheses } = await fewest.review("Scramble: R U F\n(R) // EO\ny L L2\n(U)");
  assert.equal(parentheses, "inverse");
  assert.equal(
    steps.map(({ distance }) => distance.is_exact && distance.lower).join(),
    "2,2,2,1,0",
  );
  const foreign = fewest.review("R U", { solution: "Scramble: F\nSolution: F'" });
  await assert.rejects(foreign, { name: "PuzzleError", message: /of its own/ });
});

test("searches that are asked for together all end, and close waits for them", async () => {
  const answers = Promise.all([BOARD_58, "1 2/0 3", BOARD_58].map((text) => solve(text)));
  await close();
  assert.deepEqual((await answers).map(gist), [58, 1, 58].map(proven));
  while (threads > 0) await setTimeout(10);
});

test("a signal or a time limit gives the best answer, with true bounds", async () => {
  const stop = new AbortController();
  const onProgress = ({ length }) => length && stop.abort();
  for (const options of [{ signal: stop.signal, onProgress }, { timeLimit: 0.3 }]) {
    const { status, length, lower_bound } = await solve(HARD_CUBE, options);
    assert.ok(
      lower_bound < 20 && (status === "stopped" || (status === "unproven" && length >= 20)),
    );
    if (options.signal) assert.equal(status, "unproven");
  }
  assert.equal((await solve(HARD_CUBE, { signal: AbortSignal.abort() })).status, "stopped");
});

test("an answer says what cut its search short", async () => {
  const stop = new AbortController();
  for (const [options, stopped_by, words] of [
    [{ timeLimit: 0.1 }, "time-limit", /time limit of 0.1 s/],
    [{ timeLimit: 0.1, method: "iddfs" }, "time-limit", /time limit of 0.1 s/],
    [{ signal: stop.signal, onProgress: () => stop.abort() }, "interrupt", /interrupted/],
    [{ signal: AbortSignal.abort() }, "interrupt", /interrupted/],
    [{ method: "bfs", memoryCap: 2 }, "memory-cap", /cap of 2 MB/],
  ]) {
    const answer = await solve(HARD_CUBE, options);
    assert.equal(answer.stopped_by, stopped_by);
    assert.match(answer.message, words);
  }
});

test("it lists and deletes what it holds, and a running search goes on", async (context) => {
  const named = (items) => items.map(({ kind, place }) => `${kind} in ${place}`);
  await deleteStored("all");
  assert.deepEqual(await listStored(), []);

  const stop = new AbortController();
  context.after(() => stop.abort());
  const running = solve(HARD_CUBE, { signal: stop.signal, threads: 1 });
  const find = async (name) => (await listStored()).find((item) => name.test(item.name));
  while (!((await find(/^\w{32}$/)) && (await find(/^cube-face-7$/)))) await setTimeout(50);
  const [table, proof] = [await find(/^cube-face-7$/), await find(/^\w{32}$/)];
  assert.deepEqual(named([table, proof]), ["table in memory", "proof in memory"]);
  assert.ok(table.bytes > 1e6 && proof.bytes > 100);
  assert.deepEqual(named(await deleteStored("all")), ["proof in memory"]);
  stop.abort();
  const { stopped_by, moves } = await running;
  const { start, goal } = await read(`${HARD_CUBE} ${moves.join(" ")}`);
  assert.deepEqual([stopped_by, start], ["interrupt", goal]);

  assert.deepEqual((await deleteStored([table]))[0], table);
  assert.deepEqual(named(await listStored()), ["proof in memory"]);
  await deleteStored([proof]);
  assert.equal((await solve(HARD_CUBE, { timeLimit: 0 })).remarks, undefined);
});

test("an error in onProgress ends the search and rejects", async () => {
  await assert.rejects(solve(HARD_CUBE, { onProgress: () => assert.fail("mine") }), /mine/);
});

test("each option has its effect", async () => {
  assert.deepEqual((await solve("U M F2", { metric: "slice" })).moves, ["F2", "M'", "U'"]);
  assert.equal((await solve("#cube?scramble=R2+U&metric=quarter")).length, 3);
  assert.equal((await solve("#cube?scramble=R2+U&metric=quarter", { metric: "face" })).length, 2);
  assert.equal((await solve("1 2 3 0 4 5", { size: "2x3", metric: "multi" })).length, 1);
  assert.equal((await solve("0 3/2 1", { all: true, tables: "starter" })).solutions.length, 2);
  assert.equal((await solve("2 1/3 0", { nearest: true })).swapped.length, 2);
  assert.deepEqual((await solve("R", { goal: "R U", method: "quick" })).moves, ["U"]);
  assert.equal((await solve("R U", { kind: "tiles", metric: undefined })).status, "invalid");
});

test("it takes and gives odd boards, with each slide's way", async () => {
  const board = await read("1 1 =/2 0 2 -> ? ? =/2 2 0");
  assert.deepEqual(board.goal, ["?", "?", "=", 2, 2, 0]);
  const { moves, slides, solutions } = await solve(board, { all: true });
  assert.deepEqual([moves, slides, solutions], [[2], ["L"], [["L"]]]);
  assert.equal(await write(board), "1 1 =/2 0 2 -> ? ? =/2 2 0");
  assert.deepEqual((await solve("1 2/0 3")).slides, ["L"]);
});

test("it solves to a partial goal, given as a name, as stickers or in a puzzle", async () => {
  const cross = "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-";
  const cube = await read("R U F", { goal: "yellow cross" });
  assert.equal(cube.goal, "cross");
  assert.deepEqual(await read(await write(cube)), cube);
  const leftOut = { ...cube, start: `?${cube.start.slice(1)}`, goal: cross };
  for (const answer of [await solve(cube), await solve(leftOut), await solve(`R U F -> ${cross}`)])
    assert.deepEqual([answer.status, answer.moves], ["optimal", ["F'", "R'"]]);
  assert.equal((await solve({ ...leftOut, start: "?".repeat(54) })).status, "invalid");
});

test("it keeps to a move set, frees U turns and lists longer solutions", async () => {
  const wide = await solve("U r U", { moves: ["r", "U"], auf: true });
  assert.deepEqual([wide.length, wide.moves], [1, ["U'", "r'", "U'"]]);
  assert.equal((await solve("L", { moves: "R U" })).status, "unsolvable");
  const { solutions, has_every_solution } = await solve("R2 U2 R2 U2 R2", {
    moves: "R2 U2",
    within: 2,
  });
  assert.deepEqual([solutions.map((moves) => moves.length), has_every_solution], [[5, 7], true]);
});

test("a link's rules hold unless the options give others", async () => {
  const link = "#cube?scramble=U+R+F&only=R,U&auf=1";
  const { moves, auf } = await fewest.reading(link);
  assert.deepEqual([moves, auf], ["U R", true]);
  assert.equal((await solve(link)).status, "unsolvable");
  assert.equal((await solve(link, { moves: "R U F" })).length, 2);
  assert.equal((await solve(link, { moves: "R U F", auf: false })).length, 3);
});

test("it runs Korf's method and the textbook searches", async () => {
  assert.deepEqual((await solve("R U", { method: "korf", maxDepth: 3 })).moves, ["U'", "R'"]);
  const astar = await solve("8 6 7/2 5 4/3 0 1", { method: "astar", heuristic: "linear-conflict" });
  assert.deepEqual([astar.length, astar.statistics.generated], [31, astar.nodes]);
  assert.match((await solve(HARD_CUBE, { method: "bfs", memoryCap: 2 })).message, /cap of 2 MB/);
});

test("it has hasty searches, steps, and scrambles at a distance", async () => {
  for (const options of [{ method: "greedy" }, { weight: 3 }]) {
    const { status, length, lower_bound } = await solve("8 6 7/2 5 4/3 0 1", options);
    assert.ok(status === "unproven" && lower_bound <= 31 && length >= 31);
  }
  await assert.rejects(solve("R", { method: "greedy", weight: 2 }), /astar and ida/);
  const enough = await solve(HARD_CUBE, { enough: 24 });
  assert.ok(enough.status === "unproven" && enough.length <= 24);
  assert.deepEqual((await solve("0 1/3 2", { steps: true })).steps, ["1 0/3 2", "1 2/3 0"]);
  for (const [name, metric] of [["2x2x2"], ["3x3", "multi"], ["4x4"]]) {
    const puzzle = await scramble(name, { distance: 9, metric, seed: 1 });
    assert.deepEqual(gist(await solve(puzzle, { metric })), proven(9));
  }
  await assert.rejects(scramble("2x2", { distance: 7 }), PuzzleError);
});

test("a reading owns up to a guess", async () => {
  const { puzzle, read_as, remarks } = await reading("R1 B2");
  assert.deepEqual([puzzle, read_as], [await read("R B2"), "scramble"]);
  assert.match(remarks.join(), /colour/);
});

test("scrambles follow their seed, and read back", async () => {
  assert.equal(await write(await scramble("3x3", { seed: 1 })), "4 5 2/1 6 8/0 3 7");
  assert.equal(
    await write(await scramble("cube", { seed: 1 })),
    "BULUUBDDBDDFFRRULRLFRUFLRRRFFBRDDUFFLRFLLLBBUUBDDBBDUL",
  );
  const [cube, board] = [await scramble("cube"), await scramble("2x5")];
  assert.notDeepEqual(cube, await scramble("cube"));
  for (const puzzle of [cube, board]) assert.deepEqual(await read(await write(puzzle)), puzzle);
});

test("a 2×2×2 is scrambled, read and solved", async () => {
  const cube = await scramble("2x2x2", { seed: 1 });
  assert.deepEqual(await read(await write(cube)), cube);
  assert.equal((await solve(cube)).status, "optimal");
  assert.equal((await solve("R L' U2", { size: "2x2x2", metric: "quarter" })).length, 2);
});

test("a puzzle that cannot be solved says why", async () => {
  const board = { kind: "tiles", rows: 2, cols: 2, goal: [1, 2, 3, 0] };
  for (const [puzzle, status, length, words] of [
    ["R U Q2", "invalid", undefined, /column 5/],
    ["", "invalid", undefined, /\w/],
    ["R ".repeat(1e6), "invalid", undefined, /1 MB/],
    ["2 1/3 0", "unsolvable", -1, /swap/],
    [{ ...board, start: [1, 1, 3, 0] }, "invalid", undefined, /tile 1/],
    [{ ...board, start: [1, 0] }, "invalid", undefined, /4/],
  ]) {
    const answer = await solve(puzzle);
    assert.deepEqual([answer.status, answer.length, answer.moves], [status, length, []]);
    assert.match(answer.message, words);
    const { message, repairs } = answer;
    if (typeof puzzle === "string")
      await assert.rejects(read(puzzle), { name: "PuzzleError", status, message, repairs });
  }
  await assert.rejects(scramble("1x9"), PuzzleError);
});

test("a mistake in the call is a TypeError that names it", async () => {
  for (const [call, message] of [
    [() => solve(), /not undefined/],
    [() => solve(scramble("cube")), /await/],
    [() => solve({ kind: "cube", start: "U" }), /start must be 54/],
    [() => solve("R", null), /options must be an object/],
    [() => solve("R", { time_limit: 1 }), /no option "time_limit".* timeLimit/],
    [() => solve("R", { timeLimit: Number.NaN }), /timeLimit must be/],
    [() => solve("R", { signal: new AbortController() }), /signal must be an AbortSignal/],
    [() => solve("R", { tables: "big" }), /"starter", "standard"/],
    [() => solve("R", { metric: "multi" }), /for tiles/],
    [() => solve("R", { moves: 7 }), /moves must be turns such as/],
    [() => solve("R", { moves: "R x" }), /“x” is not a turn/],
    [() => solve("R", { moves: [] }), /at least one turn/],
    [() => solve("1 2/0 3", { auf: true }), /cube/],
    [() => solve("R", { within: -1 }), /within must be a whole number/],
    [async () => solve({ ...(await read("R")), goal: "crosss" }), /goal must be/],
    [async () => solve(await read("R"), { goal: "U" }), /for text/],
    [() => deleteStored(), /Expected "all" or a list/],
    [() => deleteStored(["cube-face-7"]), /one that listStored gave/],
    [() => deleteStored([{ kind: "tables", name: "cube-face-7" }]), /"table", "proof"/],
    [() => read(7), /string/],
    [() => write("R"), /Expected a puzzle/],
    [() => scramble("tiles"), /4x4/],
    [() => scramble("cube", { seed: 0.5 }), /seed must be a whole number/],
  ])
    await assert.rejects(call, { name: "TypeError", message });
});
