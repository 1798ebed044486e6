// The main thread's handle on one worker: its calls as promises.
import type { Call, Calls, Reply } from "./serve";
import type { SolverCalls } from "./worker";

/** The worker, and with it the pool's memory, can no longer be trusted. */
export class WorkerLost extends Error {}

/** A worker that is killed raises no event, so silence is the only sign. */
const SILENCE_SECONDS = 20;
/** One that is only waiting, for storage or the network, still answers a ping. */
const PING_SECONDS = 3;

interface Pending {
  resolve(value: never): void;
  reject(error: Error): void;
  onFraction: ((fraction: number) => void) | undefined;
}

export class Remote<Served extends Calls & { ping(): void } = SolverCalls> {
  readonly #worker: Worker;
  readonly #pending = new Map<number, Pending>();
  readonly #onLost: (error: WorkerLost) => void;
  readonly #patience: number;
  #nextId = 0;
  #lost: Error | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silentSeconds = 0;

  constructor(
    worker: Worker,
    onLost: (error: WorkerLost) => void,
    silenceSeconds = SILENCE_SECONDS,
  ) {
    this.#worker = worker;
    this.#patience = silenceSeconds;
    this.#onLost = onLost;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#lose(event.message || "a worker could not be loaded");
    };
  }

  call<Name extends keyof Served & string>(
    name: Name,
    argument: Parameters<Served[Name]>[0],
    onFraction?: (fraction: number) => void,
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.#lost) throw this.#lost;
      const id = this.#nextId++;
      this.#worker.postMessage({ id, name, argument } satisfies Call);
      this.#pending.set(id, { resolve, reject, onFraction });
      this.#watchdog ??= setInterval(() => this.#tick(), 1000);
    });
  }

  close(reason: Error): void {
    this.#lost ??= reason;
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    for (const { reject } of this.#pending.values()) reject(this.#lost);
    this.#pending.clear();
  }

  /** Counts ticks, not the clock, so that a device that slept does not look like a dead worker. */
  #tick(): void {
    this.#silentSeconds++;
    if (this.#silentSeconds === PING_SECONDS) this.call("ping", undefined).catch(() => {});
    if (this.#silentSeconds > this.#patience) this.#lose("a worker stopped answering");
  }

  #receive(reply: Reply): void {
    const pending = this.#pending.get(reply.id);
    this.#silentSeconds = 0;
    if ("fraction" in reply) {
      pending?.onFraction?.(reply.fraction);
    } else if ("error" in reply && reply.isFatal) {
      this.#lose(`a worker crashed (${reply.error})`);
    } else {
      this.#pending.delete(reply.id);
      if ("error" in reply) pending?.reject(new Error(reply.error));
      else pending?.resolve(reply.value as never);
    }
    if (this.#pending.size === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
    }
  }

  #lose(cause: string): void {
    const error = new WorkerLost(cause);
    this.close(error);
    this.#onLost(error);
  }
}
