import type { ComponentChildren } from "preact";
import "./Notice.css";

/** A sentence about the puzzle on the stage, and buttons that answer it. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="notice">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
