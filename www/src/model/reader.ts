/** The reader arrives after the first screen, and a text may come before it. */

import { signal } from "@preact/signals";
import { loadReader } from "../engine/rules";
import type { Editor } from "./editor";

export const hasReader = signal(false);

export async function fetchReader(): Promise<void> {
  await loadReader();
  hasReader.value = true;
}

/** The code of a view that calls the reader, once both have arrived. */
export async function withReader<Code>(code: Promise<Code>): Promise<Code> {
  const [loaded] = await Promise.all([code, fetchReader()]);
  return loaded;
}

/** A text that waits for the reader. It gives way to any later text or change of the puzzle. */
export class WaitingText {
  readonly state = signal<"waiting" | "failed" | undefined>(undefined);
  private steps?: { read(): void; next?(): void };

  constructor(editor: Editor) {
    editor.onChange(() => this.end());
  }

  /** Calls `read` as soon as there is a reader, which is usually at once. */
  hold(read: () => void): void {
    this.steps = { read };
    if (hasReader.peek()) this.take();
    else this.wait();
  }

  /** Calls `next` once no text is waiting, so that it is not about the puzzle before. */
  after(next: () => void): void {
    if (this.steps) {
      this.steps.next = next;
      this.wait();
    } else next();
  }

  private wait(): void {
    this.state.value = "waiting";
    fetchReader().then(
      () => this.take(),
      () => {
        if (this.steps) this.state.value = "failed";
      },
    );
  }

  private take(): void {
    const steps = this.steps;
    this.end();
    steps?.read();
    steps?.next?.();
  }

  private end(): void {
    this.steps = undefined;
    this.state.value = undefined;
  }
}
