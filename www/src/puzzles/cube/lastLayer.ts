/**
 * The cases of the last layer, by the numbers and names that cubers use. It imports nothing, so a benchmark can read it.
 *
 * A case stands for every cube that differs from it by a U turn before and one after.
 */

export interface LastLayerCase {
  /** `27` for an OLL, and `Ua` for a PLL. */
  name: string;
  /** Face turns that make it on a solved cube. */
  scramble: string;
  nickname?: string;
}

/** The goal of these is `oll`. */
// biome-ignore format: a table
export const OLL: readonly LastLayerCase[] = [
  { name: "1", scramble: "F R' F' R U2 F R' F' R2 U2 R'" },
  { name: "2", scramble: "B L U L' U' B' F U R U' R' F'" },
  { name: "3", scramble: "F U R U' R' F' U B L U L' U' B'" },
  { name: "4", scramble: "F U R U' R' F' U' B L U L' U' B'" },
  { name: "5", scramble: "L' B' R B' R' B2 L" },
  { name: "6", scramble: "L F R' F R F2 L'" },
  { name: "7", scramble: "L F2 R' F' R F' L'" },
  { name: "8", scramble: "L' B2 R B R' B L" },
  { name: "9", scramble: "F U R U' R2 F' R U R U' R'" },
  { name: "10", scramble: "R U2 R' F R' F' R U' R U' R'" },
  { name: "11", scramble: "R L' B' R B2 R' B' R B' R2 L" },
  { name: "12", scramble: "F U R U' R' F' U' F U R U' R' F'" },
  { name: "13", scramble: "F' U' F L F' L' U L F L'" },
  { name: "14", scramble: "F U F' R' F R U' R' F' R" },
  { name: "15", scramble: "L' B' L U' R' U R L' B L" },
  { name: "16", scramble: "L F L' U R U' R' L F' L'" },
  { name: "17", scramble: "F R' F' R U2 F R' F' R U' R U' R'" },
  { name: "18", scramble: "L' B2 R B R' B L2 F2 R' F' R F' L'" },
  { name: "19", scramble: "F R' F' R2 L' B R B' R' B' R' L" },
  { name: "20", scramble: "R L' B R B R' B' R2 L2 F R F' L'" },
  { name: "21", scramble: "R U R' U R U' R' U R U2 R'", nickname: "H" },
  { name: "22", scramble: "R' U2 R2 U R2 U R2 U2 R'", nickname: "Pi" },
  { name: "23", scramble: "R U2 R D R' U2 R D' R2", nickname: "U" },
  { name: "24", scramble: "F R' F' L F R F' L'", nickname: "T" },
  { name: "25", scramble: "R' F' L F R F' L' F", nickname: "L" },
  { name: "26", scramble: "R U R' U R U2 R'", nickname: "Antisune" },
  { name: "27", scramble: "R U2 R' U' R U' R'", nickname: "Sune" },
  { name: "28", scramble: "R U R' U' R' L F R F' L'" },
  { name: "29", scramble: "R U' R' F' U F R U R' U R U' R'" },
  { name: "30", scramble: "F U R U2 R' U R U2 R' U' F'" },
  { name: "31", scramble: "R' F R U R' U' F' U R" },
  { name: "32", scramble: "B U' F' U L U L' U' B' F" },
  { name: "33", scramble: "F R' F' R U R U' R'" },
  { name: "34", scramble: "F U R' U' R' F' R U R2 U' R'" },
  { name: "35", scramble: "R U2 R' F R' F' R2 U2 R'" },
  { name: "36", scramble: "F' L F L' U' L' U' L U L' U L" },
  { name: "37", scramble: "F R U' R' U R U R' F'" },
  { name: "38", scramble: "F R' F' R U R U R' U' R U' R'" },
  { name: "39", scramble: "L U F' U' L' U L F L'" },
  { name: "40", scramble: "R' U' F U R U' R' F' R" },
  { name: "41", scramble: "F U R U' R' F' R U2 R' U' R U' R'" },
  { name: "42", scramble: "F U R U' R' F' R' U2 R U R' U R" },
  { name: "43", scramble: "B' R' U' R U B" },
  { name: "44", scramble: "B L U L' U' B'" },
  { name: "45", scramble: "F U R U' R' F'" },
  { name: "46", scramble: "R' U' F R' F' R U R" },
  { name: "47", scramble: "F' U' L' U L U' L' U L F" },
  { name: "48", scramble: "F U R U' R' U R U' R' F'" },
  { name: "49", scramble: "L' B L2 F' L2 B' L2 F L'" },
  { name: "50", scramble: "L F' L2 B L2 F L2 B' L" },
  { name: "51", scramble: "B L U L' U' L U L' U' B'" },
  { name: "52", scramble: "R' U' R U' R' U F' U F R" },
  { name: "53", scramble: "L' B2 R B R' B' R B R' B L" },
  { name: "54", scramble: "L F2 R' F' R F R' F' R F' L'" },
  { name: "55", scramble: "F R' F' U2 R U R' U R2 U2 R'" },
  { name: "56", scramble: "L F L' R U R' U' R U R' U' L F' L'" },
  { name: "57", scramble: "L F R' F' R L' U R U' R'" },
];

/** The goal of these is the solved cube. */
// biome-ignore format: a table
export const PLL: readonly LastLayerCase[] = [
  { name: "Aa", scramble: "R2 B2 R F R' B2 R F' R" },
  { name: "Ab", scramble: "R' F R' B2 R F' R' B2 R2" },
  { name: "E", scramble: "F R B R' F' R B' R' F R B' R' F' R B R'" },
  { name: "F", scramble: "R' U' R U' R' U R U R2 F' R U R U' R' F U R" },
  { name: "Ga", scramble: "D R' U' R D' U R2 U R' U R U' R U' R2" },
  { name: "Gb", scramble: "D' R2 U R' U R' U' R U' R2 D U' R' U R" },
  { name: "Gc", scramble: "D' R U R' D U' R2 U' R U' R' U R' U R2" },
  { name: "Gd", scramble: "D R2 U' R U' R U R' U R2 D' U R U' R'" },
  { name: "H", scramble: "R2 U2 R' U2 R2 U2 R2 U2 R' U2 R2" },
  { name: "Ja", scramble: "U L' R' U2 R U R' U2 L U' R" },
  { name: "Jb", scramble: "U R U R2 F' R U R U' R' F R U' R'" },
  { name: "Na", scramble: "U R U' L U2 R' U L' R U' L U2 R' U L'" },
  { name: "Nb", scramble: "U L' U R' U2 L U' R L' U R' U2 L U' R" },
  { name: "Ra", scramble: "U R U2 R D R' U R D' R' U' R' U R U R'" },
  { name: "Rb", scramble: "U R2 F R U R U' R' F' R U2 R' U2 R" },
  { name: "T", scramble: "F R U' R' U R U R2 F' R U R U' R'" },
  { name: "Ua", scramble: "R2 U R U R' U' R' U' R' U R'" },
  { name: "Ub", scramble: "R U' R U R U R U' R' U' R2" },
  { name: "V", scramble: "R' B' R' B U' B U B2 R B U R U' R" },
  { name: "Y", scramble: "F R' F' R U R U' R' F R U' R' U R U R' F'" },
  { name: "Z", scramble: "U2 R U R2 U' R' U' R U R' U' R' U R' U R" },
];
