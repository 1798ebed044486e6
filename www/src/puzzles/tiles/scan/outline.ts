/** Geometry for drawing a grid over a photo, and for dragging its corners. */

import type { Quad } from "../../../engine/messages";

export type Corner = Quad[number];

/** The whole of a picture. */
export function edgeOf({ width, height }: { width: number; height: number }): Quad {
  return [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
}

/** With the next corner as the board's top left. */
export function turned([a, b, c, d]: Quad): Quad {
  return [b, c, d, a];
}

/** Whether a rectangle can look like this from the front. */
export function isConvex(quad: Quad): boolean {
  const turns = [quad, turned(quad), turned(turned(quad)), turned(turned(turned(quad)))];
  return turns.every(([a, b, c]) => cross(minus(b, a), minus(c, b)) > 0);
}

/** Where the point that is these shares across and down the rectangle is seen. */
export function seenAt([a, b, c, d]: Quad, across: number, down: number): Corner {
  const [skew, right, bottom] = [minus(minus(a, b), minus(d, c)), minus(b, c), minus(d, c)];
  const g = cross(skew, bottom) / cross(right, bottom);
  const h = cross(right, skew) / cross(right, bottom);
  const along = (axis: 0 | 1) =>
    ((b[axis] * (1 + g) - a[axis]) * across + (d[axis] * (1 + h) - a[axis]) * down + a[axis]) /
    (g * across + h * down + 1);
  return [along(0), along(1)];
}

function minus(p: Corner, q: Corner): Corner {
  return [p[0] - q[0], p[1] - q[1]];
}

function cross(p: Corner, q: Corner): number {
  return p[0] * q[1] - p[1] * q[0];
}
