import "./Segmented.css";

interface Props<T> {
  label: string;
  choices: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange(value: T): void;
}

/** One choice of a few, all in view. Buttons, not radios: the arrow keys belong to the puzzle. */
export function Segmented<T extends string>({ label, choices, value, onChange }: Props<T>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {choices.map(([choice, name]) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
