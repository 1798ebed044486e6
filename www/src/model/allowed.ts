import { RulesError } from "../engine/rules";

/** What `ask` gives, or nothing if the rules refuse it. */
export function allowed<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof RulesError) return undefined;
    throw error;
  }
}
