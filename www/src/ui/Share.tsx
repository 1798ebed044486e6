import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { CopyButton } from "./CopyButton";
import { useModel } from "./context";
import "./Share.css";

/** The Share button and its bar, which takes a row of the header so as to cover nothing. */
export function Share() {
  const open = useSignal(false);
  const root = useRef<HTMLDivElement>(null);
  const selectLink = () => root.current?.querySelector("input")?.focus();

  useLayoutEffect(selectLink, [open.value]);

  return (
    <div class="share" ref={root}>
      <Button
        label="Share"
        icon="share"
        iconOnly="when-narrow"
        data-testid="share"
        aria-expanded={open.value}
        onClick={() => {
          open.value = true;
          selectLink();
        }}
      />
      {open.value && (
        <ShareBar
          onClose={() => {
            open.value = false;
            root.current?.querySelector("button")?.focus();
          }}
        />
      )}
    </div>
  );
}

function ShareBar({ onClose }: { onClose(): void }) {
  const link = new URL(useModel().editor.link.value, location.href).href;
  return (
    <div class="share-bar card">
      <label for="link">Link to this puzzle</label>
      <input
        id="link"
        class="input"
        data-testid="link"
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={({ key }) => key === "Escape" && onClose()}
      />
      <CopyButton label="Copy" text={link} look="primary" />
      <Button label="Close" icon="close" look="quiet" iconOnly="always" onClick={onClose} />
    </div>
  );
}
