import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { useModel } from "./context";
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

/** The way back to an entry that a link or a pasted puzzle has set aside. */
export function WayBack() {
  const { unfinished } = useModel();
  const kind = unfinished.aside.value;
  if (!kind) return null;
  return (
    <Notice text={`The ${kind} that you were entering is kept.`}>
      <Button label="Go back to it" onClick={() => unfinished.resume()} />
      <Button
        label="Discard it"
        icon="close"
        look="quiet"
        iconOnly="always"
        onClick={() => unfinished.discard()}
      />
    </Notice>
  );
}
