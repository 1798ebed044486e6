/** What was thrown, as text. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
