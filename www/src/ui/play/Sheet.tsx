import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "../Announcer";
import { Button } from "../Button";
import "./Sheet.css";

interface Props {
  title: string;
  onClose(): void;
  /** A `.sheet-puzzle` and a `.sheet-panel`. */
  children: ComponentChildren;
}

/** A dialog that fills the screen, so that a puzzle and its controls are always in view together. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, []);

  return (
    <dialog class="play-sheet" ref={dialog} aria-label={title} onClose={onClose}>
      <div class="play-sheet-title">
        <h2>{title}</h2>
        <Button
          label="Close"
          icon="close"
          look="quiet"
          iconOnly="always"
          onClick={() => dialog.current?.close()}
        />
      </div>
      {children}
      {/* The page's own is inert behind a dialog. */}
      <Announcer />
    </dialog>
  );
}

/** For a view that replaces another in a sheet: its `data-first` control takes the focus. */
export function useFirstFocus() {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>("[data-first]")?.focus(), []);
  return panel;
}
