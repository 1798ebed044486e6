import type { Method } from "../../engine/messages";
import { type Phrase, phrase, say, t } from "../../messages";
import { METHOD_NAMES, type Repertoire } from "../../model/compare/methods";

const EXPLANATIONS: Record<Method, Phrase> = {
  auto: phrase(
    "What Solve does: a quick answer, shortened while a tuned IDA* rules out shorter ones.",
  ),
  quick: phrase(
    "Finds shorter and shorter answers until it runs out of ways or time, with no search for a proof.",
  ),
  korf: phrase(
    "IDA* on the largest of three table values: the corners, and two sets of six edges.",
  ),
  bfs: phrase("Visits every position one move away, then two, and so on, and remembers them all."),
  bidirectional: phrase(
    "Searches breadth-first from the start and from the goal until the two meet.",
  ),
  dfs: phrase("Follows one line as far as it goes before backing up. Its answer can be very long."),
  iddfs: phrase(
    "Searches depth-first to a limit that rises by one each time, in almost no memory.",
  ),
  astar: phrase(
    "Always expands the node with the least f = g + h: moves made plus moves estimated.",
  ),
  ida: phrase(
    "Searches depth-first, cuts off where f = g + h passes a bound, then raises the bound.",
  ),
  greedy: phrase("Always expands the node with the least h. Its answer is seldom the shortest."),
};

/** As in SetUp.css: there is room for a third column. */
const WIDE = "(width >= 1100px)";

export function Explanations({ repertoire: { methods } }: { repertoire: Repertoire }) {
  return (
    <details class="explanations" open={matchMedia(WIDE).matches}>
      <summary>{t("How each one works")}</summary>
      {methods.map(({ method }) => (
        <p key={method} class="hint">
          <strong>{say(METHOD_NAMES[method])}</strong> {say(EXPLANATIONS[method])}
        </p>
      ))}
      {methods.some(({ method }) => method === "astar") && (
        <p class="hint">
          <strong>{t("Weighted A*")}</strong>{" "}
          {t(
            "Goes by g + W × h. It searches less, and its answer is at most W times the shortest.",
          )}
        </p>
      )}
    </details>
  );
}
