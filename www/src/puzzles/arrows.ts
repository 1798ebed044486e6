/** Arrows as paths to be stroked in a 100 × 100 box, shared by the SVG and the 3D views. */

export const ARROW_PATHS = {
  /** Points right. */
  straight: "M14 50H85M73 39 86 50 73 61",
  /** Clockwise, from the top to the right. */
  quarter: "M33 21A33 33 0 0 1 83 53M72 43 83 55 93 42",
  /** Clockwise, from the left to the right. */
  half: "M17 55A33 33 0 1 1 83 53M72 43 83 55 93 42",
};

export type ArrowShape = keyof typeof ARROW_PATHS;

/** A dark stroke under a light one shows on every colour. */
export const ARROW_STROKES = [
  { colour: "#16161c", width: 11 },
  { colour: "#ffffff", width: 5.5 },
];
