// Bundles the package, once for browsers and once for Node. `pkg-scripts/pack` runs it, and names the folder.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Plugin, RolldownOptions } from "rolldown";
import ts from "typescript";

const here = (path: string): string => join(import.meta.dirname, path);

/**
 * Puts each file that the code names by `new URL("…", import.meta.url)` beside the bundle, and keeps that very
 * form, since it is the one that an app's own bundler recognises.
 */
function neighbours(worker: string): Plugin {
  return {
    name: "neighbours",
    transform(code, id) {
      const address = /new URL\(\s*"(\.[^"]+)",\s*import\.meta\.url,?\s*\)/g;
      return code.replace(address, (_, path: string) => {
        const isWorker = basename(path) === "worker.ts";
        const fileName = isWorker ? worker : basename(path);
        if (!isWorker)
          this.emitFile({ type: "asset", fileName, source: readFileSync(join(dirname(id), path)) });
        return `new URL("./${fileName}", import.meta.url)`;
      });
    },
  };
}

const declarations: Plugin = {
  name: "declarations",
  generateBundle() {
    for (const name of ["index", "types"]) {
      const { outputText, diagnostics } = ts.transpileDeclaration(
        readFileSync(here(`${name}.ts`), "utf8"),
        { reportDiagnostics: true },
      );
      if (diagnostics?.length) this.error(`${name}.ts needs a type on everything that it exports.`);
      this.emitFile({ type: "asset", fileName: `${name}.d.ts`, source: outputText });
    }
  },
};

/**
 * Before version 8, Vite's dev server copies a dependency's code away from its files, unless the entry's name
 * does not end in .js. Hence this entry, which holds no JSX.
 */
const developmentEntry: Plugin = {
  name: "development-entry",
  generateBundle() {
    const source = 'export * from "./browser.js";\n';
    this.emitFile({ type: "asset", fileName: "development.jsx", source });
  },
};

const DECODER = "@exodus/bytes/encoding-browser.js";

function bundle(input: string, file: string, options: RolldownOptions): RolldownOptions {
  return {
    input: here(input),
    // Node's own TextDecoder will do, so its bundle needs no more of this library than a browser's.
    resolve: {
      alias: { [DECODER]: here(`../node_modules/${DECODER.replace(".js", ".browser.js")}`) },
    },
    ...options,
    transform: { target: "es2023", ...options.transform },
    output: { entryFileNames: file, codeSplitting: false },
  };
}

/** Node's stand-ins for the browser's globals. */
function standIns(module: string, names: string[]): RolldownOptions {
  const spellings = names.flatMap((name) =>
    [name, `globalThis.${name}`].map((global) => [global, [here(module), name]]),
  );
  return { platform: "node", transform: { inject: Object.fromEntries(spellings) } };
}

const WORKER = "../src/engine/worker.ts";
/** Next.js copies it away from the package.json that says that it is a module. */
const NODE_WORKER = "node-worker.mjs";

export default [
  bundle("index.ts", "browser.js", {
    plugins: [neighbours("browser-worker.js"), declarations, developmentEntry],
  }),
  bundle(WORKER, "browser-worker.js", {}),
  bundle("index.ts", "node.js", {
    ...standIns("node/main.ts", ["Worker", "navigator", "localStorage"]),
    plugins: [neighbours(NODE_WORKER)],
  }),
  bundle(WORKER, NODE_WORKER, standIns("node/worker.ts", ["self", "fetch"])),
];
