import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";
import "./Button.css";

interface Props extends Omit<ComponentProps<"button">, "class" | "children" | "disabled"> {
  /** The button's name, whether or not it is drawn. */
  label: string;
  icon?: IconName;
  look?: "plain" | "primary" | "quiet";
  /** When to draw the icon alone. Narrow means the nearest container: the stage or the page. */
  iconOnly?: "always" | "when-narrow";
  disabled?: boolean;
}

/** A disabled button keeps the keyboard's focus, so that using up Undo or Next does not lose it. */
export function Button({ label, icon, look, iconOnly, disabled, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`button is-${look ?? "plain"}`}
      data-icon-only={iconOnly}
      title={iconOnly && label}
      aria-label={iconOnly && label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {iconOnly !== "always" && <span>{label}</span>}
    </button>
  );
}
