// A worker's side of `Remote`: answers each call.
import { causeOf } from "./cause";

/** What a worker can be asked, by name. */
export type Calls = Record<
  string,
  (argument: never, onFraction: (done: number) => void) => unknown
>;

export interface Call {
  id: number;
  name: string;
  argument: unknown;
}

export type Reply = { id: number } & (
  | { value: unknown }
  | { fraction: number }
  | { error: string; isFatal: boolean }
);

export const reply = (message: Reply) => self.postMessage(message);

export function serve(calls: Calls): void {
  self.onmessage = async ({ data: { id, name, argument } }: MessageEvent<Call>) => {
    try {
      const onFraction = (fraction: number) => reply({ id, fraction });
      reply({ id, value: await calls[name]?.(argument as never, onFraction) });
    } catch (error) {
      // After a trap, locks in the memory may still be held.
      const isFatal = error instanceof WebAssembly.RuntimeError;
      reply({ id, error: causeOf(error), isFatal });
    }
  };
}
