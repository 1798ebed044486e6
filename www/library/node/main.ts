// What the engine expects of a browser's main thread, for Node. The build puts these in place of the globals.
import { availableParallelism } from "node:os";
import { Worker as Thread } from "node:worker_threads";

export const navigator = { hardwareConcurrency: availableParallelism() };

/** Node's own prints a warning when it is touched. */
export const localStorage = undefined;

export class Worker {
  onmessage?: (event: { data: unknown }) => void;
  onerror?: (event: { message: string; preventDefault(): void }) => void;
  readonly #thread: Thread;

  constructor(url: URL) {
    // A thread would inherit Node's flags, and some, such as --input-type, forbid it to load a file.
    this.#thread = new Thread(url, { execArgv: [] });
    this.#thread.on("message", (data) => this.onmessage?.({ data }));
    this.#thread.on("error", ({ message }) => this.onerror?.({ message, preventDefault() {} }));
    this.#thread.unref();
  }

  postMessage(message: unknown): void {
    this.#thread.postMessage(message);
  }

  terminate(): void {
    void this.#thread.terminate();
  }
}
