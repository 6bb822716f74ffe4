// The C++ folders depend one way. Biome holds the TypeScript folders to theirs.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const folders = readdirSync("core");
const order = [...readFileSync("docs/architecture.md", "utf8").matchAll(/`core\/(\w+)`/g)].map(
  ([, name]) => name,
);

test.each(folders)("core/%s includes only what the manual lists before it", (folder) => {
  expect(order).toContain(folder);
  const allowed = order.slice(0, order.indexOf(folder) + 1).map((name) => `core/${name}`);
  for (const file of readdirSync(`core/${folder}`)) {
    const source = readFileSync(`core/${folder}/${file}`, "utf8");
    for (const [, path] of source.matchAll(/#include "(.*)\/.*"/g)) expect(allowed, file).toContain(path);
    expect(source, file).not.toMatch(/#include <(emscripten|nlohmann|iostream|fstream)/);
  }
});
