// What releases of the page have written to links and to storage: examples may be added here, but never changed.
// The command line's are in tests/released/ at the top of the repository.

import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { Engine } from "../../src/engine";
import { entrantsOf, linkWithSetup, setupInLink } from "../../src/model/compare/setup";
import { Attempt } from "../../src/model/practice/attempt";
import { shardsIn } from "../browser/proofs";
import { memoryStore, modelOf, repertoireOf, rules } from "./model";

afterEach(() => vi.unstubAllGlobals());

const CUBE = "LLBUULUULFFUURUUBBLLDFFFURLRDFRDRRDRDBBDLDFFFRBBRBBDLD";
const AFTER_U = "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB";
const BOARD = "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5";
const USUAL_COLOURS = "white red green yellow orange blue";

function visit(stored: Record<string, string>, fragment = "") {
  const { model } = modelOf("", {}, memoryStore(new Map(Object.entries(stored))));
  model.unfinished.open(fragment, true);
  return model;
}

test.each([
  { link: "#cube?pieces=RGTLFCNXTEGVXIRMDLPB", puzzle: CUBE },
  { link: "#cube?pieces=RGTLFCNXTEGVXIRMDLPB&par=4", puzzle: CUBE, par: 4 },
  {
    link: "#cube?pieces=RGTLFCNXTEGVXIRMDLPB&goal_pieces=JADGMPSVGACEIKMOQSUW",
    puzzle: `${CUBE} -> ${AFTER_U}`,
  },
  {
    link: "#cube?pieces=RGTLFCNXTEGVXIRMDLPB&moves=D1B1U1F3&c=rbyog",
    puzzle: CUBE,
    moves: ["D", "B", "U", "F'"],
    colours: "red blue yellow orange green white",
  },
  {
    link: "#cube?pieces=RGTLFCNXTEGVXIRMDLPB&c=ybowg&par=4",
    puzzle: CUBE,
    colours: "yellow blue orange white green red",
    par: 4,
  },
  { link: `#cube?state=X${CUBE.slice(1)}`, puzzle: `?${CUBE.slice(1)}` },
  {
    link: `#cube?pieces=RGTLFCNXTEGVXIRMDLPB&goal=X${AFTER_U.slice(1)}`,
    puzzle: `${CUBE} -> ?${AFTER_U.slice(1)}`,
  },
  {
    link: "#cube?pieces=RGTLFCNXTEGVXIRMDLPB&race=korf,ida.korf&race-seconds=600&race-megabytes=1024",
    puzzle: CUBE,
    race: { ids: ["korf", "ida.korf"], seconds: 600, megabytes: 1024 },
  },
  { link: "#slide?start=1,2,3/4,0,5&par=1", puzzle: "1 2 3/4 0 5", par: 1 },
  {
    link: "#slide?start=2,8,3/1,0,4/7,6,5&goal=1,2,3/8,0,4/7,6,5&moves=8,2,1,8",
    puzzle: BOARD,
    moves: [8, 2, 1, 8],
  },
  {
    link: "#slide?start=1,2,3/4,0,5&race=bfs,astar.linear-conflict,auto&race-seconds=30&race-megabytes=64",
    puzzle: "1 2 3/4 0 5",
    race: { ids: ["bfs", "astar.linear-conflict", "auto"], seconds: 30, megabytes: 64 },
  },
  {
    link: "#slide?start=1,2,3/4,0,5&race=&race-seconds=5&race-megabytes=512",
    puzzle: "1 2 3/4 0 5",
    race: { ids: [], seconds: 5, megabytes: 512 },
  },
])("$link opens, and is written again", ({ link, puzzle, moves = [], colours, par, race }) => {
  const { editor } = visit({}, link);
  const [draft, scheme] = [editor.puzzle.value, editor.scheme.value];
  expect(rules.write(draft, "canonical")).toBe(puzzle);
  expect(scheme.join(" ")).toBe(colours ?? USUAL_COLOURS);
  expect([editor.reading.value?.moves, editor.reading.value?.par]).toEqual([moves, par]);
  expect(setupInLink(rules, link)).toEqual(race);
  if (race?.ids.length)
    expect(
      entrantsOf(repertoireOf(draft), race)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(race.ids.toSorted());

  const plain = rules.withExtras(rules.toLink(draft, moves), { colours: scheme, par });
  expect(linkWithSetup(rules, plain, race)).toBe(link);
});

// Between them, every choice that is not a default.
test.each([
  '{"threads":3,"timeLimit":60,"speed":2,"palette":"own","ownShades":"#000000 #111111 #222222 #333333 #444444 #555555","letters":"on","cubeNotation":"colours","tilesNotation":"blank-moves","method":"astar","heuristic":"walking-distance","memoryCap":64,"metric":"multi","all":true}',
  '{"palette":"colour-blind","cubeNotation":"faces","tilesNotation":"tile-moves","method":"quick","heuristic":"misplaced","memoryCap":1}',
  '{"method":"korf","heuristic":"manhattan","memoryCap":16}',
  '{"method":"bfs","heuristic":"linear-conflict","memoryCap":128}',
  '{"method":"bidirectional","heuristic":"patterns","memoryCap":256}',
  '{"method":"dfs","heuristic":"korf","memoryCap":1024}',
  '{"method":"iddfs","speed":0.25}',
  '{"method":"ida","speed":64}',
])("the settings %s are kept", (stored) => {
  const { settings } = visit({ "fewest.settings": stored });
  for (const [name, value] of Object.entries(JSON.parse(stored)))
    expect(settings.get(name), name).toBe(value);
});

test("an unfinished entry comes back, in its colours", () => {
  const { editor, unfinished } = visit({
    "fewest.entry":
      '{"version":1,"link":"#cube?state=BXXXUXXXXXXXXRXXXXXXXXFXXXXXXXXDXXXXXXXXLXXXXXXXXBXXXX&colours=ybowgr"}',
  });
  expect(editor.puzzle.value.start).toBe("B???U????????R????????F????????D????????L????????B????");
  expect(editor.scheme.value.join(" ")).toBe("yellow blue orange white green red");
  expect(unfinished.aside.value).toEqual([]);
});

test("unfinished entries of version 2 come back, one of each kind", () => {
  const { editor, unfinished } = visit({
    "fewest.entries":
      '{"version":2,"entries":[{"link":"#slide?start=2,1/3,0","work":2},{"link":"#cube?state=BXXXUXXXXXXXXRXXXXXXXXFXXXXXXXXDXXXXXXXXLXXXXXXXXBXXXX&c=ybowg","work":1}]}',
  });
  expect(editor.puzzle.value.start).toBe("B???U????????R????????F????????D????????L????????B????");
  expect(editor.scheme.value.join(" ")).toBe("yellow blue orange white green red");
  expect(editor.links.value).toContain("#slide?start=2,1/3,0");
  expect(unfinished.aside.value).toEqual([]);
});

const engine = new Engine({ tablesUrl: "file:///unused/" });

test("a record of version 1 opens whole", async () => {
  const link = "#slide?start=2,8,3/1,0,4/7,6,5&goal=1,2,3/8,0,4/7,6,5";
  const record =
    '{"version":1,"changed":1798803264398,"par":{"length":6,"metric":null},"given":{"moves":[6,6,8,2,1,8],"metric":null,"source":"link"},"game":{"moves":[6],"seconds":3},"answers":{"single":{"moves":[8,2,1,8],"proof":{"version":2,"provers":["ida-1"],"lower_bound":4,"moves":[0,1,3,2],"split":"","finished":"","milliseconds":145,"is_proven":true,"seal":"f3443e27fc99397f"}}},"routes":{"single":{"moves":[8,2,1,8],"cursor":1,"isChosen":true,"guided":{"moves":[8,2,1,8],"cursor":1,"slip":[]}}}}';
  const store = memoryStore(new Map([[`fewest.puzzle.${link}`, record]]));
  const { model } = modelOf("", { recall: (...asked) => engine.recall(...asked) }, store);
  model.editor.openLink(link);
  await vi.waitUntil(() => model.report.value.status === "optimal", 30_000);
  expect([model.player.moves.value, model.player.cursor.value]).toEqual([[8, 2, 1, 8], 1]);
  expect(model.guide.place?.cursor).toBe(1);
  expect([model.counting.par.value, model.player.given.value]).toEqual([6, [6, 6, 8, 2, 1, 8]]);
  expect(Attempt.keptIn(model.records, rules, model.editor.puzzle.value).moves.value).toEqual([6]);
});

const PROOFS = readFileSync(new URL("released-proofs.txt", import.meta.url), "utf8");

test.each([
  ["RRUFUFLRFLDRURLURRDFURFFFDBDLLLDBFDDFLBULUDULBDUBBBBBR", 18, 14, false],
  ["23 8 15 10 17/4 14 18 22 1/19 21 16 24 5/7 20 3 6 11/0 2 13 12 9", 112, 98, true],
])("the proof of %s, saved as version 1, opens", async (text, length, lower_bound, keepsShards) => {
  const items = new Map([["fewest-proofs", PROOFS]]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  const [, { finished }] = JSON.parse(PROOFS).find(
    ([, proof]) => proof.lower_bound === lower_bound,
  );
  // The second time, only what was moved over is left.
  for (const _ of [1, 2]) {
    const answer = await engine.solve(rules.read(text).draft, { time_limit: 0 });
    expect(answer).toMatchObject({ status: "unproven", length, lower_bound });
    // A cube's lengths are now split in another way.
    expect(shardsIn(answer.proof)).toEqual(keepsShards ? finished : []);
    expect([items.size, items.has("fewest-proofs")]).toEqual([2, false]);
  }
});

test("proofs of version 1 stay where they are while the storage is full", async () => {
  const removeItem = vi.fn();
  const setItem = () => {
    throw new DOMException("Full.", "QuotaExceededError");
  };
  const getItem = (key) => (key === "fewest-proofs" ? PROOFS : null);
  vi.stubGlobal("localStorage", { getItem, setItem, removeItem });
  vi.stubGlobal("document", {});
  const cube = rules.read("RRUFUFLRFLDRURLURRDFURFFFDBDLLLDBFDDFLBULUDULBDUBBBBBR").draft;
  expect(await engine.solve(cube, { time_limit: 0 })).toMatchObject({ lower_bound: 14 });
  expect(removeItem).not.toHaveBeenCalled();
});

const PARTS = [
  "cube-near.0eae9cc699e954e9.0.table",
  ...[0, 1, 2].map((part) => `tiles-4x4-771.4383531b18f1ac30.${part}.table`),
];
const partsIn = (place: string) => (place === "fewest-tables" ? PARTS : []);

test.each([
  [
    "navigator",
    {
      storage: {
        getDirectory: async () => ({
          getDirectoryHandle: async (name) => ({ keys: () => partsIn(name) }),
        }),
      },
    },
  ],
  [
    "caches",
    {
      has: async (name) => partsIn(name).length > 0,
      open: async (name) => ({
        keys: async () =>
          partsIn(name).map((part) => ({ url: `http://localhost/fewest-tables/${part}` })),
      }),
    },
  ],
])("tables that were stored through %s are found", async (name, storage) => {
  vi.stubGlobal(name, storage);
  const names = (await engine.storedTables()).map(({ name }) => name);
  // `cube-near` is retired.
  expect(names).toEqual(["tiles-4x4-771"]);
});
