import type { Method } from "../../engine/messages";
import { type Phrase, phrase, say, t } from "../../messages";
import { HEURISTIC_NAMES, METHOD_NAMES, type Repertoire } from "../../model/compare/methods";
import { type Entrant, fieldFor } from "../../model/compare/setup";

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
  greedy: phrase("Always expands the node with the least h. It is quick, but its answer is long."),
};

interface Props {
  repertoire: Repertoire;
  ids: readonly string[];
  onChange(ids: string[]): void;
}

/** Every method with its line of explanation, and a box for each way to race it. */
export function Entrants({ repertoire, ids, onChange }: Props) {
  const box = ({ id, name, heuristic }: Entrant) => (
    <label key={id} class={heuristic ? "entrant" : "entrant is-method"}>
      <input
        type="checkbox"
        aria-label={say(name)}
        checked={ids.includes(id)}
        // A race needs someone in it.
        disabled={ids.length === 1 && ids[0] === id}
        onChange={() => onChange(ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id])}
      />
      {say(heuristic ? HEURISTIC_NAMES[heuristic] : name)}
    </label>
  );
  return (
    <ul class="entrants" aria-label={t("Algorithms")}>
      {repertoire.methods.map(({ method, heuristics }) => {
        const boxes = fieldFor(repertoire)
          .filter((entrant) => entrant.method === method)
          .map(box);
        const hasHeuristics = heuristics.length > 0;
        return (
          <li key={method} class={hasHeuristics ? "has-heuristics" : undefined}>
            {hasHeuristics ? <strong>{say(METHOD_NAMES[method])}</strong> : boxes}
            <p class="hint">{say(EXPLANATIONS[method])}</p>
            {hasHeuristics && <div>{boxes}</div>}
          </li>
        );
      })}
    </ul>
  );
}
