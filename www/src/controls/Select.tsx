import { useId } from "preact/hooks";
import { Icon } from "./Icon";
import "./Select.css";

interface Props<T> {
  label: string;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  choices: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange(value: T): void;
}

/** A labelled native select whose values keep their type. */
export function Select<T extends string | number>(props: Props<T>) {
  const { label, bare, choices, value, onChange } = props;
  const id = useId();
  return (
    <div class="select">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        title={bare ? label : undefined}
        value={value}
        onChange={({ currentTarget }) => {
          const chosen = choices[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}
