// Bytes to text, by the same standard rule as the crate's `decode`: UTF-8, unless a byte order mark says UTF-16.
// The crate's library would add 125 KB to the first screen, in tables for other encodings.

/*! Includes part of @exodus/bytes, © Exodus Movement, under the MIT licence. */
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** One over the rules' limit: enough for them to refuse a text, however huge, and name the limit. */
export const MOST_PASSED = 1_000_001;

/** Too many bytes give a text that is too long, and never a part of the file. */
export function decode(bytes: Uint8Array): string {
  return bytes.length < MOST_PASSED ? legacyHookDecode(bytes) : " ".repeat(MOST_PASSED);
}
