// What the engine takes up before it searches. With no time to search in, it needs no worker's help.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Engine, type SolveOptions } from "../../src/engine";
import type { SavedProof } from "../../src/engine/messages";
import { instantiate } from "../../src/engine/solver";
import { rules } from "./model";

vi.mock("../../src/engine/solver", { spy: true });

const engine = new Engine({ tablesUrl: "file:///unused/" });
const CUBE = rules.read("R U").draft;
const BOARD = rules.read("1 2 3/4 5 6/0 7 8").draft;
const DETOUR = ["U'", "F2", "B2", "U2", "D2", "F2", "B2", "U2", "D2", "R'"];

let items: Record<string, string>;

beforeEach(() => {
  items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(items, { [key]: text }),
  });
  vi.stubGlobal("localStorage", items);
  vi.mocked(instantiate).mockClear();
});

afterEach(() => vi.unstubAllGlobals());

const stoppedAtOnce = (draft, options: SolveOptions) =>
  engine.solve(draft, { time_limit: 0, ...options });

test.each([
  [CUBE, { known: DETOUR }, 10],
  [CUBE, { known: DETOUR, method: "quick", metric: "quarter" }, 18],
  [CUBE, { known: ["U", "U2", "F", "F'", "R'"] }, 2],
  [rules.read("M2 U").draft, { known: ["U'", "M", "M"], metric: "slice" }, 2],
  [BOARD, { known: [4, 4, 7, 8] }, 2],
  [BOARD, { known: [7, 8], metric: "multi" }, 1],
  [BOARD, { known: [7] }, undefined],
  [BOARD, { known: [8, "R"] }, undefined],
  [CUBE, { known: ["Q"] }, undefined],
  [CUBE, { known: DETOUR, method: "korf" }, undefined],
])("a known solution is the first answer, if it is one: %#", async (draft, options, length) => {
  expect((await stoppedAtOnce(draft, options)).length).toBe(length);
});

test("nothing is loaded to recall a puzzle while nothing is stored", async () => {
  expect(await engine.recall(CUBE, { known: DETOUR })).toBeUndefined();
  expect(instantiate).not.toHaveBeenCalled();
});

test("an earlier answer is recalled, for its own puzzle and metric, and nothing is written", async () => {
  const { proof: earlier } = await stoppedAtOnce(CUBE, { known: DETOUR, method: "quick" });
  expect(await engine.recall(CUBE, { earlier })).toEqual({
    status: "unproven",
    length: 10,
    lower_bound: 1,
    moves: DETOUR,
    nodes: 0,
    seconds: 0,
    proof: expect.objectContaining({ provers: ["join-1", "two-phase-1"] }),
  });
  expect(await engine.recall(CUBE, { earlier, known: ["U'", "R'"] })).toMatchObject({ length: 2 });
  expect(await engine.recall(CUBE, { earlier, metric: "quarter" })).toBeUndefined();
  expect(await engine.recall(BOARD, { earlier })).toBeUndefined();
  expect(await engine.recall(rules.read("2 1/3 0").draft, { earlier })).toBeUndefined();
  expect(Object.keys(items)).toEqual([]);
});

test("a stored proof is recalled", async () => {
  items["fewest-proof.d7a549343c245a64c34eb353b4d149db"] =
    `{"version":2,"provers":["join-1"],"lower_bound":15,"moves":[9,3,15,11,12,10,6,11,15,3,7,14,7,1,3,7,10,3,7,16,3,7],
    "split":"rows-8-7-in-32-v1","finished":"ff6","milliseconds":5000,"is_proven":false,"seal":"6db2e1f57da00de9"}`;
  const { draft } = rules.read(
    "B R L2 D2 L D L' U' L2 B D2 B2 D' R U2 R F' L U D2 F2 U2 D2 F2 L2 B2 L' F2 L' D2 L' B",
  );
  expect(await engine.recall(draft, { metric: "quarter" })).toMatchObject({ lower_bound: 15 });
  expect(await engine.recall(draft)).toBeUndefined();
});

test("any other JSON is ignored as an earlier proof", async () => {
  const { proof } = await stoppedAtOnce(CUBE, { known: DETOUR });
  const odd = [true, 7, -1.5, "text", [], [[]], {}, null];
  const damaged = Object.keys(proof).flatMap((field) =>
    odd.map((value) => ({ ...proof, [field]: value })),
  );
  for (const earlier of [...odd, ...damaged, { ...proof, lower_bound: 10 }])
    expect(await engine.recall(CUBE, { earlier: earlier as SavedProof })).toBeUndefined();
});
