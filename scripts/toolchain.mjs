// Installs pinned conda-forge environments into a per-user cache, which every clone shares.
import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, run, stop } from "./process.mjs";

const cache =
  process.env.SURVSVM_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "survsvm");

/**
 * The folder of an environment that holds these packages, installed on first use.
 * @param {string} name @param {string[]} packages @returns {string}
 */
export function environment(name, packages) {
  const prefix = join(
    cache,
    `${name}-${createHash("sha256").update(packages.join()).digest("hex").slice(0, 8)}`,
  );
  const stamp = join(prefix, ".complete");
  if (existsSync(stamp)) return prefix;
  const installer =
    findProgram(["micromamba", "mamba", "conda"]) ??
    stop("install micromamba (or mamba, or conda) and put it on PATH: it fetches the C++ toolchain.");
  console.error(`survsvm: installing ${packages.join(" ")} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  run(installer, [
    "create",
    "--yes",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
  writeFileSync(stamp, "");
  return prefix;
}

/** The C++ toolchain's folder and the environment variables that its programs need. */
export function toolchain() {
  const prefix = environment("toolchain", [
    "emscripten=4.0.9",
    "eigen=5.0.1",
    "nlohmann_json=3.12",
    "gtest=1.18",
    "cmake=4.4",
    "ninja=1.13",
    "clang-tools=21",
    "clang-format=21",
  ]);
  // Emscripten's package pins a Binaryen that is too old to optimise its output.
  const binaryen = environment("binaryen", ["binaryen=121"]);
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...process.env,
    PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`,
    EM_BINARYEN_ROOT: binaryen,
    EM_CACHE: join(prefix, "emscripten-cache"),
  };
  // Settings meant for the user's own compiler would reach ours.
  for (const name of ["CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "LLVM", "BINARYEN", "NODE_JS"])
    delete env[name];
  return { prefix, env };
}

/** A Python with the tools that we compare against. @returns {string} */
export function pythonPeers() {
  return join(
    environment("peers", ["scikit-survival=0.28", "scikit-learn=1.9", "clarabel=0.11"]),
    "bin",
    "python",
  );
}
