import { useEffect } from "preact/hooks";
import { useModel } from "../../controls/context";
import { Races } from "../../model/compare/races";

/** Outlives the view, and is not in the model so that the first screen does without its code. */
let races: Races | undefined;

/** The page's races. One runs only while its puzzle is on show in the view that calls this. */
export function useRaces(): Races {
  const { rules, records, editor, solver } = useModel();
  races ??= new Races(rules, records);
  const isSolving = solver.working.value;
  useEffect(() => () => races?.stop(), [rules.toLink(editor.puzzle.value)]);
  // Another search beside it would spoil the times.
  useEffect(() => void (isSolving && races?.stop()), [isSolving]);
  return races;
}
