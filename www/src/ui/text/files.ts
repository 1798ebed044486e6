/** Files that are opened, or dropped anywhere on the page. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** One byte over the rules' limit: enough for them to refuse a file, however huge, and name the limit. */
const MOST_READ_BYTES = 1_000_001;
/** A text box is slow with more. */
const MOST_SHOWN_BYTES = 100_000;

export async function beginningOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MOST_READ_BYTES).arrayBuffer());
}

/** The file's text for the box, where a fault can be corrected. Empty if it is long or not text. */
export function shownText(bytes: Uint8Array): string {
  if (bytes.length > MOST_SHOWN_BYTES) return "";
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || second === 0;
  const isBig = (first === 0xfe && second === 0xff) || first === 0;
  const encoding = isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.includes("\0") ? "" : text;
}

type DragType = "dragenter" | "dragleave" | "dragover" | "drop";

/** Returns whether files are being dragged over the page. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  // Each element that the pointer crosses reports its own entering and leaving.
  const depth = useSignal(0);
  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: DragType, react?: (files: FileList) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          // Otherwise the browser leaves the page to show the file.
          event.preventDefault();
          react?.(event.dataTransfer.files);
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
    return () => listening.abort();
  }, []);
  return depth.value > 0;
}
