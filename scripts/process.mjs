// Child processes for the build scripts.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(`survsvm: ${message}`);
  process.exit(1);
}

/**
 * Runs a command from the project's root, and ends this process if it fails.
 * @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = process.env) {
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: "inherit" });
  if (error) stop(`could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a tool from node_modules. @param {string} name @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function runTool(name, args, env) {
  run(join(root, "node_modules", ".bin", name), args, env);
}

/** The first of these programs that is on PATH. @param {string[]} names @returns {string | undefined} */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
