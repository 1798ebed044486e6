/**
 * The engine's own English. It crosses workers and Rust as bare text, and the npm package shows it
 * as it is, so the page knows it by its wording. A test holds each line to the engine's source.
 */

import { type Phrase, phrase, verbatim } from "./phrase";

export const ENGINE_PHRASES = [
  phrase(
    "This browser lacks WebAssembly SIMD, which the solver needs. Open this page’s address in a current Chrome, Firefox or Safari.",
  ),
  phrase(
    "The solver could not be loaded ({cause}). Check your connection and try again, or reload.",
  ),
  phrase("The solver could not start ({cause}). Close other tabs or programs, then try again."),
  phrase("The solver could not start ({cause}). Try a newer browser."),
  phrase("The search contradicted itself, so its proof is dropped. Try again."),
  phrase("it is damaged, or too new for this browser"),
  phrase("the server answered {status} for {path}"),
  phrase("the download stalled"),
  phrase("this device would not give {megabytes} MB of memory"),
  phrase("a worker could not be loaded"),
  phrase("a worker stopped answering"),
  phrase("a worker crashed ({cause})"),
  phrase("the workers were closed"),
];

/** Anything else is the browser's, and stays as it is. */
export function recognised(text: string): Phrase {
  for (const { source } of ENGINE_PHRASES) {
    const pattern = source.replace(/[.()]/g, "\\$&").replace(/\{(\w+)\}/g, "(?<$1>.*)");
    const match = new RegExp(`^${pattern}$`, "s").exec(text);
    if (match) return { source, args: { ...match.groups } };
  }
  return verbatim(text);
}
