// Formatters, linters and the type checker.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { configure } from "./core.mjs";
import { root, run, runTool } from "./process.mjs";
import { toolchain } from "./toolchain.mjs";

/** @returns {string[]} */
function cppFiles() {
  return ["core", "wasm/bindings", "tests/core"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.[ch]pp$/.test(file))
      .map((file) => join(folder, file)),
  );
}

export function format() {
  run("clang-format", ["-i", ...cppFiles()], toolchain().env);
  runTool("biome", ["check", "--write"]);
}

/** @param {string[]} args patterns for the folders that clang-tidy reads; all by default */
export function lint(args) {
  const { prefix, env } = toolchain();
  run("clang-format", ["--dry-run", "--Werror", ...cppFiles()], env);
  runTool("biome", ["ci", "--error-on-warnings"]);
  runTool("tsc", ["--strict"]);
  run("run-clang-tidy", ["-quiet", "-p", configure("native"), ...args], env);
  if (args.length > 0) return;
  // The one file that the native build leaves out.
  const flags = `-std=c++20 -I. -isystem ${prefix}/include/eigen3 -idirafter ${prefix}/include`;
  run("sh", ["-c", `clang-tidy -quiet wasm/bindings/embind.cpp -- ${flags} $(em++ --cflags)`], env);
}
