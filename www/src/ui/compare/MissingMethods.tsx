import { useModel } from "../../controls/context";
import type { SearchOptions } from "../../engine";
import type { Draft } from "../../engine/messages";
import { t } from "../../messages";
import { methodsIn, type Repertoire } from "../../model/compare/methods";

interface Props {
  puzzle: Draft;
  repertoire: Repertoire;
  /** A race has the usual rules. */
  options?: SearchOptions;
}

/** Says why a choice of methods is shorter than usual, if it is. */
export function MissingMethods({ puzzle, repertoire, options = {} }: Props) {
  const { rules, counting } = useModel();
  const narrows = (asked: SearchOptions) =>
    methodsIn(repertoire, asked).length < repertoire.methods.length;
  const reason = rules.goalView(puzzle)
    ? t("Korf’s method and the textbook searches solve only the whole cube, not a partial goal.")
    : narrows({ metric: options.metric })
      ? t("The other methods count only {units}.", { units: counting.usual.value.units })
      : narrows(options) && t("The other methods need every move allowed, and no free U turns.");
  return reason ? (
    <p class="hint" data-testid="missing-methods">
      {reason}
    </p>
  ) : null;
}
