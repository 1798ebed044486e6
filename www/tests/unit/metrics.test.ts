import { expect, test } from "vitest";
import { FACES } from "../../src/model/faces";
import { sliceHeading } from "../../src/puzzles/cube/layout";
import { answerOf, memoryStore, modelOf, rules, settled } from "./model";

test("a link's metric is its puzzle's, and leaves the settings alone", () => {
  const { model } = modelOf("#cube?scramble=R2&metric=quarter");
  model.play(["U"]);
  expect([model.options.value.metric, model.settings.get("cubeMetric")]).toEqual([
    "quarter",
    "face",
  ]);
  expect(model.link.value).toMatch(/&metric=quarter$/);
  model.editor.readText("R2");
  expect(model.options.value.metric).toBeUndefined();
  expect(model.link.value).toBe(model.editor.link.value);
});

test("each puzzle keeps its own metric, and a method that cannot count in it gives way", () => {
  const store = memoryStore(new Map([["fewest.settings", '{"metric":"multi","method":"bfs"}']]));
  const { model } = modelOf("R", {}, store);
  expect(model.options.value).toMatchObject({ method: "bfs" });
  expect(model.options.value.metric).toBeUndefined();
  model.counting.choose("slice");
  expect([model.options.value.method, model.options.value.metric]).toEqual([undefined, "slice"]);
  model.editor.switchTo("tiles");
  expect(model.link.value).toMatch(/&metric=multi$/);
});

test.each([
  ["#cube?scramble=U+M+F2", "face", "slice"],
  ["#slide?start=1,2,3/0,4,5", "single", "multi"],
] as const)(
  "the challenge %s is in the usual metric, and stands in no other",
  (link, usual, stored) => {
    const settings = '{"metric":"multi","cubeMetric":"slice"}';
    const { model } = modelOf(link, {}, memoryStore(new Map([["fewest.settings", settings]])));
    const counted = () => [model.counting.metric.value, model.counting.par.value];
    expect(counted()).toEqual([stored, undefined]);
    model.editor.openLink(`${link}&par=4`);
    expect(counted()).toEqual([usual, 4]);
    model.counting.choose(stored);
    expect(counted()).toEqual([stored, undefined]);
  },
);

test("an answer is on show only in the metric that it was found in", async () => {
  const { model, calls } = modelOf("R2 U");
  model.solve();
  calls[0]?.resolve(answerOf(["U'", "R2"]));
  await settled();
  model.counting.choose("quarter");
  expect([model.report.value.status, model.player.moves.value]).toEqual(["idle", []]);
  model.counting.choose("face");
  expect(model.report.value.headline).toBe("2 moves, proven shortest");
});

test("a change of metric stops the search", () => {
  const { model, calls } = modelOf("R2 U");
  model.solve();
  model.counting.choose("slice");
  expect(calls[0]?.signal?.aborted).toBe(true);
});

test("a move by hand after a slice turn keeps the colours that are then in the hand", () => {
  const { model } = modelOf("#cube?scramble=U'+M'&moves=M1U1&metric=slice&c=wrgyo");
  model.player.step(1);
  model.play(["U2"]);
  expect(model.editor.scheme.value.join(" ")).toBe("blue red white green orange yellow");
  expect(model.editor.puzzle.value).toEqual(rules.after(rules.solvedCube(), ["U"]));
});

test("a slice's arrows cross the net as its stickers do", () => {
  const ways = (followed: "L" | "D" | "F") =>
    FACES.map((face) => {
      const heading = sliceHeading(followed, face);
      return heading === undefined ? "." : "→↓←↑".at(Math.round(heading / (Math.PI / 2)));
    }).join("");
  // In the order U, R, F, D, L, B.
  expect([ways("L"), ways("D"), ways("F")]).toEqual(["↓.↓↓.↑", ".→→.→→", "→↓.←↑."]);
});

const SUNE = "#cube?scramble=R+U+R'+U+R+U2+R'";

test("a link's move set and free U turns last through Scramble, and are never stored", () => {
  const { model } = modelOf(`${SUNE}&only=R,U&auf=1`);
  model.scramble();
  expect(model.options.value).toMatchObject({ moves: "U R", auf: true });
  expect(model.link.value).toMatch(/&only=U,R&auf=1$/);
  // R and U leave the block at the bottom left alone.
  expect(model.editor.puzzle.value.start.slice(39, 45)).toBe("LLLLLL");
  model.counting.choose("quarter");
  expect(model.link.value).toMatch(/&metric=quarter&only=U,R&auf=1$/);
  model.editor.readText("F");
  expect(model.counting.key.value).toBe("quarter");
});

test("stored rules leave boards alone, and a link that names any rule", () => {
  const store = memoryStore(new Map([["fewest.settings", '{"only":"R U","method":"bfs"}']]));
  const { model } = modelOf(SUNE, {}, store);
  expect([model.options.value.moves, model.options.value.method]).toEqual(["U R", undefined]);
  for (const link of [`${SUNE}&metric=quarter`, `${SUNE}&par=7`, "#slide?start=1,2/0,3"]) {
    model.editor.openLink(link);
    expect(model.options.value.moves).toBeUndefined();
  }
});

test("an answer, a sender's solution and a par stand only under rules that allow them", async () => {
  const store = memoryStore();
  const { model, calls } = modelOf("#cube?scramble=U+F2&moves=F2U3&par=2", {}, store);
  model.solve();
  calls[0]?.resolve(answerOf(["F2", "U'"]));
  await settled();
  const shown = () => [
    model.report.value.status,
    model.player.moves.value,
    model.counting.par.value,
  ];
  model.counting.allowOnly("R U");
  await settled();
  expect(shown()).toEqual(["idle", [], undefined]);
  model.solve();
  expect(calls[1]).toMatchObject({ moves: "U R", known: undefined, earlier: undefined });
  model.counting.allowOnly();
  model.counting.setAuf(true);
  expect([...shown(), model.player.length.value]).toEqual(["idle", ["F2", "U'"], undefined, 1]);
  model.counting.reset();
  expect(shown()).toEqual(["optimal", ["F2", "U'"], 2]);
});

test("a search with a bound and no solution says just that", async () => {
  const { model, calls } = modelOf(`${SUNE}&only=R,U`);
  model.solve();
  const bound = { ...answerOf([]), status: "stopped", length: undefined, lower_bound: 6 } as const;
  calls[0]?.onProgress?.(bound);
  expect(model.report.value.detail).toBe("No solution yet. Nothing shorter than 6 exists.");
  calls[0]?.resolve(bound);
  await settled();
  const { headline, detail, bounds } = model.report.value;
  expect([headline, detail, bounds]).toEqual([
    "Stopped with no answer.",
    "Nothing shorter than 6 exists.",
    undefined,
  ]);
});

test("free U turns are not among the moves left", () => {
  const { model } = modelOf("#cube?scramble=U+R+U2+F+U&moves=U3F3U2R3U3&auf=1");
  const left = [0, 1, 2, 3, 4, 5].map((cursor) => {
    model.player.seek(cursor);
    return model.player.left.value;
  });
  expect(left).toEqual([3, 3, 2, 1, 0, 0]);
});
