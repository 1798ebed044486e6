import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { announce } from "./Announcer";
import { Button } from "./Button";
import { onDemand } from "./onDemand";

const CopyByHand = onDemand(async () => (await import("./CopyByHand")).CopyByHand);

interface Props {
  label: string;
  /** A function puts off the making of a long text until it is wanted. */
  text: string | (() => string);
  look?: "primary" | "quiet";
  stacked?: boolean;
}

const CONFIRMATION_MS = 1800;

export function CopyButton({ label, text, ...button }: Props) {
  const isCopied = useSignal(false);
  /** The text that the clipboard would not take. */
  const refused = useSignal<string | undefined>(undefined);

  useEffect(() => {
    const timer = setTimeout(() => {
      isCopied.value = false;
    }, CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [isCopied.value]);

  async function copy() {
    const written = typeof text === "string" ? text : text();
    try {
      await navigator.clipboard.writeText(written);
      isCopied.value = true;
      announce("Copied");
    } catch {
      // Plain http has no clipboard, and elsewhere it may be denied.
      refused.value = written;
    }
  }

  return (
    <>
      <Button
        {...button}
        label={isCopied.value ? "Copied" : label}
        icon={isCopied.value ? "check" : "copy"}
        onClick={copy}
      />
      {refused.value !== undefined && (
        <CopyByHand
          text={refused.value}
          onClose={() => {
            refused.value = undefined;
          }}
        />
      )}
    </>
  );
}
