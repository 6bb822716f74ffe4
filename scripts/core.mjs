// Builds the C++ core: as WebAssembly for the product, and natively for its tests.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run } from "./process.mjs";
import { toolchain } from "./toolchain.mjs";

/**
 * Configures build/<name> if its options have changed, and returns that folder.
 * @param {"wasm" | "native"} name @returns {string}
 */
export function configure(name) {
  const { prefix, env } = toolchain();
  const folder = join(root, "build", name);
  const shared = ["-B", folder, "-G", "Ninja", "--log-level=WARNING", "--fresh"];
  const command =
    name === "wasm"
      ? [
          ...[
            "emcmake",
            "cmake",
            ...shared,
            `-DSURVSVM_QUICK_LINK=${process.env.SURVSVM_QUICK_LINK ? "ON" : "OFF"}`,
          ],
          `-DEigen3_DIR=${prefix}/share/eigen3/cmake`,
          `-Dnlohmann_json_DIR=${prefix}/share/cmake/nlohmann_json`,
        ]
      : ["cmake", ...shared, `-DCMAKE_PREFIX_PATH=${prefix}`, `-DCMAKE_CXX_COMPILER=${prefix}/bin/clang++`];
  const stamp = join(folder, "configured-with");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== command.join(" ")) {
    run(command[0], command.slice(1), env);
    writeFileSync(stamp, command.join(" "));
  }
  return folder;
}

/** @param {"wasm" | "native"} name @returns {string} */
function build(name) {
  const folder = configure(name);
  run("cmake", ["--build", folder], toolchain().env);
  return folder;
}

/** Writes the module and the model catalogue, from which option types and forms derive, to wasm/generated. */
export async function buildWasm() {
  build("wasm");
  const generated = join(root, "wasm", "generated");
  const { default: createModule } = await import(pathToFileURL(join(generated, "core.js")).href);
  const { value } = (await createModule()).call("describe", {});
  writeFileSync(
    join(generated, "catalogue.ts"),
    `export const catalogue = ${JSON.stringify(value, null, 2)} as const;\n`,
  );
}

/** @param {string[]} args passed to GoogleTest */
export function testNative(args) {
  run(join(build("native"), "core_tests"), ["--gtest_brief=1", ...args]);
}
