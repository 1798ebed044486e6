import { t } from "../../messages";
import { logScale } from "../../model/compare/figures";

interface Bar {
  label: string;
  value: number | undefined;
  /** The search had not finished, so its whole figure is at least this. */
  isCut?: boolean;
}

interface Props {
  bars: readonly Bar[];
  write(value: number): string;
}

/** Bars on a log scale. It is a list of labels and figures too, which is what screen readers get. */
export function LogChart({ bars, write }: Props) {
  const { ticks, place } = logScale(bars.map(({ value }) => value ?? 0));
  const percent = (value: number) => `${100 * place(value)}%`;
  return (
    <div class="log-chart">
      <ul>
        {bars.map(({ label, value, isCut }) => (
          <li key={label}>
            <span>{label}</span>
            <svg aria-hidden="true">
              {ticks.map((tick) => (
                <line key={tick} x1={percent(tick)} x2={percent(tick)} y2="100%" />
              ))}
              <rect
                class={isCut ? "is-cut" : undefined}
                y="20%"
                height="60%"
                width={percent(value ?? 0)}
                rx="3"
              />
            </svg>
            <span>{value === undefined ? "–" : `${isCut ? "≥ " : ""}${write(value)}`}</span>
          </li>
        ))}
      </ul>
      <p class="hint">
        {t("From {least} to {most}; each line is ten times the last.", {
          least: write(ticks[0] ?? 1),
          most: write(ticks.at(-1) ?? 1),
        })}
      </p>
    </div>
  );
}
