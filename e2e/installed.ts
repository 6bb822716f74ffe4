// A user's own project, outside the checkout, into which npm has installed the packed tarball.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { test as base } from "@playwright/test";

function install(folder) {
  const npm = (args, cwd) => execFileSync("npm", [...args, "--silent"], { cwd, encoding: "utf8" }).trim();
  const tarball = npm(["pack", "--ignore-scripts", "--pack-destination", folder], ".");
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  npm(["install", "--prefer-offline", "--no-audit", `./${tarball}`], folder);
  cpSync("web/examples", join(folder, "web/examples"), { recursive: true });
  cpSync("tests/fixtures/inputs", folder, { recursive: true });
}

function inside(folder) {
  // None of this checkout's settings or tools reach the user's shell.
  const PATH = [join(folder, "node_modules/.bin"), dirname(process.execPath)].join(delimiter);
  const options = { cwd: folder, env: { PATH }, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  const run = (command, ...args) => spawnSync(command, args, options);
  return {
    folder,
    options,
    run,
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
      install(folder);
      await use(inside(folder));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],
});
