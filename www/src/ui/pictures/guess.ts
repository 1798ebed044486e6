/** Which kind of puzzle some pictures are of. A wrong guess costs one press in the sheet that it opens. */

import { readPicture } from "../../controls/pixels";
import type { Kind } from "../../engine/messages";
import type { Said } from "../../messages";
import { OTHER_IN_PICTURES, PUZZLES } from "../../puzzles";

/** Of a board's two, one may be a finished picture with no grid to see. */
const MOST_LOOKED_AT = 2;

export async function guessKind(
  files: File[],
  shown: Kind,
): Promise<{ kind?: Kind; trouble?: Said }> {
  const pictures: ImageData[] = [];
  for (const file of files.slice(0, MOST_LOOKED_AT)) {
    const { pixels, trouble } = await readPicture(file);
    if (!pixels) return { trouble };
    pictures.push(pixels);
  }
  const other = OTHER_IN_PICTURES[shown];
  const likelihoodOf = async (kind: Kind) =>
    Math.max(
      ...(await Promise.all(
        pictures.map((picture) => PUZZLES[kind].likelihoodIn(picture, files.length)),
      )),
    );
  // If the scanner fails, the sheet of the puzzle on show will say so.
  const [own, rival] = await Promise.all([likelihoodOf(shown), likelihoodOf(other)]).catch(() => [
    1, 0,
  ]);
  return { kind: (rival ?? 0) > (own ?? 0) ? other : shown };
}
