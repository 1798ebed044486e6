import "./Bounds.css";

/** More notches than this would run together. */
const MOST_NOTCHES = 40;

/** The two bounds meeting: a notch for each length below the best, filled once it is ruled out. */
export function Bounds({ lower, upper }: { lower: number; upper: number }) {
  return (
    // The sentence above says the same in words.
    <div
      class="bounds"
      aria-hidden="true"
      style={{ "--notches": upper <= MOST_NOTCHES ? upper : 1, "--ruled-out": lower / upper }}
    />
  );
}
