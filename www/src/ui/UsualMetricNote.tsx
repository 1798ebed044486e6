import { useModel } from "../controls/context";

/** Says that `what` counts in the usual metric, while another is in sight. */
export function UsualMetricNote({ what }: { what: string }) {
  const { counting } = useModel();
  const usual = counting.usual.value;
  if (counting.isUsual.value && counting.senders.value === usual) return null;
  return (
    <p class="hint" data-testid="usual-metric">
      {what} count {usual.unit}s.
    </p>
  );
}
