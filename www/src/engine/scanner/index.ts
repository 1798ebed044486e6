// The scanner, which finds puzzles in pictures. Its module and its worker are loaded at the first call.
import { once } from "../once";
import { Remote } from "../remote";
import { fetchModule } from "../wasm";
import type { ScannerCalls } from "./worker";

/** A call is one piece of work, during which the worker is silent. A large board on a slow phone takes long. */
const SILENCE_SECONDS = 120;

const compile = once(() => fetchModule(new URL("../generated/scanner_bg.wasm", import.meta.url)));

async function start(): Promise<Remote<ScannerCalls>> {
  const module = await compile();
  const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const remote = new Remote<ScannerCalls>(
    thread,
    () => {
      started = once(start);
    },
    SILENCE_SECONDS,
  );
  await remote.call("start", module).catch((error: Error) => {
    remote.close(error);
    throw error;
  });
  return remote;
}

/** A worker that is lost, as to a trap, fails the calls that it had. The next call starts another. */
let started = once(start);

export async function askScanner<Name extends keyof ScannerCalls>(
  name: Name,
  argument: Parameters<ScannerCalls[Name]>[0],
): Promise<Awaited<ReturnType<ScannerCalls[Name]>>> {
  return await (await started()).call(name, argument);
}
