// Checked with the browser tests' own cube, which shares nothing with the page's.
import { expect, test, vi } from "vitest";
import { type LastLayerCase, OLL, PLL } from "../../src/puzzles/cube/lastLayer";
import { afterMoves, inverse, scrambled } from "../browser/oracle";

vi.mock("../browser/fixtures", () => ({
  SOLVED_CUBE: [..."URFDLB"].map((face) => face.repeat(9)).join(""),
}));

const SOLVED = scrambled("U U'");
const U_TURNS = ["U U'", "U", "U2", "U'"];
const ofTopLayer = (sticker: number) => sticker < 9 || (sticker % 9 < 3 && SOLVED[sticker] !== "D");
const lowerLayers = (stickers: string) => [...stickers].filter((_, at) => !ofTopLayer(at)).join("");
const orientation = (stickers: string) => stickers.replace(/[^U]/g, "-");

/** Every cube that a case stands for. */
function members(scramble: string): string[] {
  return U_TURNS.flatMap((before) => {
    const cube = scrambled(`${before} ${scramble}`);
    return U_TURNS.map((after) => afterMoves(cube, after.split(" ")));
  });
}

const scrambleOf = (cases: readonly LastLayerCase[], name: string | number) =>
  cases.find((one) => one.name === `${name}`)?.scramble ?? "";

test.each([
  // Three corners twist freely and three edges flip; half of all orders of the eight pieces are legal.
  ["OLL", OLL, 57, 3 ** 3 * 2 ** 3, orientation],
  ["PLL", PLL, 21, (24 * 24) / 2, (stickers: string) => stickers],
] as const)(
  "the %s cases and the skip part every last layer between them",
  (_, cases, count, layers, seen) => {
    const classes = ["U U'", ...cases.map(({ scramble }) => scramble)].map(members);
    expect(new Set(classes.flat().map(lowerLayers))).toEqual(new Set([lowerLayers(SOLVED)]));
    const sizes = classes.map((cubes) => new Set(cubes.map(seen)).size);
    expect([cases.length, new Set(cases.map(({ name }) => name)).size]).toEqual([count, count]);
    expect(sizes.reduce((sum, size) => sum + size)).toBe(layers);
    expect(new Set(classes.flat().map(seen)).size).toBe(layers);
  },
);

test("OLL numbers go with their usual shapes, and every PLL is oriented", () => {
  const showing = (stickers: number[], count: number) =>
    OLL.filter(
      ({ scramble }) => stickers.filter((at) => scrambled(scramble)[at] === "U").length === count,
    ).map(({ name }) => +name);
  expect(showing([1, 3, 5, 7], 0)).toEqual([1, 2, 3, 4, 17, 18, 19, 20]);
  expect(showing([1, 3, 5, 7], 4)).toEqual([21, 22, 23, 24, 25, 26, 27]);
  expect(showing([0, 2, 6, 8], 4)).toEqual([20, 28, 57]);
  expect(PLL.filter(({ scramble }) => !scrambled(scramble).startsWith("UUUUUUUUU"))).toEqual([]);
});

test("cases that cubers pair as mirrors or inverses are so", () => {
  const mirrored = (scramble: string) =>
    inverse(scramble.replace(/[RL]/g, (face) => (face === "R" ? "L" : "R")).split(" "))
      .reverse()
      .join(" ");
  for (const pair of "3 4,5 6,7 8,9 10,11 12,13 14,15 16,26 27,29 30,31 32,36 38,39 40,41 42,43 44,47 48,49 50,53 54".split(
    ",",
  )) {
    const [one = "", other = ""] = pair.split(" ").map((name) => scrambleOf(OLL, name));
    expect(members(one).map(orientation), pair).toContain(orientation(scrambled(mirrored(other))));
  }
  for (const pair of "Aa Ab,Ga Gc,Gb Gd,Ja Jb,Na Nb,Ra Rb,Ua Ub".split(",")) {
    const [one = "", other = ""] = pair.split(" ").map((name) => scrambleOf(PLL, name));
    expect(members(one), pair).toContain(scrambled(mirrored(other)));
  }
  expect(members(scrambleOf(PLL, "Ga"))).toContain(
    afterMoves(SOLVED, inverse(scrambleOf(PLL, "Gb").split(" "))),
  );
});
