// Bundles the npm package and its command into dist/package.
import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: { ssr: true, outDir: "dist/package", rolldownOptions: { input: { index: "wasm/index.ts" } } },
});
