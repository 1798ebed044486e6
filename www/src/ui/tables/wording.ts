/** What is said of tables in more than one place. */

import { sentences, t } from "../../messages";
import type { Underway } from "../../model/tables/countdown";
import { keeping } from "../../model/tables/keeping";
import { estimate } from "../../model/words";

/** `names` are all the tables of the set. */
export function underwayInWords({ activity, secondsLeft }: Underway, names: readonly string[]) {
  const [kind, place, count] = [activity.kind, names.indexOf(activity.table) + 1, names.length];
  return sentences(
    place > 0 && count > 1
      ? t(
          "{kind, select, loading {Loading table {place} of {count}…} downloading {Downloading table {place} of {count}…} other {Building table {place} of {count}…}}",
          { kind, place, count },
        )
      : t(
          "{kind, select, loading {Loading a table…} downloading {Downloading a table…} other {Building a table…}}",
          { kind },
        ),
    secondsLeft !== undefined &&
      t("{estimate} left for this one", {
        estimate: estimate(secondsLeft).replaceAll(" ", "\u00a0"),
      }),
  );
}

/** Of tables that are stored, or are about to be. */
export function keepingInWords(): string {
  return keeping.value === "promised"
    ? t("The browser has agreed to keep them until you delete them.")
    : t("The browser may delete them, if it needs the space or they go unused.");
}
