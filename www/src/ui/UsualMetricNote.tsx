import { useModel } from "../controls/context";
import type { Said } from "../messages";

/** Says what counts in the usual metric, while another is in sight. */
export function UsualMetricNote({ say }: { say(units: Said): string }) {
  const { counting, claims } = useModel();
  const usual = counting.usual.value;
  if (counting.isUsual.value && counting.measureOf(claims.given.value?.metric) === usual)
    return null;
  return (
    <p class="hint" data-testid="usual-metric">
      {say(usual.units)}
    </p>
  );
}
