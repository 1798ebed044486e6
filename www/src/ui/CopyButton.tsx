import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { announce } from "./Announcer";
import { Button } from "./Button";

interface Props {
  label: string;
  /** A function puts off the making of a long text until it is wanted. */
  text: string | (() => string);
  look?: "primary" | "quiet";
  iconOnly?: "always";
}

const CONFIRMATION_MS = 1800;

export function CopyButton({ label, text, ...button }: Props) {
  const outcome = useSignal<"Copied" | "Could not copy" | undefined>(undefined);

  useEffect(() => {
    const timer = setTimeout(() => {
      outcome.value = undefined;
    }, CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome.value]);

  return (
    <Button
      {...button}
      label={outcome.value ?? label}
      icon={outcome.value === "Copied" ? "check" : outcome.value ? "alert" : "copy"}
      onClick={async ({ currentTarget }) => {
        outcome.value = (await copy(typeof text === "string" ? text : text(), currentTarget))
          ? "Copied"
          : "Could not copy";
        announce(outcome.value);
      }}
    />
  );
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard API, but can still copy a selection.
    const box = Object.assign(document.createElement("textarea"), { value: text });
    box.className = "unseen";
    button.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus();
    return copied;
  }
}
