// Builds the page into dist/site: static files that work from any sub-path of any host.
import { defineConfig } from "vite";

export default defineConfig({
  root: "web",
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: { outDir: "../dist/site", emptyOutDir: true, target: "es2023", modulePreload: { polyfill: false } },
});
