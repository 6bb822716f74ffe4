// The entry point of every npm script: node scripts/run.mjs TASK [arguments].
import { chmodSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildWasm, testNative } from "./core.mjs";
import { format, lint } from "./lint.mjs";
import { root, run, runTool, stop } from "./process.mjs";

const [task, ...args] = process.argv.slice(2);

function buildPackage() {
  runTool("vite", ["build", "--config", "package.config.ts"]);
  chmodSync(join(root, "dist/package/cli.js"), 0o755);
  runTool("vite", ["build", "--config", "package.config.ts", "--mode", "inline"]);
}

function buildSite() {
  runTool("vite", ["build"]);
  runTool("vite", ["build", "--mode", "single"]);
}

function buildTypes() {
  rmSync(join(root, "dist/types"), { recursive: true, force: true });
  runTool("tsc", ["--project", "tsconfig.types.json"]);
}

async function build() {
  await buildWasm();
  buildPackage();
  buildTypes();
  buildSite();
}

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  build,
  "build:wasm": buildWasm,
  "build:package": buildPackage,
  "build:types": buildTypes,
  "build:site": buildSite,
  // npm runs this to install from git, but also for `npx survsvm` in a clone and, in version 10, for
  // `npm pack --ignore-scripts`.
  async prepare() {
    const built = process.env.npm_command === "exec" && existsSync(join(root, "dist/package/cli.js"));
    if (!built && process.env.npm_config_ignore_scripts !== "true") await build();
  },
  async validate() {
    await buildWasm();
    buildPackage();
    run(process.execPath, ["tests/validation/main.mjs", ...args]);
  },
  async start() {
    await build();
    run(process.execPath, ["dist/package/cli.js", "serve", ...args]);
  },
  async test() {
    await build();
    testNative([]);
    runTool("vitest", ["run"]);
    runTool("playwright", ["test"]);
  },
  "test:native": () => testNative(args),
  format,
  async lint() {
    await buildWasm();
    lint(args);
  },
  async "bench:waits"() {
    await build();
    run(process.execPath, ["tests/bench/waits.mjs"]);
  },
  async bench() {
    await buildWasm();
    buildPackage();
    run(process.execPath, ["tests/bench/main.mjs", ...args]);
  },
};

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19))
  stop(`install Node.js 20.19 or later; this is ${process.version}.`);
if (!Object.hasOwn(tasks, task)) stop(`name one of these tasks: ${Object.keys(tasks).join(", ")}.`);
if (!existsSync(join(root, "node_modules", "vite"))) {
  // Installing globally from git, npm would leave a link to a temporary clone that it then deletes.
  if (process.env.npm_config_global === "true" && process.env.npm_config_install_links !== "true")
    stop("add --install-links to install it globally from its source.");
  // npm hands its own settings down, and a global or production install would get no build tools.
  const here = ["--include=dev", "--no-global", "--prefix", root];
  run("npm", ["ci", ...here, "--ignore-scripts", "--no-audit", "--no-fund"]);
}
await tasks[task]();
