import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages";
import { Announcer } from "./Announcer";
import { Button } from "./Button";
import { shieldBeneath } from "./presses";
import "./Sheet.css";

interface Props {
  title: string;
  /** A form is a card, where there is room. A puzzle fills the screen, with its panel always in view. */
  holds?: "form" | "puzzle";
  /** Drawn beside the title. */
  aside?: ComponentChildren;
  onClose(): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** A modal view, open for as long as it is drawn. Its `data-first` control takes the focus. */
export function Sheet({ title, holds = "form", aside, onClose, onKeyDown, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    shieldBeneath();
    focusFirst(element);
    return () => {
      element?.close();
      shieldBeneath();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      class={holds === "form" ? "sheet is-form card" : "sheet is-puzzle"}
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      // Browsers may close it without a `cancel`. Once it has gone, another sheet may be open.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onKeyDown={onKeyDown}
    >
      <div class="sheet-title">
        <h2>{title}</h2>
        {aside}
        <Button label={t("Close")} icon="close" look="quiet" stacked onClick={onClose} />
      </div>
      {children}
      {/* The page's own is inert behind a dialog. */}
      <Announcer />
    </dialog>
  );
}

export function focusFirst(within: HTMLElement | null): void {
  within?.querySelector<HTMLElement>("[data-first]")?.focus();
}

/** For a panel that replaces another in a sheet. */
export function useFirstFocus() {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => focusFirst(panel.current), []);
  return panel;
}
