/** The square frame that the user lays over a face that was not found, or found wrongly. */

import type { Quad } from "../../../engine/messages";

/** Its centre as shares of the picture's width and height, its side as a share of the shorter, and its tilt. */
export interface Frame {
  x: number;
  y: number;
  side: number;
  degrees: number;
}

export interface Extent {
  width: number;
  height: number;
}

export const CENTRED: Frame = { x: 0.5, y: 0.5, side: 0.6, degrees: 0 };

const RADIANS = Math.PI / 180;

export function outlineOf({ x, y, side, degrees }: Frame, { width, height }: Extent): Quad {
  const reach = (side * Math.min(width, height)) / Math.SQRT2;
  const corner = (bearing: number): [number, number] => [
    x * width + reach * Math.cos((degrees + bearing) * RADIANS),
    y * height + reach * Math.sin((degrees + bearing) * RADIANS),
  ];
  return [corner(-135), corner(-45), corner(45), corner(135)];
}

/** The frame that is most like the outline. */
export function frameOn([a, b, c, d]: Quad, { width, height }: Extent): Frame {
  // One diagonal, and the other turned to lie along it.
  const [across, down] = [c[0] - a[0] + d[1] - b[1], c[1] - a[1] - d[0] + b[0]];
  return {
    x: (a[0] + b[0] + c[0] + d[0]) / 4 / width,
    y: (a[1] + b[1] + c[1] + d[1]) / 4 / height,
    side: Math.hypot(across, down) / Math.sqrt(8) / Math.min(width, height),
    degrees: ((Math.round(Math.atan2(down, across) / RADIANS) + 360) % 90) - 45,
  };
}

export function cssColour(rgb: readonly number[] | undefined): string | undefined {
  return rgb && `rgb(${rgb.join(" ")})`;
}
