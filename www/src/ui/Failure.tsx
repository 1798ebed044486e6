/** Shown in place of the page when it cannot start. The puzzle is safe in the address. */
export function Failure({ error }: { error: unknown }) {
  return (
    <main class="splash">
      <h1>Fewest could not start</h1>
      <p>{error instanceof Error ? error.message : String(error)}</p>
      <p>Check your connection and reload. If that does not help, try a newer browser.</p>
    </main>
  );
}
