import { useSignal } from "@preact/signals";
import { announce } from "../../controls/Announcer";
import { Button } from "../../controls/Button";
import { t } from "../../messages";

/** The link is shown here too: without a clipboard, `CopyButton` would open a sheet in this one's place. */
export function ReviewLink({ link }: { link: string }) {
  const last = useSignal<{ link: string; isCopied: boolean } | undefined>(undefined);
  const shown = last.value?.link === link ? last.value : undefined;

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      last.value = { link, isCopied: true };
      announce(t("Copied"));
    } catch {
      last.value = { link, isCopied: false };
    }
  }

  return (
    <>
      <Button
        label={shown?.isCopied ? t("Copied") : t("Copy a link to this review")}
        icon={shown?.isCopied ? "check" : "copy"}
        onClick={copy}
      />
      {shown && (
        <input
          class="input"
          data-testid="review-link"
          aria-label={t("Link to this review")}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
