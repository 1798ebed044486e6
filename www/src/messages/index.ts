/**
 * Everything that the page says, in the language on show. Reading it makes a view or a computed
 * signal follow a change of language.
 *
 * The page's own messages are written where they are used, in English and in ICU MessageFormat, and
 * that text is their key in a catalogue. Rust's go by their codes.
 */

import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { MessageList } from "../engine/messages";
import { recognised } from "./engine";
import type { Argument, Arguments, Said } from "./phrase";

export { type Phrase, phrase, type Said, verbatim } from "./phrase";

export type Catalogue = Readonly<Record<string, string>>;

export const language = signal<{ tag: string; catalogue: Catalogue }>({ tag: "en", catalogue: {} });

/** `source` must be a literal. `"tab::Play"` reads "Play", and is translated apart from any other "Play". */
export function t(source: string, args?: Arguments): string {
  return say({ source, args });
}

/** A translation may ask for an argument in a `form`, as `{colour__dative}`. That message can then select on `as`. */
export function say(said: Said, form = ""): string {
  const { tag, catalogue } = language.value;
  if ("source" in said)
    return format(catalogue[said.source] ?? said.source.replace(/^[\w ]+::/, ""), said.args, form);
  const pattern = catalogue[said.code];
  if (pattern === undefined) return said.english;
  try {
    const text = format(pattern, said.args, form);
    return said.capitalised ? text.charAt(0).toLocaleUpperCase(tag) + text.slice(1) : text;
  } catch {
    // One that an earlier release stored may have other arguments.
    return said.english;
  }
}

/** "1, 2 and 3" */
export function listed(items: readonly string[], type: MessageList["join"]): string {
  // British English has no comma before the last item.
  const tag = language.value.tag === "en" ? "en-GB" : language.value.tag;
  return new Intl.ListFormat(tag, { type }).format(items);
}

/** Those that are there, as one paragraph. */
export function sentences(...texts: (string | false | null | undefined)[]): string {
  // Chinese ends a sentence with a mark that holds its own space.
  return texts
    .filter(Boolean)
    .join(" ")
    .replace(/(?<=[。！？…：]) (?=\P{ASCII})|(?<=[。！？]) /gu, "");
}

const formats = new Map<string, IntlMessageFormat>();

function format(pattern: string, args: Arguments = {}, form: string): string {
  if (!pattern.includes("{")) return pattern;
  const { tag } = language.value;
  const key = `${tag} ${pattern}`;
  const compiled = formats.get(key) ?? new IntlMessageFormat(pattern, tag, {}, { ignoreTag: true });
  formats.set(key, compiled);
  const values: Record<string, string | number> = { as: form };
  const inForms = pattern.match(/(?<=\{)\w+__\w+/g) ?? [];
  for (const name of [...Object.keys(args), ...inForms]) {
    const [plain = "", wanted] = name.split("__");
    const argument = args[plain] ?? "";
    const isEngines = plain === "cause" && typeof argument === "string";
    values[name] = written(isEngines ? recognised(argument) : argument, wanted);
  }
  return compiled.format(values) as string;
}

function written(argument: Argument, form?: string): string | number {
  if (typeof argument !== "object") return argument;
  if (!("join" in argument)) return say(argument, form);
  const items = argument.items.map((item) => `${written(item, form)}`);
  return listed(items, argument.join);
}
