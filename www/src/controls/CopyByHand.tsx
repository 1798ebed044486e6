import { Sheet } from "./Sheet";
import "./CopyByHand.css";

export function CopyByHand({ text, onClose }: { text: string; onClose(): void }) {
  return (
    // Escape would also close the bar that holds the button.
    <Sheet title="Could not copy" onClose={onClose} onKeyDown={(event) => event.stopPropagation()}>
      <p>This browser does not let the page copy. The text is selected, so copy it yourself.</p>
      <textarea
        class="input copy-by-hand"
        aria-label="The text to copy"
        data-first
        readOnly
        rows={4}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Sheet>
  );
}
