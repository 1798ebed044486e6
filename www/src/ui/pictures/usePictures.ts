/** Pictures that are dropped, pasted or opened go to the sheet that scans the puzzle in them. */

import { batch } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useModel } from "../../controls/context";
import { givenPictures, passedOn, scanning } from "../../controls/givenPictures";
import type { Kind } from "../../engine/messages";
import { phrase, type Said } from "../../messages";
import { OTHER_IN_PICTURES } from "../../puzzles";

export function isPicture({ type }: File): boolean {
  return type.startsWith("image/");
}

/** Returns the way to hand pictures in. `tell` hears how that is going, until their sheet opens. */
export function usePictures(tell: (news: Said | undefined, isTrouble?: boolean) => void) {
  const { editor, sheet } = useModel();

  function give(kind: Kind, files: File[]) {
    batch(() => {
      if (kind !== editor.kind.value) sheet.value = undefined;
      editor.switchTo(kind);
      givenPictures.value = { kind, files };
    });
  }

  async function take(files: File[]) {
    if (scanning.value) return give(scanning.value, files);
    tell(phrase("Looking at the picture…"));
    const { kind, trouble } = await import("./guess").then(
      ({ guessKind }) => guessKind(files, editor.kind.value),
      () => ({
        kind: undefined,
        trouble: phrase("This part did not load. Check your connection and reload."),
      }),
    );
    tell(trouble, true);
    if (kind) give(kind, files);
  }

  const refused = passedOn.value;
  useEffect(() => {
    passedOn.value = undefined;
    if (refused) give(OTHER_IN_PICTURES[editor.kind.value], refused);
  }, [refused]);

  useEffect(() => {
    const paste = (event: ClipboardEvent) => {
      const pictures = [...(event.clipboardData?.files ?? [])].filter(isPicture);
      // A spreadsheet copies its cells both as text and as a picture.
      const isText =
        event.target instanceof HTMLTextAreaElement && event.clipboardData?.getData("text");
      if (pictures.length === 0 || isText) return;
      event.preventDefault();
      void take(pictures);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  return take;
}
