// What the engine expects of a web worker's scope, for Node. The build puts these in place of the globals.
import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";

export const self = {
  onmessage: undefined as ((event: { data: unknown }) => void) | undefined,
  postMessage: (message: unknown): void => parentPort?.postMessage(message),
};
parentPort?.on("message", (data) => self.onmessage?.({ data }));

/** Tables are files in the package, which Node's own `fetch` cannot read. */
export async function fetch(url: string): Promise<Response> {
  return new Response(await readFile(new URL(url)));
}
