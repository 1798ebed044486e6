import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../Button";
import "./Sheet.css";

interface Props {
  title: string;
  onClose(): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** A modal view: the whole screen on a phone, a card elsewhere. */
export function Sheet({ title, onClose, onKeyDown, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      class="entry-sheet card"
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onKeyDown={onKeyDown}
    >
      <div class="entry-title">
        <h2 id={id}>{title}</h2>
        <Button label="Close" icon="close" look="quiet" iconOnly="always" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
