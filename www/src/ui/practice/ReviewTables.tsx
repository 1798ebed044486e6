import { useSwitch } from "../../controls/useSwitch";
import type { Review, ReviewStep } from "../../engine/messages";
import { t } from "../../messages";
import { inFigures } from "../../model/practice/words";

type Row = Pick<ReviewStep, "cost" | "distance" | "lost"> & { name: string };

/** The moves lost in each line. */
export function Stages({ review }: { review: Review }) {
  const rows = review.stages.map((stage) => ({
    ...stage,
    name: stage.name ?? t("Line {line}", { line: stage.line }),
  }));
  return <Losses hook="stages" heading={t("review::Step")} rows={rows} />;
}

/** The plot as text. */
export function EveryMove({ review }: { review: Review }) {
  const table = useSwitch();
  const rows = review.steps.map((step) => ({ ...step, name: step.written }));
  return (
    <details
      class="every-move"
      onToggle={({ currentTarget }) => (currentTarget.open ? table.open() : table.close())}
    >
      <summary>{t("Every move, as a table")}</summary>
      {table.isOpen && <Losses hook="every-move" heading={t("review::Move")} rows={rows} />}
    </details>
  );
}

function Losses({ hook, heading, rows }: { hook: string; heading: string; rows: Row[] }) {
  return (
    <table class="losses" data-testid={hook}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">{t("review::Cost")}</th>
          <th scope="col">{t("Distance after")}</th>
          <th scope="col">{t("review::Lost")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cost, distance, lost }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>{cost}</td>
            <td>{inFigures(distance)}</td>
            <td class={lost?.lower ? "is-wasted" : ""}>{inFigures(lost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
