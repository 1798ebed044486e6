/** An error in whole sentences, for the user to read as they are. The engine's others are clauses. */
export class Explained extends Error {}

/** What was thrown, as text. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
