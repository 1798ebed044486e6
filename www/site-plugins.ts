// What the build adds to the page for its host: the content policy, header files, 404.html and the service worker.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin, PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { CONTENT_POLICY, HEADERS } from "./src/site/headers.ts";

const hashOf = (content: string | Buffer) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

const eachHeader = (line: (name: string, value: string) => string) =>
  Object.entries(HEADERS)
    .map(([name, value]) => `  ${line(name, value)}\n`)
    .join("");

const HEADER_FILES = {
  // Netlify and Cloudflare Pages.
  _headers: `/*\n${eachHeader((name, value) => `${name}: ${value}`)}`,
  // Apache.
  ".htaccess": `<IfModule mod_headers.c>\n${eachHeader((name, value) => `Header set ${name} "${value}"`)}</IfModule>\n`,
};

const headers: Plugin = {
  name: "fewest-headers",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_POLICY } },
  ],
  generateBundle() {
    for (const [fileName, source] of Object.entries(HEADER_FILES))
      this.emitFile({ type: "asset", fileName, source });
  },
};

const notFound: Plugin = {
  name: "fewest-not-found",
  apply: "build",
  generateBundle() {
    const file = new URL("src/site/404.html", import.meta.url);
    // Browsers hash what they have parsed, which has no carriage returns.
    const source = readFileSync(file, "utf8").replaceAll("\r", "");
    for (const [, tag, text = ""] of source.matchAll(/<(script|style).*?>(.*?)<\/\1>/gs)) {
      if (!CONTENT_POLICY.includes(hashOf(text)))
        this.error(`headers.ts needs the hash of the ${tag} in 404.html: ${hashOf(text)}`);
    }
    this.emitFile({ type: "asset", fileName: "404.html", source });
  },
};

function serviceWorker(): PluginOption {
  let site = "";
  const integrityOf = (file: string) => hashOf(readFileSync(resolve(site, file)));
  return [
    {
      name: "fewest-site-folder",
      configResolved({ root, build }) {
        site = resolve(root, build.outDir);
      },
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/site",
      filename: "service-worker.ts",
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: "iife",
        // The solver is over the default of 2 MiB before it is gzipped.
        maximumFileSizeToCacheInBytes: 4_000_000,
        globPatterns: ["index.html", "manifest.webmanifest", "icon*", "assets/*"],
        manifestTransforms: [
          (files) => ({
            manifest: files.map((file) => ({ ...file, integrity: integrityOf(file.url) })),
          }),
        ],
      },
    }),
  ];
}

export function sitePlugins(): PluginOption {
  return [headers, notFound, serviceWorker()];
}
