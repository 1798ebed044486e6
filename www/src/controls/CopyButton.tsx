import { useSignal } from "@preact/signals";
import { useEffect, useId } from "preact/hooks";
import { t } from "../messages";
import { announce } from "./Announcer";
import { Button } from "./Button";
import { onDemand } from "./onDemand";
import { useSheet } from "./useSheet";

const CopyByHand = onDemand(async () => (await import("./CopyByHand")).CopyByHand);

interface Props {
  label: string;
  /** A function puts off the making of a long text until it is wanted. */
  text: string | (() => string);
  look?: "primary" | "quiet";
  stacked?: boolean;
  "aria-label"?: string;
}

const CONFIRMATION_MS = 1800;

export function CopyButton({ label, text, ...button }: Props) {
  const isCopied = useSignal(false);
  /** The text that the clipboard would not take. */
  const refused = useSignal("");
  const byHand = useSheet(`copy ${useId()}`);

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
      announce(t("Copied"));
    } catch {
      // Plain http has no clipboard, and elsewhere it may be denied.
      refused.value = written;
      byHand.open();
    }
  }

  return (
    <>
      <Button
        {...button}
        label={isCopied.value ? t("Copied") : label}
        icon={isCopied.value ? "check" : "copy"}
        onClick={copy}
      />
      {byHand.isOpen && refused.value && <CopyByHand text={refused.value} onClose={byHand.close} />}
    </>
  );
}
