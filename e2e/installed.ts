// A user's own project, outside the checkout, into which npm has installed the packed tarball.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { on } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { test as base } from "@playwright/test";

const npm = (cwd, ...args) => execFileSync("npm", [...args, "--silent"], { cwd, encoding: "utf8" }).trim();
const install = (folder, name) => npm(folder, "install", "--prefer-offline", "--no-audit", name);

function setUp(folder) {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  install(folder, `./${npm(".", "pack", "--ignore-scripts", "--pack-destination", folder)}`);
  cpSync("web/examples", join(folder, "web/examples"), { recursive: true });
  cpSync("tests/fixtures/inputs", folder, { recursive: true });
}

function inside(folder, signal) {
  // None of this checkout's settings or tools reach the user's shell.
  const PATH = [join(folder, "node_modules/.bin"), dirname(process.execPath)].join(delimiter);
  const options = {
    cwd: folder,
    env: { PATH, NO_COLOR: "1" },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  } as const;
  const run = (command, ...args) => spawnSync(command, args, options);
  return {
    folder,
    run,
    /** Starts a server, and waits for the address that it prints. */
    async serve(command, ...args) {
      const server = spawn(command, args, { ...options, signal }).on("error", () => {});
      for await (const [text] of on(server.stdout, "data")) {
        const [address] = String(text).match(/http:\/\/localhost:\d+\//) ?? [];
        if (address) return { address, stop: () => server.kill() };
      }
    },
    install: (name) => install(folder, name),
    write: (name, text) => writeFileSync(join(folder, name), text),
    /** What a strict TypeScript compiler says of these files, and of the package's declarations. */
    typeErrors: (...args) =>
      run(
        resolve("node_modules/.bin/tsc"),
        ...["--noEmit", "--strict", "--checkJs", "--typeRoots", resolve("node_modules/@types"), ...args],
      ).stdout,
  };
}

export const test = base.extend<object, { project: ReturnType<typeof inside> }>({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "survsvm-"));
      setUp(folder);
      const servers = new AbortController();
      await use(inside(folder, servers.signal));
      servers.abort();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],
});
