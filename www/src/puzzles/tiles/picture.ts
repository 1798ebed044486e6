/** A picture cut into tiles: each tile shows the part that lies in its cell of the goal. */

export interface Picture {
  image: HTMLCanvasElement;
  /** 1 shows as much of the image as the board's shape allows. */
  zoom: number;
  /** Where the crop lies, from 0 (left, top) to 1. */
  x: number;
  y: number;
  numbers: boolean;
}

/** The square of the image, in its pixels, that belongs in `cell`. */
export function pieceOf(
  { image, zoom, x, y }: Picture,
  { rows, cols }: { rows: number; cols: number },
  cell: number,
): { left: number; top: number; side: number } {
  const side = Math.min(image.width / cols, image.height / rows) / zoom;
  return {
    left: x * (image.width - cols * side) + (cell % cols) * side,
    top: y * (image.height - rows * side) + Math.floor(cell / cols) * side,
    side,
  };
}
