import { Icon } from "./Icon";
import "./Finish.css";

const COLOURS = ["red", "blue", "yellow", "green", "orange"];
const FLAKES = Array.from({ length: 30 }, (_, flake) => flake);

/** Marks the goal being reached, over the puzzle. Whoever draws it also says so in words. */
export function Finish({ label }: { label: string }) {
  return (
    <div class="finish" data-testid="finish" aria-hidden="true">
      {FLAKES.map((flake) => (
        <i
          key={flake}
          style={{
            "--heading": `${flake * 137.5}deg`,
            "--reach": 0.45 + 0.55 * Math.sqrt(flake / FLAKES.length),
            background: `var(--${COLOURS[flake % COLOURS.length]})`,
          }}
        />
      ))}
      <b>
        <Icon name="check" />
        {label}
      </b>
    </div>
  );
}
