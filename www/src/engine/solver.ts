// Loads the solver's module. This thread gets an instance of its own, because it must never wait on a worker's lock.
import * as bindings from "./generated/solver.js";
import { createMemory } from "./memory";
import { once } from "./once";
import { fetchModule } from "./wasm";

/** This instance only keeps the books of each search. */
const OWN_MEMORY_BYTES = 128e6;

/** The smallest module with a vector in it: one type, of a function that returns a `v128`. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

export const compile = once(async () => {
  if (!WebAssembly.validate(SIMD_PROBE)) {
    throw new Error(
      "This browser lacks WebAssembly SIMD, which the solver needs. Open this page’s address in a current Chrome, Firefox or Safari.",
    );
  }
  try {
    return await fetchModule(new URL("./generated/solver_bg.wasm", import.meta.url));
  } catch (cause) {
    const reason =
      cause instanceof WebAssembly.CompileError
        ? "it is damaged, or too new for this browser"
        : (cause as Error).message;
    throw new Error(
      `The solver could not be loaded (${reason}). Check your connection and try again, or reload.`,
      { cause },
    );
  }
});

export const instantiate = once(async () => {
  const module = await compile();
  try {
    await bindings.default({ module_or_path: module, memory: createMemory(OWN_MEMORY_BYTES) });
  } catch (cause) {
    const { message } = cause as Error;
    throw new Error(
      cause instanceof RangeError
        ? `The solver could not start (${message}). Close other tabs or programs, then try again.`
        : `The solver could not start (${message}). Try a newer browser.`,
      { cause },
    );
  }
  return bindings;
});
