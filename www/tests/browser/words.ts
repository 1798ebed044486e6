/** What the page should say in a language, straight from its catalogue. */

import { IntlMessageFormat } from "intl-messageformat";
import { catalogueOf } from "../../translation/audit";

/** Stands for an argument, whatever its words. */
const ANY = "\u{e000}";

/** Arguments that are not given match anything. */
export function wordsIn(code: string) {
  const catalogue = catalogueOf(code);
  function text(key: string, args: Record<string, string | number> = {}): string {
    const pattern = catalogue[key];
    if (typeof pattern !== "string") throw new Error(`The catalogue of ${code} lacks "${key}".`);
    const blanks = (pattern.match(/(?<=\{)\w+/g) ?? []).map((name) => [name, ANY]);
    const format = new IntlMessageFormat(pattern, code, {}, { ignoreTag: true });
    return `${format.format({ ...Object.fromEntries(blanks), ...args })}`;
  }
  /** Either case will do, since a sentence may begin with an argument. */
  const like = (key: string, args = {}) =>
    new RegExp(
      text(key, args)
        .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
        .replaceAll(ANY, ".+"),
      "i",
    );
  return { text, like };
}
