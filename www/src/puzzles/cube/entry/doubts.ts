import { useSignal } from "@preact/signals";
import type { Scan } from "../../../engine/messages";
import { FACE_NAMES, FACES } from "../../../model/faces";
import { countOf, seriesOf } from "../../../model/words";

/** What the last scan was unsure of. It is shown for as long as `stickers` are the scan's, as corrected. */
export function useDoubts(stickers: string, isReal: boolean) {
  const last = useSignal<Scan | undefined>(undefined);
  const scan = last.value?.stickers === stickers ? last.value : undefined;
  return {
    marks: scan?.doubtful ?? [],
    sentence: scan && sentenceOn(scan, isReal),
    set(scanned: Scan | undefined) {
      last.value = scanned;
    },
    /** Painting a sticker settles it, even in the colour that it had. */
    settle(sticker: number, before: string, after: string) {
      const known = last.value;
      if (known?.stickers !== before) return;
      last.value = {
        ...known,
        stickers: after,
        doubtful: known.doubtful.filter((at) => at !== sticker),
      };
    },
  };
}

function sentenceOn({ doubtful, turned }: Scan, isReal: boolean): string {
  if (!isReal)
    return "That scan is not a real cube. Paint over the mistakes, or scan again with the frame on the face.";
  const faces = FACES.filter((_, at) => turned[at]).map((face) => FACE_NAMES[face]);
  const turning = faces.length > 0 ? ` and turned to fit (${seriesOf(faces)})` : "";
  const what = doubtful.length > 0 ? `the ${countOf(doubtful.length, "sticker")} marked ?` : "it";
  return `Scanned${turning}. Compare ${what} with your cube, and paint over any mistake.`;
}
