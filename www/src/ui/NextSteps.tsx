/** What can be done about the result. Each part is drawn, and fetched, only when it applies. */

import { useModel } from "../controls/context";
import { onDemand } from "../controls/onDemand";
import { OutOfReach } from "./rules/TurnRules";

const WayMet = onDemand(async () => (await import("./rules/WayMet")).WayMet);
const Choices = onDemand(async () => (await import("./remedies/Choices")).Choices);
const Remedies = onDemand(async () => (await import("./remedies/Remedies")).Remedies);
const Faster = onDemand(async () => (await import("./tables/Faster")).Faster);
const SolutionList = onDemand(async () => (await import("./solutions/SolutionList")).SolutionList);

/** The ways on from a text or a puzzle that cannot be solved as it stands. */
export function Corrections() {
  const { editor, solver } = useModel();
  const [unread, fault] = [editor.unread.value, editor.fault.value];
  if (unread) return unread.fault.choices.length > 0 ? <Choices /> : null;
  if (editor.isVerdictHeld.value) return null;
  if (solver.isOutOfReach.value) return <OutOfReach />;
  const hasRemedy = fault && (fault.repairs.length > 0 || editor.nearest.value);
  return hasRemedy ? <Remedies key={editor.link.value} /> : null;
}

export function NextSteps() {
  const { editor, solver, tables, report } = useModel();
  const search = solver.search.value;
  const isUnproven = report.value.status === "unproven" || search?.outlook;
  // A search waits for any tier that is being got, and has to show why.
  const isWaiting = search?.working && tables.getting.value;
  return (
    <>
      {editor.partialGoal.value?.stage && <WayMet />}
      {search?.answer?.solutions?.some((moves) => moves.length > 0) && <SolutionList />}
      {(isUnproven || isWaiting) && <Faster />}
    </>
  );
}
