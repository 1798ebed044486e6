import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import { Meter } from "../../controls/Meter";
import { estimate, TABLE_VERBS } from "../../model/words";
import "./TablesPanel.css";

/** The tier that is on its way, if any, and whatever went otherwise than asked. */
export function Progress({ onCancel }: { onCancel(): void }) {
  const { tables } = useModel();
  const [getting, remarks] = [tables.getting.value, tables.remarks.value];
  const { activity, secondsLeft } = getting ?? {};
  const names = (getting && tables.rung(getting.tier)?.tables) ?? [];
  const place = activity ? names.indexOf(activity.table) + 1 : 0;
  const step = place > 0 && names.length > 1 ? `table ${place} of ${names.length}` : "a table";
  return (
    <>
      {getting && (
        <div class="tables-progress">
          <div>
            <p class="hint">
              {activity
                ? `${TABLE_VERBS[activity.kind]} ${step}…`
                : `Setting up ${getting.tier} tables…`}
              {secondsLeft !== undefined &&
                ` ${estimate(secondsLeft).replaceAll(" ", "\u00a0")} left for this one`}
            </p>
            <Meter label={`The ${getting.tier} tables`} fraction={activity?.fraction} />
          </div>
          <Button
            label="Cancel"
            onClick={() => {
              tables.cancel();
              onCancel();
            }}
          />
        </div>
      )}
      {remarks.length > 0 && (
        <p class="hint is-error" role="alert">
          {remarks.join(" ")}
        </p>
      )}
    </>
  );
}
