import type { ComponentChildren } from "preact";
import { shieldBeneath } from "./presses";
import "./Notice.css";

/** A sentence about the puzzle on the stage, and buttons that answer it. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="notice" onClickCapture={shieldBeneath}>
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
