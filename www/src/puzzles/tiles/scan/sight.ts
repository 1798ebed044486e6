/** What a picture is likely to be, before the user has said. */

import type { BoardScan } from "../../../engine/messages";
import { askScanner } from "../../../engine/scanner";

/** The puzzle, and its finished picture. */
export const MOST_PICTURES = 2;

async function scanOf(picture: ImageData): Promise<BoardScan | undefined> {
  return (await askScanner("scanBoard", { picture, hints: {} })).scan;
}

/** A cube's face is a grid too, but bears no numbers, has few cells, and makes no picture. */
export async function likelihoodIn(picture: ImageData, count: number): Promise<number> {
  const scan = count <= MOST_PICTURES && (await scanOf(picture));
  if (!scan) return 0;
  const isLikeFace = scan.rows === scan.cols && scan.rows <= 3;
  const isSure = scan.doubtful.length === 0 && new Set(scan.start).size === scan.start.length;
  return scan.basis === "numbers" || isSure ? 1 : isLikeFace ? 0.25 : 0.75;
}

/** The share of its tiles that are out of place: 0 for a finished picture, with or without a grid. */
export async function disorderIn(picture: ImageData): Promise<number> {
  const scan = await scanOf(picture);
  if (!scan) return 0;
  return scan.start.filter((tile, cell) => tile !== scan.goal[cell]).length / scan.start.length;
}

export async function isMixedUp(picture: ImageData): Promise<boolean> {
  return (await disorderIn(picture)) > 0;
}
