import { Button } from "../controls/Button";
import { say, t } from "../messages";
import { causeOf } from "../messages/causes";
import "./Failure.css";

/** Shown in place of the page when it cannot start. The puzzle is safe in the address. */
export function Failure({ error }: { error: unknown }) {
  return (
    <main class="splash failure">
      <h1>{t("Fewest could not start")}</h1>
      {"WebAssembly" in globalThis ? (
        <>
          <p>
            {t("Check your connection and reload. If that does not help, try a newer browser.")}
          </p>
          <p class="hint">{say(causeOf(error))}</p>
        </>
      ) : (
        <p>{t("It needs WebAssembly, which this browser lacks or has turned off.")}</p>
      )}
      <p>{t("Your puzzle is safe in this page’s address.")}</p>
      <Button label={t("Reload")} look="primary" onClick={() => location.reload()} />
    </main>
  );
}
