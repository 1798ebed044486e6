/** Files that are opened, or dropped anywhere on the page. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { decode, MOST_PASSED } from "../../engine/text";

/** A text box is slow with more. */
const MOST_SHOWN = 100_000;

export async function textOf(file: File): Promise<string> {
  return decode(new Uint8Array(await file.slice(0, MOST_PASSED).arrayBuffer()));
}

/** A file's text for the box, where a fault can be corrected. Empty if it is long or not text. */
export function shownText(text: string): string {
  return text.length > MOST_SHOWN || text.includes("\0") ? "" : text;
}

type DragType = "dragenter" | "dragleave" | "dragover" | "drop";

/** Of the views that take files, the one that came last is on top. */
const takers: symbol[] = [];

/** Returns whether files are being dragged over the page. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  // Each element that the pointer crosses reports its own entering and leaving.
  const depth = useSignal(0);
  useEffect(() => {
    const [listening, taker] = [new AbortController(), Symbol("taker")];
    takers.push(taker);
    const onFiles = (type: DragType, react?: (files: FileList) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          // Otherwise the browser leaves the page to show the file.
          event.preventDefault();
          if (takers.at(-1) === taker) react?.(event.dataTransfer.files);
        },
        { signal: listening.signal },
      );
    onFiles("dragenter", () => depth.value++);
    onFiles("dragleave", () => depth.value--);
    onFiles("dragover");
    onFiles("drop", (files) => {
      depth.value = 0;
      onDrop([...files]);
    });
    return () => {
      listening.abort();
      takers.splice(takers.indexOf(taker), 1);
    };
  }, []);
  return depth.value > 0;
}
