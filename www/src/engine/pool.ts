// Workers over one memory, which holds one copy of each table.
import { createMemory } from "./memory";
import { Remote, WorkerLost } from "./remote";
import { Scheduler } from "./scheduler";
import { compile } from "./solver";

export class MemoryRefused extends Error {
  constructor(readonly bytes: number) {
    super(`this device would not give ${Math.ceil(bytes / 1e6)} MB of memory`);
  }
}

/** Room for the module's own stack and data, below the heap. */
const STATIC_BYTES = 5e6;
/** One Rust allocation must stay under 2 GiB. */
const MOST_RESERVED_BYTES = 2e9;

export class Pool {
  /** Never empty once the pool is open. */
  readonly workers: Remote[] = [];
  /** The tables that are in the memory. */
  readonly shelf = new Set<string>();
  /** The latest request for each table, until it has been met or given up. */
  readonly deliveries = new Map<string, Promise<void>>();
  readonly scheduler = new Scheduler();
  #isClosed = false;

  /** Where memory cannot be shared, the pool has one worker, whatever `threads` is. */
  static async open(bytes: number, threads: number): Promise<Pool> {
    const module = await compile();
    const pool = new Pool();
    try {
      const memory = threads > 1 ? await pool.#startSharing(module, bytes) : undefined;
      if (!memory) await pool.#start(module, bytes + STATIC_BYTES);
      if (!(await pool.first.call("reserve", Math.min(bytes, MOST_RESERVED_BYTES))))
        throw new MemoryRefused(bytes);
      if (memory)
        await Promise.all(Array.from({ length: threads - 1 }, () => pool.#start(module, memory)));
      return pool;
    } catch (error) {
      pool.close();
      throw error instanceof WorkerLost ? error : new MemoryRefused(bytes);
    }
  }

  /** Only trying tells: WebKit can call a page isolated and still not share. */
  async #startSharing(
    module: WebAssembly.Module,
    bytes: number,
  ): Promise<WebAssembly.Memory | undefined> {
    const memory = createMemory(bytes + STATIC_BYTES);
    try {
      await this.#start(module, memory);
      return memory;
    } catch (error) {
      if (error instanceof WorkerLost) throw error;
      this.workers.pop()?.close(new WorkerLost("it cannot share memory"));
      return undefined;
    }
  }

  #start(module: WebAssembly.Module, memory: WebAssembly.Memory | number): Promise<void> {
    const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = new Remote(thread, (error) => this.close(error));
    this.workers.push(worker);
    return worker.call("start", { module, memory });
  }

  get first(): Remote {
    return this.workers[0] as Remote;
  }

  /** Transfers go to this one, because some searches only use the first. */
  get last(): Remote {
    return this.workers.at(-1) as Remote;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  close(reason: Error = new WorkerLost("the workers were closed")): void {
    this.#isClosed = true;
    this.shelf.clear();
    for (const worker of this.workers) worker.close(reason);
  }
}
