// Loads the solver's module. This thread gets an instance of its own, because it must never wait on a worker's lock.
import * as bindings from "./generated/solver.js";
import { createMemory } from "./memory";
import { fetchModule } from "./wasm";

/** This instance only keeps the books of each search. */
const OWN_MEMORY_BYTES = 128e6;

/** Remembers a success, but lets the next call try again after a failure. */
function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

export const compile = once(() =>
  fetchModule(new URL("./generated/solver_bg.wasm", import.meta.url)),
);

export const instantiate = once(async () => {
  await bindings.default({
    module_or_path: await compile(),
    memory: createMemory(OWN_MEMORY_BYTES),
  });
  return bindings;
});
