import { signal } from "@preact/signals";

const latest = signal({ sentence: "", count: 0 });

/** Has screen readers say `sentence`. */
export function announce(sentence: string): void {
  latest.value = { sentence, count: latest.peek().count + 1 };
}

/** The live region for passing remarks. A new element each time, so that a repeat is said again. */
export function Announcer() {
  const { sentence, count } = latest.value;
  return (
    <div class="unseen" role="status" data-testid="announcer">
      <p key={count}>{sentence}</p>
    </div>
  );
}
