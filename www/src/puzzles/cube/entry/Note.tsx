/** Advice or a fault, in a box of fixed size. A long fault scrolls, so it can take the keyboard's focus. */
export function Note({ text, isError }: { text: string; isError: boolean }) {
  return (
    <p
      class={isError ? "tour-note hint is-error" : "tour-note hint"}
      role="status"
      tabIndex={isError ? 0 : undefined}
    >
      {text}
    </p>
  );
}
