// A wasm memory never shrinks, so each set of tables gets a pool of its own size, and unused pools are dropped.
import type { Rung } from "./messages";
import { Pool } from "./pool";

interface Lease {
  opening: Promise<Pool>;
  pool?: Pool;
  users: number;
}

export class Pools {
  readonly #leases = new Map<string, Lease>();

  /** Runs `task` on the pool for a rung. The pool stays open, with its tables, until another is wanted. */
  async use<T>(
    { tables, memory_bytes: bytes }: Rung,
    threads: number,
    task: (pool: Pool) => Promise<T>,
  ): Promise<T> {
    const key = [...tables, bytes, threads].join();
    let lease = this.#leases.get(key);
    if (!lease || lease.pool?.isClosed) {
      this.closeIdle();
      lease = { opening: Pool.open(bytes, threads), users: 0 };
      this.#leases.set(key, lease);
    }
    lease.users++;
    try {
      lease.pool = await lease.opening;
      return await task(lease.pool);
    } finally {
      lease.users--;
      if (!lease.pool && this.#leases.get(key) === lease) this.#leases.delete(key);
    }
  }

  /** Those in any pool's memory. */
  tables(): string[] {
    return [...this.#leases.values()].flatMap(({ pool }) => [...(pool?.shelf ?? [])]);
  }

  closeIdle(): void {
    for (const [key, { pool, users }] of this.#leases) {
      if (users > 0) continue;
      pool?.close();
      this.#leases.delete(key);
    }
  }
}
