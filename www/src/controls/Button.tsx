import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";
import { isSecondPress } from "./presses";
import "./Button.css";

interface Props extends Omit<ComponentProps<"button">, "class" | "children" | "disabled"> {
  label: string;
  icon?: IconName;
  look?: "plain" | "primary" | "quiet";
  /** Draws the icon above a small label, to fit in a row of tools. */
  stacked?: boolean;
  /** Each press of a quick run counts, as for Undo. Otherwise a double press is one. */
  repeats?: boolean;
  disabled?: boolean;
}

/** A disabled button keeps the keyboard's focus, so that using up Undo or Next does not lose it. */
export function Button({ label, icon, look, stacked, repeats, disabled, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`button is-${look ?? "plain"}`}
      data-stacked={stacked || undefined}
      aria-disabled={disabled || undefined}
      onClick={(event) => {
        if (!disabled && (repeats || !isSecondPress(event))) onClick?.(event);
      }}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}
