// The scanner's web worker: the calls of `src/wasm/scanner`, with their types.

import initialise, * as wasm from "../generated/scanner.js";
import type { BoardScan, FaceInView, Fault, Hints, Quad, ScanProgress } from "../messages";
import { serve } from "../serve";

/** A cube's scan so far, which only Rust reads. A scan begins with none. */
export type CubeSession = { readonly faces: unknown };

interface OfCube {
  session?: CubeSession;
  layers: number;
}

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

  /** The colours in a frame. */
  readFrame: (asked: { picture: ImageData; layers: number; outline: Quad }): number[][] =>
    wasm.cube_frame(asked.picture, asked.layers, asked.outline),

  /** Takes the faces that have held still. Any retake replaces the `doubted` one. */
  watchCube: (
    asked: OfCube & { picture: ImageData; doubted?: number },
  ): { session: CubeSession; in_view: FaceInView[]; has_changed: boolean } =>
    wasm.cube_watch(asked.session, asked.picture, asked.layers, asked.doubted),

  /** Takes what is in the outline, or without one, every face that is found. */
  takeFaces: (
    asked: OfCube & { picture: ImageData; outline?: Quad; photo?: number },
  ): { session: CubeSession; found: number; is_new: boolean } =>
    wasm.cube_take(asked.session, asked.picture, asked.layers, asked.outline, asked.photo),

  forgetFace: (asked: { session?: CubeSession; face: number }): CubeSession =>
    wasm.cube_forget(asked.session, asked.face),

  answerOfCube: (asked: { session?: CubeSession; option: string }): CubeSession =>
    wasm.cube_answer(asked.session, asked.option),

  cubeProgress: (asked: OfCube & { colours: readonly string[] }): ScanProgress =>
    wasm.cube_progress(asked.session, asked.layers, asked.colours),

  boardSize: (picture: ImageData): [rows: number, cols: number] | null => wasm.board_size(picture),

  scanBoard: (asked: {
    picture: ImageData;
    finished?: ImageData;
    hints: Hints;
  }): { scan?: BoardScan; fault?: Fault } =>
    wasm.scan_board(asked.picture, asked.finished, asked.hints),
};

export type ScannerCalls = typeof calls;

serve(calls);
