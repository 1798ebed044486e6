import type { CSSProperties } from "preact";
import { ARROW_PATHS, ARROW_STROKES, type ArrowShape } from "./arrows";

/** Drawn over a puzzle. The same move is always given in words too. */
export function Arrow({ shape, style }: { shape: ArrowShape; style?: CSSProperties }) {
  return (
    <svg
      class="arrow"
      data-testid="arrow"
      viewBox="0 0 100 100"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
      style={style}
    >
      {ARROW_STROKES.map(({ colour, width }) => (
        <path key={colour} d={ARROW_PATHS[shape]} stroke={colour} stroke-width={width} />
      ))}
    </svg>
  );
}
