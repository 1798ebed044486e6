import { t } from "../messages";
import { Sheet } from "./Sheet";
import "./CopyByHand.css";

export function CopyByHand({ text, onClose }: { text: string; onClose(): void }) {
  return (
    // Escape would also close the bar that holds the button.
    <Sheet
      title={t("Could not copy")}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <p>
        {t("This browser does not let the page copy. The text is selected, so copy it yourself.")}
      </p>
      <textarea
        class="input copy-by-hand"
        aria-label={t("The text to copy")}
        data-first
        readOnly
        rows={4}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Sheet>
  );
}
