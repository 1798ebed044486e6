/** A plain static server for the built site, on loopback and under a sub-path, as a host would be. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { HEADERS } from "../../src/site/headers";

export const DIST = join(import.meta.dirname, "../../dist");
const SUB_PATH = "/some/where/";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface Site {
  url: string;
  /** The folder that is served. Changing it publishes another release. */
  root: string;
  /** Paths asked for so far, below the sub-path. Workers' requests are here too. */
  requests: string[];
  /** Leaves requests for `path` unanswered until the function that it returns is called. */
  holdBack(path: string): () => void;
  close(): void;
}

/** Sends no special headers, unless `isolated`. */
export async function serveSite({ isolated = false, root = DIST } = {}): Promise<Site> {
  const requests: string[] = [];
  const held = new Map<string, Promise<void>>();
  const server = createServer(async (request, response) => {
    // Parsing resolves any "..", so the path cannot leave the folder.
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (!pathname.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    requests.push(path);
    await held.get(path);
    const read = (file: string) => readFile(join(site.root, file)).catch(() => undefined);
    const body = await read(path);
    const type = TYPES[body ? extname(path) : ".html"] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, ...(isolated && HEADERS) });
    response.end(body ?? (await read("404.html")));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site: Site = {
    root,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    requests,
    holdBack(path) {
      let letThrough = () => {};
      held.set(path, new Promise((resolve) => (letThrough = resolve)));
      return letThrough;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
