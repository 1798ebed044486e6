/** What browsers and screen readers take from outside the page's body. */

import { effect } from "@preact/signals";
import { language, t } from "../messages";

/** `index.html` has the English, for whatever runs no script. */
export function keepHeadInLanguage(): void {
  effect(() => {
    document.documentElement.lang = language.value.tag;
    document.title = t("Fewest: the shortest solution to a cube or tile puzzle");
    const description = t(
      "Solve a Rubik's Cube or a sliding-tile puzzle in the fewest moves, with proof. Everything runs on your device.",
    );
    document.querySelector("meta[name=description]")?.setAttribute("content", description);
  });
}
