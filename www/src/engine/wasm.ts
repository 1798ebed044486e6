// Loads the wasm module. This thread gets an instance of its own, because it must never wait on a worker's lock.
import * as bindings from "./generated/fewest.js";
import { createMemory } from "./memory";

export type Bindings = typeof bindings;

/** The rules and the bookkeeping of a search are small; the largest text that they read is 1 MB. */
const OWN_MEMORY_BYTES = 128e6;

let compiled: Promise<WebAssembly.Module> | undefined;
let instantiated: Promise<Bindings> | undefined;

export function compile(): Promise<WebAssembly.Module> {
  compiled ??= fetch(new URL("./generated/fewest_bg.wasm", import.meta.url)).then(async (response) => {
    if (!response.ok) throw new Error(`The solver could not be fetched (HTTP ${response.status}).`);
    return response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  });
  return compiled;
}

/** Supplies the module where it cannot be fetched, as in Node. */
export function useModule(module: WebAssembly.Module): void {
  compiled = Promise.resolve(module);
}

export function instantiate(): Promise<Bindings> {
  instantiated ??= compile().then(async (module) => {
    await bindings.default({ module_or_path: module, memory: createMemory(OWN_MEMORY_BYTES) });
    return bindings;
  });
  return instantiated;
}
