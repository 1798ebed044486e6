/** What was thrown, as a message. */

import { causeOf as textOf } from "../engine/cause";
import { RulesError } from "../engine/rules";
import { recognised } from "./engine";
import type { Said } from "./phrase";

export function causeOf(error: unknown): Said {
  return error instanceof RulesError ? error.fault.coded : recognised(textOf(error));
}

/** Some errors are whole sentences, which follow the page's own. The rest are clauses, which go in it. */
export function isSentence(error: unknown): boolean {
  return textOf(error).endsWith(".");
}
