// Builds the page into dist/site: static files that work from any sub-path of any host.
// With `--mode single` it builds dist/survsvm.html, the same app in one file that runs from disk.
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { formulas } from "./scripts/formulas.mjs";
import { licenceText, noteLicences, writeLicences } from "./scripts/licences.mjs";

/** Puts a Content-Security-Policy that allows only these sources ahead of everything that it governs. */
function withPolicy(html: string, sources: Record<string, string>): string {
  const policy = Object.entries({
    "default-src": "'none'",
    ...sources,
    "base-uri": "'none'",
    "form-action": "'none'",
  })
    .map((directive) => directive.join(" "))
    .join("; ");
  return html.replace(
    /<meta charset[^>]*>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}

const sitePolicy: Plugin = {
  name: "site-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    withPolicy(html, {
      "script-src": "'self' 'wasm-unsafe-eval'",
      "style-src": "'self'",
      "img-src": "'self' data: blob:",
      "worker-src": "'self'",
      "connect-src": "'self'",
    }),
};

const inlineWorkers: Plugin = {
  name: "inline-workers",
  enforce: "pre",
  resolveId(source, importer) {
    return source.endsWith("?worker") ? this.resolve(`${source}&inline`, importer) : null;
  },
};

/** Allows the file's own script and style by their hashes, adds the licences, and puts a copy on the site. */
const sealSingleFile: Plugin = {
  name: "seal-single-file",
  writeBundle() {
    const html = readFileSync("dist/single/index.html", "utf8");
    const hashes = (elements: RegExp, text: string): string =>
      [...text.matchAll(elements)]
        .map(([, content]) => `'sha256-${createHash("sha256").update(content).digest("base64")}'`)
        .join(" ");
    const scripts = /<script[^>]*>(.*?)<\/script>/gs;
    const sealed = withPolicy(html, {
      "script-src": `${hashes(scripts, html)} 'wasm-unsafe-eval'`,
      "style-src": hashes(/<style[^>]*>(.*?)<\/style>/gs, html.replace(scripts, "")),
      "img-src": "data: blob:",
      "worker-src": "blob:",
      "connect-src": "data:",
    });
    writeFileSync("dist/survsvm.html", `${sealed}<!--\n${licenceText()}-->\n`);
    copyFileSync("dist/survsvm.html", "dist/site/survsvm.html");
    rmSync("dist/single", { recursive: true });
  },
};

const site: UserConfig = {
  worker: { format: "es" },
  // Vite never asks again for a style sheet that failed to load, as one does offline.
  build: { outDir: "../dist/site", cssCodeSplit: false },
  plugins: [
    sitePolicy,
    writeLicences,
    // Each version is cached whole, and waits until the last tab of the one before it has closed.
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ["index.html", "assets/*"],
        maximumFileSizeToCacheInBytes: 20e6,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
};

const single: UserConfig = {
  // Chromium starts no module worker from a file on disk.
  worker: { format: "iife", rolldownOptions: { output: { codeSplitting: false } } },
  build: { outDir: "../dist/single" },
  plugins: [inlineWorkers, viteSingleFile(), sealSingleFile],
};

const shared: UserConfig = {
  root: "web",
  base: "./",
  logLevel: "warn",
  plugins: [formulas, noteLicences],
  worker: { plugins: () => [noteLicences] },
  build: { emptyOutDir: true, target: "es2023", modulePreload: { polyfill: false } },
};

export default defineConfig(({ mode }) => mergeConfig(shared, mode === "single" ? single : site));
