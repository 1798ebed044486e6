/**
 * Where each sticker is drawn: on the flat net, 3 faces by 4, and in space.
 *
 *       U            y
 *     L F R B        |__ x      The cube is three units wide, and its centre is the origin.
 *       D           /
 *                  z
 */

import { type Face, placeOf, type Size, stickersOf, stickersOn } from "../../model/faces";
import type { Step } from "../keys";

/** The row and column of each face on the net, counted in faces. */
export const NET: Record<Face, readonly [row: number, col: number]> = {
  U: [0, 1],
  L: [1, 0],
  F: [1, 1],
  R: [1, 2],
  B: [1, 3],
  D: [2, 1],
};

function onNet(sticker: number, size: Size): { row: number; col: number } {
  const { face, row, col } = placeOf(sticker, size);
  return { row: size * NET[face][0] + row, col: size * NET[face][1] + col };
}

/** The sticker one step away on the net, if there is one. */
export function besideOnNet(sticker: number, step: Step, size: Size = 3): number | undefined {
  const from = onNet(sticker, size);
  return stickersOf(size).find((other) => {
    const { row, col } = onNet(other, size);
    return row === from.row + step.rows && col === from.col + step.cols;
  });
}

export type Vector = readonly [x: number, y: number, z: number];

/** For each face: the way out of it, along its rows, and down its columns. */
// biome-ignore format: a table
export const FRAMES: Record<Face, { out: Vector; right: Vector; down: Vector }> = {
  U: { out: [ 0,  1,  0], right: [ 1, 0,  0], down: [0,  0,  1] },
  R: { out: [ 1,  0,  0], right: [ 0, 0, -1], down: [0, -1,  0] },
  F: { out: [ 0,  0,  1], right: [ 1, 0,  0], down: [0, -1,  0] },
  D: { out: [ 0, -1,  0], right: [ 1, 0,  0], down: [0,  0, -1] },
  L: { out: [-1,  0,  0], right: [ 0, 0,  1], down: [0, -1,  0] },
  B: { out: [ 0,  0, -1], right: [-1, 0,  0], down: [0, -1,  0] },
};

/** The centre of the cubie that carries `sticker`. */
export function cubieOf(sticker: number, size: Size = 3): Vector {
  const { face, row, col } = placeOf(sticker, size);
  const middle = (size - 1) / 2;
  const { out, right, down } = FRAMES[face];
  const along = (axis: 0 | 1 | 2) =>
    (3 / size) * (middle * out[axis] + (col - middle) * right[axis] + (row - middle) * down[axis]);
  return [along(0), along(1), along(2)];
}

/** The stickers of `border` that share a cubie with those of `face`, in the order of those. */
export function touching(face: Face, border: Face, size: Size): number[] {
  const cubie = (sticker: number) => cubieOf(sticker, size).join();
  return stickersOn(face, size).flatMap((own) =>
    stickersOn(border, size).filter((other) => cubie(other) === cubie(own)),
  );
}

/** Which way the slice behind `followed` crosses `face` on the net, when it turns clockwise: radians from rightwards, towards down. */
export function sliceHeading(followed: Face, face: Face): number | undefined {
  const axis = FRAMES[followed].out;
  const along = ([x, y, z]: Vector) => x * axis[0] + y * axis[1] + z * axis[2];
  const { out, right, down } = FRAMES[face];
  // It goes at a right angle to its axis.
  return along(out) === 0 ? Math.atan2(-along(right), along(down)) : undefined;
}
