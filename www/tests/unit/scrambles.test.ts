// Scrambles are read by Rust and by the `cubing` library, which shares nothing with it.
import { Alg } from "cubing/alg";
import { cube3x3x3 } from "cubing/puzzles";
import { expect, test } from "vitest";
import { loadReader, loadRules, RulesError } from "../../src/engine/rules";

const rules = await loadRules();
await loadReader();
const solved = (await cube3x3x3.kpuzzle()).defaultPattern();

/** The order in which `cubing` numbers pieces, which for edges and corners is Reid's. */
const PIECES = {
  EDGES: "UF UR UB UL DF DR DB DL FR FL BR BL".split(" "),
  CORNERS: "UFR URB UBL ULF DRF DFL DLB DBR".split(" "),
  CENTERS: "U L F R B D".split(" "),
};

/** The cube after `scramble` in Reid's notation, each colour named after where its centre ends up. */
function oracle(scramble: string | Alg): string {
  const orbits = solved.applyAlg(scramble).patternData;
  const placed = (orbit: keyof typeof PIECES) =>
    orbits[orbit].pieces.map((piece, slot) => {
      const [name, twist] = [PIECES[orbit][piece], orbits[orbit].orientation[slot]];
      return name.slice(twist) + name.slice(0, twist);
    });
  const centres = placed("CENTERS");
  const pieces = [...placed("EDGES"), ...placed("CORNERS")].join(" ");
  return pieces.replace(/\w/g, (colour) => PIECES.CENTERS[centres.indexOf(colour)]);
}

const MOVES = [
  ..."URFDLB"
    .split("")
    .flatMap((face) => [face, face.toLowerCase(), `${face}w`, `2${face}`, `${face}v`]),
  ..."MESxyz",
];
const AMOUNTS = ["", "", "'", "2", "2'", "3", "5'"];

/** Seeded scrambles with groups, commutators and conjugates three deep. */
function* scrambles(count: number): Generator<string> {
  let state = 1;
  const below = (limit: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const sequence = (depth: number): string =>
    Array.from({ length: 1 + below(4) }, () => item(depth) + AMOUNTS[below(AMOUNTS.length)]).join(
      " ",
    );
  const item = (depth: number): string => {
    const kind = depth === 0 ? 3 : below(8);
    if (kind === 0) return `(${sequence(depth - 1)})`;
    if (kind <= 2)
      return `[${sequence(depth - 1)}${kind === 1 ? "," : ":"} ${sequence(depth - 1)}]`;
    return MOVES[below(MOVES.length)];
  };
  for (let made = 0; made < count; made++) yield sequence(3);
}

function read(text: string): string {
  const { draft, fault } = rules.read(text);
  return draft ? rules.write(draft, "reid") : `${fault?.message}`;
}

test("each move and amount agrees with cubing", () => {
  // On a solved cube a rotation would show nothing.
  for (const scramble of MOVES.flatMap((move) =>
    AMOUNTS.map((amount) => `R U' F ${move}${amount} D`),
  )) {
    expect(read(scramble), scramble).toBe(oracle(scramble));
  }
});

test("groups, commutators and conjugates agree with cubing", () => {
  for (const scramble of scrambles(300)) expect(read(scramble), scramble).toBe(oracle(scramble));
});

test("a scramble played on a draft continues the one before it", () => {
  const [first, ...others] = scrambles(30);
  const draft = rules.afterScramble(rules.solvedCube(), first);
  for (const next of others) {
    expect(rules.write(rules.afterScramble(draft, next), "reid"), next).toBe(
      oracle(`${first} ${next}`),
    );
  }
});

test("cubing reads the Twizzle link as the cube and its solution", () => {
  const draft = rules.afterScramble(rules.solvedCube(), "F U' B2 D");
  const link = new URL(rules.twizzleLink(draft, ["D'", "B2", "U", "F'"]));
  const setup = new Alg(link.searchParams.get("setup-alg") ?? "");
  expect(oracle(setup)).toBe(rules.write(draft, "reid"));
  expect(oracle(setup.concat(link.searchParams.get("alg") ?? ""))).toBe(oracle(""));
});

test("a refusal crosses the boundary as an error with its position", () => {
  const play = () => rules.afterScramble(rules.solvedCube(), "R U Q");
  expect(play).toThrow(RulesError);
  expect(play).toThrow("Line 1, column 5");
  expect(rules.read(new Uint8Array(2e6).fill(82)).fault?.message).toContain("1 MB");
});
