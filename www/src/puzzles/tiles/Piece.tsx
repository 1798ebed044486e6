import { useLayoutEffect, useRef } from "preact/hooks";
import type { Grid } from "./grid";
import { type Picture, pieceOf } from "./picture";

/** The cell `home` of a picture. */
export function Piece({ picture, grid, home }: { picture: Picture; grid: Grid; home: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, side } = pieceOf(picture, grid, home);
  const pixels = Math.ceil(side);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.clearRect(0, 0, pixels, pixels);
    pen?.drawImage(picture.image, left, top, side, side, 0, 0, pixels, pixels);
  }, [picture.image, left, top, side]);

  return <canvas ref={canvas} width={pixels} height={pixels} />;
}
