import "./Slider.css";

interface Props {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, onChange, ...range }: Props) {
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        {...range}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
