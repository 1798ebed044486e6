import { useModel } from "../../controls/context";
import { t } from "../../messages";
import { PracticeButton } from "./PlaySheets";

/** Leads the page while the puzzle has a par, in words that do not vouch for it. */
export function Challenge() {
  const { editor, counting } = useModel();
  const par = counting.par.value;
  if (par === undefined || !editor.solvable.value) return null;
  return (
    <section class="challenge" aria-label={t("Challenge")}>
      <p data-testid="link-note">
        {t("A challenge: the sender says that this can be solved in {moves}.", {
          moves: counting.count(par),
        })}
      </p>
      <PracticeButton label={t("Take the challenge")} look="primary" />
    </section>
  );
}
