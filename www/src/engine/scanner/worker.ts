// The scanner's web worker: the calls of `src/wasm/scanner`, with their types.

import initialise, * as wasm from "../generated/scanner.js";
import type { BoardScan, Fault, Hints, Quad } from "../messages";
import { serve } from "../serve";

const calls = {
  async start(module: WebAssembly.Module) {
    await initialise({ module_or_path: module });
  },
  ping: () => {},

  /** What lies inside the outline, seen straight on. */
  flatten(asked: { picture: ImageData; outline: Quad; width: number; height: number }): ImageData {
    const { picture, outline, width, height } = asked;
    const bytes = wasm.flatten(picture, outline, width, height);
    return new ImageData(bytes as ImageDataArray, width, height);
  },

  cubeLikelihood: ({ picture, layers }: { picture: ImageData; layers: number }) =>
    wasm.cube_likelihood(picture, layers),

  scanBoard: (asked: {
    picture: ImageData;
    finished?: ImageData;
    hints: Hints;
  }): { scan?: BoardScan; fault?: Fault } =>
    wasm.scan_board(asked.picture, asked.finished, asked.hints),
};

export type ScannerCalls = typeof calls;

serve(calls);
