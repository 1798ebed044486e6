import { defineConfig } from "vitest/config";
import { sitePlugins } from "./site-plugins.ts";
import { HEADERS, ISOLATION } from "./src/site/headers.ts";

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  plugins: [sitePlugins()],
  worker: { format: "es" },
  build: {
    target: "es2023",
    // Nothing is inlined as a data: address, which a strict content security policy forbids.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The first screen is one script and one style sheet. Left to itself it is dozens, in another order.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }] },
        // The service worker knows a catalogue, and its language, by this name.
        assetFileNames: ({ originalFileNames }) =>
          originalFileNames.some((name) => name.includes("/catalogues/"))
            ? "assets/[name].[hash].catalogue.json"
            : "assets/[name]-[hash][extname]",
      },
    },
    // three.js is one lazy chunk of about this size.
    chunkSizeWarningLimit: 600,
  },
  // Hot reloading needs inline styles, so the dev server has no content policy.
  server: { headers: ISOLATION },
  // Not Vite's usual port, where the service worker would go on to answer for other projects.
  preview: { headers: HEADERS, port: 4320 },
  test: { include: ["tests/unit/**/*.test.ts"] },
});
