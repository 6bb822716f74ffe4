// Bundles the npm package, its worker and its command into dist/package, beside one copy of the compiled core.
// With `--mode inline` it builds dist/inline, whose JavaScript holds the core and the dependencies. Development
// servers get that one: they move a package to a cache, and before Vite 8 that loses the way to its .wasm file.
import { readFileSync } from "node:fs";
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";

import { noteLicences, writeLicences } from "./scripts/licences.mjs";

/** Emscripten's loader looks for core.wasm beside itself, so every bundle lies in one folder with that file. */
const compiledCore: Plugin = {
  name: "compiled-core",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "core.wasm", source: readFileSync("wasm/generated/core.wasm") });
  },
};

const beside: UserConfig = {
  plugins: [compiledCore],
  // Node takes a tenth of a second to load Zod from its many files, and every command needs it.
  ssr: { noExternal: ["zod"] },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    outDir: "dist/package",
    rolldownOptions: {
      input: { index: "wasm/index.ts", worker: "wasm/engine/worker.ts", cli: "wasm/cli/main.ts" },
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js", comments: { jsdoc: false } },
    },
  },
};

const inline: UserConfig = {
  build: { lib: { entry: "wasm/index.ts", formats: ["es"], fileName: "index" }, outDir: "dist/inline" },
};

const shared: UserConfig = {
  logLevel: "warn",
  publicDir: false,
  plugins: [noteLicences, writeLicences],
  build: { target: "es2023" },
};

export default defineConfig(({ mode }) => mergeConfig(shared, mode === "inline" ? inline : beside));
