/** Messages as values, not yet put into a language. */

import type { Message, MessageList } from "../engine/messages";

/** One of the page's own. */
export interface Phrase {
  source: string;
  args?: Arguments;
}

export type Said = Phrase | Message;

interface List {
  join: MessageList["join"];
  items: readonly Argument[];
}

/** A string is text that no language changes, or a word to `select` on. */
export type Argument = string | number | Said | List;
export type Arguments = Readonly<Record<string, Argument>>;

/** As `t`, for a message that is kept, or is the argument of another. */
export function phrase(source: string, args?: Arguments): Phrase {
  return { source, args };
}

/** Text that has no translation, where a message is wanted. */
export function verbatim(text: string): Phrase {
  return { source: "{text}", args: { text } };
}
