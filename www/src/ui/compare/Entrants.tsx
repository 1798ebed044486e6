import { say, t } from "../../messages";
import {
  HEURISTIC_NAMES,
  heuristicsIn,
  METHOD_NAMES,
  type Repertoire,
} from "../../model/compare/methods";
import { type Entrant, fieldFor } from "../../model/compare/setup";

interface Props {
  repertoire: Repertoire;
  ids: readonly string[];
  onChange(ids: string[]): void;
}

/** A box for each way to race: the plain methods, each method with each heuristic, and each weight. */
export function Entrants({ repertoire, ids, onChange }: Props) {
  const field = fieldFor(repertoire);
  const guided = repertoire.methods.filter(({ heuristics }) => heuristics.length > 0);
  const weighted = field.filter(({ weight }) => weight);
  const box = ({ id, name }: Entrant, text?: string) => (
    <label key={id} class="entrant">
      <input
        type="checkbox"
        aria-label={say(name)}
        checked={ids.includes(id)}
        // A race needs someone in it.
        disabled={ids.length === 1 && ids[0] === id}
        onChange={() => onChange(ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id])}
      />
      {text}
    </label>
  );
  return (
    <div class="entrants">
      <div class="entrants-plain">
        {field.filter(({ heuristic }) => !heuristic).map((one) => box(one, say(one.name)))}
      </div>
      {guided.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{t("Heuristic")}</th>
              {guided.map(({ method }) => (
                <th key={method} scope="col">
                  {say(METHOD_NAMES[method])}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {heuristicsIn(repertoire).map((heuristic) => (
              <tr key={heuristic}>
                <th scope="row">{say(HEURISTIC_NAMES[heuristic])}</th>
                {guided.map(({ method }) => {
                  const entrant = field.find(({ id }) => id === `${method}.${heuristic}`);
                  return <td key={method}>{entrant && box(entrant)}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {weighted[0]?.heuristic && (
        <div class="entrants-weighted">
          <span>
            {t("Weighted A*")}
            <small>{say(HEURISTIC_NAMES[weighted[0].heuristic])}</small>
          </span>
          {weighted.map((one) => box(one, t("{weight, number}×", { weight: one.weight ?? 1 })))}
        </div>
      )}
    </div>
  );
}
