/** The languages on offer. Each but English has the file of its code in `catalogues/`. */

/** `tag` is for `<html lang>` and `Intl`. */
export const LANGUAGES = {
  en: { tag: "en", name: "English" },
  es: { tag: "es", name: "Español" },
  zh: { tag: "zh-Hans", name: "简体中文" },
  pt: { tag: "pt", name: "Português" },
  de: { tag: "de", name: "Deutsch" },
};

export type Code = keyof typeof LANGUAGES;

export const CODES = Object.keys(LANGUAGES) as Code[];

/** The first of a browser's languages that the page speaks, in any region. */
export function firstSpoken(tags: readonly string[]): Code {
  const asked = tags.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  const codeOf = (tag: string) => CODES.find((code) => code.toLowerCase() === tag.toLowerCase());
  return asked.map(codeOf).find(Boolean) ?? "en";
}
