/** What can be done about the result. Each part is drawn, and fetched, only when it applies. */

import { useModel } from "../controls/context";
import { onDemand } from "../controls/onDemand";

const Choices = onDemand(async () => (await import("./remedies/Choices")).Choices);
const Remedies = onDemand(async () => (await import("./remedies/Remedies")).Remedies);
const Faster = onDemand(async () => (await import("./tables/Faster")).Faster);
const SolutionList = onDemand(async () => (await import("./solutions/SolutionList")).SolutionList);

export function NextSteps() {
  const { editor, solver, tables, report } = useModel();
  const [unread, fault] = [editor.unread.value, editor.fault.value];
  if (unread) return unread.fault.choices.length > 0 ? <Choices /> : null;
  const isUnproven = report.value.status === "unproven" || solver.search.value?.outlook;
  // A search waits for any tier that is being got, and has to show why.
  const isWaiting = solver.working.value && tables.getting.value;
  return (
    <>
      {fault && (fault.repairs.length > 0 || editor.nearest.value) && (
        <Remedies key={editor.link.value} />
      )}
      {(isUnproven || isWaiting) && <Faster />}
    </>
  );
}

export function Solutions() {
  return useModel().solver.search.value?.answer?.solutions?.[0]?.length ? <SolutionList /> : null;
}
