/** What a picture is likely to be, before the user has said. */

import { askScanner } from "../../../engine/scanner";

/** The puzzle, and its finished picture. */
export const MOST_PICTURES = 2;

/** A cube's face is a small grid too, and a floor or a mat a large one. A face that is seen clearly outweighs both. */
const LIKELIHOODS = { small: 0.5, large: 0.75 };

export async function likelihoodIn(picture: ImageData, count: number): Promise<number> {
  const size = count <= MOST_PICTURES && (await askScanner("boardSize", picture));
  if (!size) return 0;
  return Math.max(...size) <= 3 ? LIKELIHOODS.small : LIKELIHOODS.large;
}

/** The share of its tiles that are out of place: 0 for a finished picture, with or without a grid. */
export async function disorderIn(picture: ImageData): Promise<number> {
  const { scan } = await askScanner("scanBoard", { picture, hints: {} });
  if (!scan) return 0;
  return scan.start.filter((tile, cell) => tile !== scan.goal[cell]).length / scan.start.length;
}

export async function isMixedUp(picture: ImageData): Promise<boolean> {
  return (await disorderIn(picture)) > 0;
}
