import { Button } from "../controls/Button";
import { causeOf } from "../engine/cause";
import "./Failure.css";

/** Shown in place of the page when it cannot start. The puzzle is safe in the address. */
export function Failure({ error }: { error: unknown }) {
  return (
    <main class="splash failure">
      <h1>Fewest could not start</h1>
      {"WebAssembly" in globalThis ? (
        <>
          <p>Check your connection and reload. If that does not help, try a newer browser.</p>
          <p class="hint">{causeOf(error)}</p>
        </>
      ) : (
        <p>It needs WebAssembly, which this browser lacks or has turned off.</p>
      )}
      <p>Your puzzle is safe in this page’s address.</p>
      <Button label="Reload" look="primary" onClick={() => location.reload()} />
    </main>
  );
}
