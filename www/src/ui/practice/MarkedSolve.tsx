import type { Review, Verdict, WrittenLine, WrittenMove } from "../../engine/messages";
import { t } from "../../messages";
import { verdictInWords } from "../../model/practice/words";

/** Marks as well as colours, for eyes that do not tell the colours apart. The gravest comes first. */
const MARKS: [Verdict, string][] = [
  ["outside", "!"],
  ["wasted", "✕"],
  ["unknown", "?"],
  ["best", ""],
  ["free", ""],
];

interface Props {
  lines: readonly WrittenLine[];
  review: Review;
  /** How many steps lead to the position on show, if one has been picked. */
  made?: number;
  onPick(made: number): void;
}

/** The solve as it was written. The plot has the keyboard, so that a long solve is not a long run of tab stops. */
export function MarkedSolve({ lines, review, made = 0, onPick }: Props) {
  function move({ before, text, after, steps }: WrittenMove, index: number) {
    const has = (wanted: Verdict) => steps.some((step) => review.steps[step]?.verdict === wanted);
    const [verdict, mark] = MARKS.find(([wanted]) => has(wanted)) ?? ["unknown", "?"];
    const place = steps.indexOf(made - 1);
    return (
      <li key={index} data-verdict={verdict}>
        {before}
        <button
          type="button"
          tabIndex={-1}
          aria-current={place >= 0 ? "step" : undefined}
          // A move that is repeated shows each of its times in turn.
          onClick={() => onPick((steps[(place + 1) % steps.length] ?? 0) + 1)}
        >
          {text}
          <small aria-hidden="true">{mark}</small>
          <span class="unseen">, {verdictInWords({ verdict })}</span>
        </button>
        {after.startsWith("@") ? <small>{after}</small> : after}
      </li>
    );
  }

  return (
    <fieldset class="verdicts" aria-label={t("Your moves")} data-testid="verdicts">
      {lines.map(({ moves, rest }, number) => (
        <div key={number}>
          {moves.length > 0 && <ol>{moves.map(move)}</ol>}
          {rest && <code>{rest}</code>}
        </div>
      ))}
    </fieldset>
  );
}
