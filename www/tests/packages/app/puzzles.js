// Each is named for its length, and is hard enough to need the tables in the package.
export const CUBE_10 = "R U F D L B R' U2 F' D";
export const BOARD_58 =
  "4 12 0 2/15 5 1 11/7 3 8 14/13 10 6 9 -> 14 6 8 3/2 11 7 0/4 9 1 13/10 5 15 12";
