import { cube3x3x3 } from "cubing/puzzles";
import { BOARD_56, CUBE_11, CUBE_18, expect, isBoard, isTrue, type Puzzle, test } from "./trial";

test.use({ isolated: true });

const CUBE_4 = { text: "F U' B' D'", length: 4 };
const PUZZLES: Puzzle[] = [
  CUBE_4,
  CUBE_11,
  CUBE_18,
  BOARD_56,
  { text: "8 6 7/2 5 4/3 0 1", length: 31 },
  { text: "1 2 3/4 5 6/0 7 8", length: 2 },
];

const cube = await cube3x3x3.kpuzzle();

function solves(moves: string, puzzle: Puzzle): boolean {
  if (!isBoard(puzzle)) {
    const end = cube.defaultPattern().applyAlg(`${puzzle.text} ${moves}`);
    return end.experimentalIsSolved({
      ignorePuzzleOrientation: true,
      ignoreCenterOrientation: true,
    });
  }
  const cells = puzzle.text.split(/[ /]/);
  for (const tile of moves.split(" ")) {
    const [from, to] = [cells.indexOf(tile), cells.indexOf("0")];
    [cells[from], cells[to]] = ["0", tile];
  }
  return cells.every((tile, cell) => Number(tile) === (cell + 1) % cells.length);
}

/** Gives the page `paste(text)` and `press(id)`, which act faster than Playwright can. */
function addHands() {
  const hook = (id) => document.querySelector(`[data-testid="${id}"]`);
  window.press = (id) => hook(id)?.click();
  window.paste = (text) => {
    hook("paste").value = text;
    hook("paste").dispatchEvent(new InputEvent("input", { bubbles: true }));
  };
  window.shown = () => hook("result").dataset;
  window.pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
}

test("Solve, Stop and edits in any order never show a stale answer", async ({
  app,
  page,
  trial,
}) => {
  await app.open();
  await page.evaluate(addHands);
  await page.evaluate(
    async (texts) => {
      let seed = 2024;
      const pick = (choices) => {
        seed = (seed * 48_271) % 2_147_483_647;
        return choices[seed % choices.length];
      };
      const [solve, stop, edit] = [
        () => press("solve"),
        () => press("stop"),
        () => paste(pick(texts)),
      ];
      paste(texts[0]);
      for (let step = 1; step <= 300; step++) {
        pick([solve, solve, solve, stop, edit, edit])();
        await pick([() => {}, () => {}, () => pause(0), () => pause(10), () => pause(50)])();
        // However slow the machine, some searches get far enough to have an answer that could go stale.
        if (step % 30 > 0) continue;
        stop();
        await pause(0);
        solve();
        while (!shown().length) await pause(5);
      }
    },
    PUZZLES.map(({ text }) => text),
  );

  const claims = await trial.claims();
  expect(new Set(claims.map(({ text }) => text)).size).toBeGreaterThan(3);
  const untrue = claims.filter((claim) => {
    const puzzle = PUZZLES.find(({ text }) => text === claim.text);
    return !isTrue(claim, puzzle) || !solves(claim.moves, puzzle);
  });
  expect(untrue).toEqual([]);

  await app.paste("R U F");
  await app.solve(3);
  // One pool for each of the three sets of tables, at the very most.
  const living = await page.evaluate(() => workers.filter(({ isEnded }) => !isEnded).length);
  expect(living).toBeLessThanOrEqual(6);
});

test("200 solves in a row leave memory flat", async ({ app, context, page }) => {
  await app.open();
  // So that no text below waits for the reader.
  await app.paste("R");
  await page.evaluate(addHands);
  const session = await context.newCDPSession(page);

  async function memoryAfter(count: number) {
    const outcome = await page.evaluate(
      async ([count, puzzles]) => {
        let proven = 0;
        for (let turn = 0; turn < count; turn++) {
          const { text, length } = puzzles[turn % puzzles.length];
          paste(text);
          press("solve");
          while (shown().status === "working") await pause(1);
          if (shown().status === "optimal" && shown().length === `${length}`) proven++;
        }
        // The spies' own records are not the page's.
        calls.length = claims.length = 0;
        return {
          proven,
          workers: workers.length,
          wasm: memories.map(({ buffer }) => buffer.byteLength),
        };
      },
      [count, [CUBE_4, { text: "R U F", length: 3 }]],
    );
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    return { ...outcome, heap: usedSize, nodes };
  }

  const before = await memoryAfter(20);
  const after = await memoryAfter(200);
  expect(after).toMatchObject({ proven: 200, workers: before.workers, wasm: before.wasm });
  expect(after.nodes - before.nodes).toBeLessThan(200);
  expect(after.heap - before.heap).toBeLessThan(1_000_000);
});
