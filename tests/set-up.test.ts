// What the build says on a fresh clone when it cannot go on.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const clone = mkdtempSync(join(tmpdir(), "survsvm-"));
cpSync("scripts", join(clone, "scripts"), { recursive: true });
afterAll(() => rmSync(clone, { recursive: true }));

const prepare = (env) =>
  spawnSync(process.execPath, ["scripts/run.mjs", "prepare"], { cwd: clone, env, encoding: "utf8" });

test("a global install that npm would leave broken is stopped, with the flag that mends it", () => {
  expect(prepare({ npm_config_global: "true" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^survsvm: add --install-links.*\n$/),
  });
});

test("a missing installer is named in one line", () => {
  mkdirSync(join(clone, "node_modules", "vite"), { recursive: true });
  expect(prepare({ PATH: "", SURVSVM_CACHE: clone })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^survsvm: install micromamba.*\n$/),
  });
});
