import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages";

/** The user's photo, from its pixels. */
export function PhotoCanvas({ pixels }: { pixels: ImageData }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = pixels;
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0), [pixels]);
  return (
    <canvas ref={canvas} width={width} height={height} role="img" aria-label={t("Your photo")} />
  );
}
