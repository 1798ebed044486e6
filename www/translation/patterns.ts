/** What a message in ICU MessageFormat asks for. */

import { IntlMessageFormat } from "intl-messageformat";

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

/** The parser's number for literal text. */
const LITERAL = 0;

/**
 * Each argument, without its `__form`, and the words that are selected on for it. Throws unless the
 * message parses, which a plural or a select with no `other` does not.
 */
export function argumentsIn(pattern: string): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  function walk(elements: Elements) {
    for (const element of elements) {
      if (element.type === LITERAL || !("value" in element)) continue;
      const name = element.value.replace(/__\w+$/, "");
      const cases = found.get(name) ?? new Set();
      found.set(name, cases);
      if (!("options" in element)) continue;
      for (const [word, { value }] of Object.entries(element.options)) {
        // Languages differ in their plural categories.
        if (!("pluralType" in element)) cases.add(word);
        walk(value);
      }
    }
  }
  walk(new IntlMessageFormat(pattern, "en", {}, { ignoreTag: true }).getAst());
  return found;
}
