// A web worker: answers each call from its pool. Every call returns, or yields, within a slice of time.

import { causeOf } from "./cause";
import initialise, * as bindings from "./generated/solver.js";
import { createMemory } from "./memory";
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

export type Calls = typeof calls;

export interface Call {
  id: number;
  name: keyof Calls;
  argument: unknown;
}

export type Reply = { id: number } & (
  | { value: unknown }
  | { fraction: number }
  | { error: string; isFatal: boolean }
);

const reply = (message: Reply) => self.postMessage(message);

self.onmessage = async ({ data: { id, name, argument } }: MessageEvent<Call>) => {
  try {
    reply({
      id,
      value: await calls[name](argument as never, (fraction) => reply({ id, fraction })),
    });
  } catch (error) {
    // After a trap, locks in the shared memory may still be held.
    const isFatal = error instanceof WebAssembly.RuntimeError;
    reply({ id, error: causeOf(error), isFatal });
  }
};

// Only `start`, the first call, holds anything that a browser may refuse to deliver.
self.onmessageerror = () =>
  reply({ id: 0, error: "This browser cannot share memory.", isFatal: false });
