// A web worker: answers each call from its pool. Every call returns, or yields, within a slice of time.

import initialise, * as bindings from "./generated/solver.js";
import { createMemory } from "./memory";
import { reply, serve } from "./serve";
import { cancelDownload, download, load, save } from "./transfer";

const STACK_BYTES = 1 << 20;

let worker: bindings.Worker;

const calls = {
  /** Given a size in place of a memory, the worker makes one of its own. */
  async start({
    module,
    memory,
  }: {
    module: WebAssembly.Module;
    memory: WebAssembly.Memory | number;
  }) {
    const shared = typeof memory === "number" ? createMemory(memory) : memory;
    await initialise({ module_or_path: module, memory: shared, thread_stack_size: STACK_BYTES });
    worker = new bindings.Worker();
  },
  ping: () => {},
  reserve: (bytes: number) => bindings.reserve(bytes),
  run: ({ draft, options, ...order }: { draft: unknown; options: unknown }): unknown =>
    worker.run(order, draft, options),
  sourceOf: (table: string) => bindings.sourceOf(table),
  beginBuild: ({ table, draft, options }: { table: string; draft?: unknown; options?: unknown }) =>
    bindings.beginBuild(table, draft, options),
  advanceBuild: ({ table, checksum }: { table: string; checksum?: string }) =>
    bindings.advanceBuild(table, checksum ? BigInt(`0x${checksum}`) : undefined),
  load,
  download,
  cancelDownload,
  save,
};

export type SolverCalls = typeof calls;

serve(calls);

// Only `start`, the first call, holds anything that a browser may refuse to deliver.
self.onmessageerror = () =>
  reply({ id: 0, error: "This browser cannot share memory.", isFatal: false });
