import { defineConfig } from "vitest/config";

/** Workers can share memory only on a cross-origin isolated page. */
const isolation = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  worker: { format: "es" },
  build: {
    target: "es2023",
    // Nothing is inlined as a data: address, which a strict content security policy forbids.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // three.js is one lazy chunk of about this size.
    chunkSizeWarningLimit: 600,
  },
  server: { headers: isolation },
  preview: { headers: isolation },
  test: { include: ["tests/unit/**/*.test.ts"] },
});
