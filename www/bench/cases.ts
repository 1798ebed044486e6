// The puzzles to measure on: from case files if they were given, else seeded ones of the same kind.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const CLI = join(ROOT, "target/release/fewest");

export interface Case {
  text: string;
  /** The optimum, where it is known. */
  length?: number;
}

export interface CaseSet {
  name: string;
  cases: Case[];
}

export const texts = (cases: Case[]) => cases.map(({ text }) => text);

export function scrambled(puzzle: string, count: number): Case[] {
  const lines = execFileSync(CLI, ["scramble", puzzle, "--seed", "1", "--count", `${count}`], {
    encoding: "utf8",
  });
  return lines
    .trim()
    .split("\n")
    .map((text) => ({ text }));
}

export function seeded(state: number): (limit: number) => number {
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

const AMOUNTS = ["", "2", "'"];

/** Peers only read move sequences, so seeded cubes are written as those. */
export function turned(moves: number, count: number): Case[] {
  const below = seeded(moves);
  return Array.from({ length: count }, () => {
    let axis = below(3);
    const turns = Array.from({ length: moves }, () => {
      axis = (axis + 1 + below(2)) % 3;
      return `${"URFDLB"[axis + 3 * below(2)]}${AMOUNTS[below(3)]}`;
    });
    return { text: turns.join(" ") };
  });
}

/** The same in some faces, no two of them opposite. */
export function turnedIn(faces: string, moves: number, count: number): Case[] {
  const below = seeded(moves);
  return Array.from({ length: count }, () => {
    let face = below(faces.length);
    const turns = Array.from({ length: moves }, () => {
      face = (face + 1 + below(faces.length - 1)) % faces.length;
      return `${faces[face]}${AMOUNTS[below(3)]}`;
    });
    return { text: turns.join(" ") };
  });
}

const SEEDED = {
  "cubes-15": () => turned(15, 10),
  "cubes-17": () => turned(17, 10),
  "cubes-random": () => turned(60, 8),
  "cubes-quarter": () => turned(60, 4),
  "cubes-slice": () => turned(60, 4),
  superflip: () => [{ text: "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2", length: 20 }],
  // Nothing seeded is like these.
  "cubes-19": () => [],
  "cubes-20": () => [],
  "cubes-last-layer": () => [],
  "cubes-patterns": () => [],
  "cubes-odd": () => [],
  "boards-16x16": () => scrambled("16x16", 4),
  "boards-3x12": () => scrambled("3x12", 4),
  "korf-100": () => scrambled("4x4", 100),
  "boards-5x5": () => scrambled("5x5", 10),
  "boards-7x7": () => scrambled("7x7", 10),
  "boards-10x10": () => scrambled("10x10", 10),
  // Random 5×5 boards take too long to prove, so nothing stands in for these.
  "korf-felner-50": () => [],
  "deepcubea-5x5": () => [],
  "deepcubea-6x6": () => [],
  "deepcubea-7x7": () => [],
};

export type SetName = keyof typeof SEEDED;

export class Cases {
  readonly #files: string[];

  constructor(paths: string[]) {
    const inside = (folder: string) =>
      readdirSync(folder, { recursive: true }).map((name) => join(folder, `${name}`));
    this.#files = paths.flatMap((path) => (statSync(path).isDirectory() ? inside(path) : [path]));
  }

  get(name: SetName): CaseSet {
    const file = this.#files.find((path) => basename(path) === `${name}.tsv`);
    if (!file) return { name: `seeded, like ${name}`, cases: SEEDED[name]() };
    const rows = readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"));
    return {
      name,
      cases: rows.map(([text = "", length]) => ({ text, length: Number(length) || undefined })),
    };
  }
}
