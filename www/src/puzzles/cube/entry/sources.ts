/** The photos of a scan, which never leave the page. */

import { phrase, type Said, say } from "../../../messages";
import { FACE_NAMES, faceWord } from "../../../model/faces";
import { TOUR } from "./tour";

/** Enough for nine colours; six full-sized photos could take a phone's whole memory. */
const PHOTO_WIDTH = 960;

/**
 * The photos by their stop on the tour. Files named after faces (`U.jpg`, `cube-front.png`) go to those;
 * others are taken in the order of their names, which is the order in which a camera made them.
 */
export async function readPhotos(
  files: File[],
  firstStep: number,
): Promise<{ photos?: Map<number, ImageBitmap>; trouble?: Said }> {
  const named = new Set(files.map(stepNamedBy));
  const byName = named.size === files.length && !named.has(-1);
  const room = TOUR.length - firstStep;
  if (!byName && files.length > room) {
    return {
      trouble: phrase(
        "That is {count, plural, one {# photo} other {# photos}}, but there is room for {room} from this face on.",
        { count: files.length, room },
      ),
    };
  }
  const photos = new Map<number, ImageBitmap>();
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  for (const [place, file] of sorted.entries()) {
    const photo = await createImageBitmap(file, { resizeWidth: PHOTO_WIDTH }).catch(
      () => undefined,
    );
    if (!photo)
      return {
        trouble: phrase("“{name}” is not a picture that this browser can read.", {
          name: file.name,
        }),
      };
    photos.set(byName ? stepNamedBy(file) : firstStep + place, photo);
  }
  return { photos };
}

function stepNamedBy({ name }: File): number {
  const word = /(\p{L}+)\.\w+$/u.exec(name)?.[1]?.toLowerCase();
  return TOUR.findIndex(({ face }) =>
    [face, FACE_NAMES[face], say(faceWord(face))].some((known) => known.toLowerCase() === word),
  );
}
