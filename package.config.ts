// Bundles the npm package, its worker and its command into dist/package, beside one copy of the compiled core.
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Emscripten's loader looks for core.wasm beside itself, so every bundle lies in one folder with that file. */
const compiledCore: Plugin = {
  name: "compiled-core",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "core.wasm", source: readFileSync("wasm/generated/core.wasm") });
  },
};

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [compiledCore],
  // Node takes a tenth of a second to load Zod from its many files, and every command needs it.
  ssr: { noExternal: ["zod"] },
  build: {
    license: { fileName: "licenses.md" },
    ssr: true,
    ssrEmitAssets: true,
    target: "es2023",
    outDir: "dist/package",
    rolldownOptions: {
      input: { index: "wasm/index.ts", worker: "wasm/engine/worker.ts", cli: "wasm/cli/main.ts" },
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
    },
  },
});
