// What every benchmark runs on: a server on loopback, and Chromium with the harness loaded.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { build } from "vite";
import { WHOLE_CHROMIUM } from "../tests/browser/programs";
import { type Case, type Cases, ROOT } from "./cases";
import type { Harness } from "./harness";

export interface Peers {
  cubeopt?: string;
  ziap?: string;
  vcube?: string;
  plainJoin?: string;
  release?: string;
  or18?: string;
  twips?: string;
  /** How many cubes of each file a slow peer is given. */
  most: number;
}

export const THREADS = 2;

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

function serve(folders: Record<string, string | undefined>): Promise<Server> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const [prefix, folder] = Object.entries(folders).find(([prefix]) =>
      pathname.startsWith(prefix),
    ) ?? [""];
    const body =
      folder &&
      (await readFile(join(folder, pathname.slice(prefix.length))).catch(() => undefined));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(pathname)] ?? "application/octet-stream",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    });
    response.end(body);
  });
  return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server)));
}

export class Rig {
  private constructor(
    readonly cases: Cases,
    readonly peers: Peers,
    /** For whatever a benchmark has to write; removed at the end. */
    readonly scratch: string,
    readonly page: Page,
    private readonly server: Server,
    readonly context: BrowserContext,
  ) {}

  static async start(cases: Cases, peers: Peers): Promise<Rig> {
    const scratch = await mkdtemp(join(tmpdir(), "fewest-bench-"));
    const outDir = join(scratch, "harness");
    await build({
      configFile: false,
      root: import.meta.dirname,
      base: "./",
      logLevel: "error",
      worker: { format: "es" },
      build: { outDir, target: "es2023" },
    });
    const server = await serve({
      "/harness/tables/": join(ROOT, "www/dist/tables"),
      "/harness/": outDir,
      "/site/": join(ROOT, "www/dist"),
      "/peers/cubeopt/": peers.cubeopt,
      "/peers/ziap/": peers.ziap,
    });
    // A profile on disk, because a private one keeps its storage in memory and has no room for the large tiers.
    const context = await chromium.launchPersistentContext(join(scratch, "profile"), {
      ...WHOLE_CHROMIUM,
      serviceWorkers: "block",
    });
    const page = await context.newPage();
    // A peer can take half an hour, so its progress is shown beside the tables.
    page.on("console", (message) => message.type() === "info" && console.error(message.text()));
    return new Rig(cases, peers, scratch, page, server, context);
  }

  forPeers(cases: Case[]): Case[] {
    return cases.slice(0, this.peers.most);
  }

  get version(): string | undefined {
    return this.context.browser()?.version();
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Loads the harness afresh, with no worker running and nothing stored. */
  async reset(): Promise<void> {
    await this.page.goto("about:blank");
    const devtools = await this.context.newCDPSession(this.page);
    await devtools.send("Storage.clearDataForOrigin", { origin: this.origin, storageTypes: "all" });
    await this.page.goto(`${this.origin}/harness/index.html`);
    await this.page.waitForFunction("window.harness");
  }

  run<Name extends keyof Harness>(
    name: Name,
    ...args: Parameters<Harness[Name]>
  ): Promise<Awaited<ReturnType<Harness[Name]>>> {
    return this.page.evaluate(`harness.${name}(...${JSON.stringify(args)})`);
  }

  async close(): Promise<void> {
    await this.context.close();
    this.server.close();
    await rm(this.scratch, { recursive: true });
  }
}
