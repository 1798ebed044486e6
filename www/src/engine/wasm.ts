// Fetches and compiles a wasm module, in a browser or in Node.

/** A download that stalls must end, or every later try would wait on it. */
const PATIENCE_MILLISECONDS = 120_000;

export async function fetchModule(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol === "file:") {
    return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(url));
  }
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url.pathname}`);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
