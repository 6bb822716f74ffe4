// The command under Ctrl+C, a closed pipe, scarce memory and an awkward output folder.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PBC, PLAIN } from "./app.ts";

const COMMAND = "dist/package/cli.js";
const QUICK = ["--cv-folds", "2", "--cv-repeats", "1"];

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });
const analyse = (...args) => node(COMMAND, "analyse", PLAIN, ...QUICK, ...args);
const contents = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

test("Ctrl+C leaves an earlier analysis whole, a closed pipe loses no file, and older models are named", async () => {
  const folder = test.info().outputPath("out");
  const piped = spawn(process.execPath, [COMMAND, "analyse", PLAIN, ...QUICK, "--out", folder]);
  piped.stdout.destroy();
  piped.stderr.destroy();
  expect(await once(piped, "exit")).toEqual([0, null]);
  const earlier = contents(folder);
  expect(earlier).toHaveLength(4);

  const long = spawn(process.execPath, [
    COMMAND,
    "analyse",
    PBC,
    "--models",
    "all",
    "--cv-repeats",
    "100",
    "--out",
    folder,
  ]);
  await once(long.stderr, "data");
  long.kill("SIGINT");
  expect(await once(long, "exit")).toEqual([null, "SIGINT"]);
  expect(contents(folder)).toEqual(earlier);

  expect(analyse("--models", "cox", "--out", folder).stderr).toMatch(
    /earlier analysis: recommended.model.json\n/,
  );
});

test("a folder that cannot be written is refused before the work, or else the result is still printed", () => {
  expect(analyse("--out", PLAIN)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("It is a file"),
  });
  const folder = test.info().outputPath("out");
  mkdirSync(join(folder, "analysis.json"), { recursive: true });
  expect(analyse("--out", folder)).toMatchObject({ status: 2, stdout: expect.stringContaining("Cox model") });
});

test("a huge model, or a table too large for the memory there is, is refused", () => {
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 6e8);
  expect(node(COMMAND, "predict", huge, PLAIN)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("536 MB"),
  });

  const table = test.info().outputPath("table.csv");
  const rows = Array.from({ length: 3000 }, (_, row) => `${row + 1},${row % 2},${(row * 37) % 101}`);
  writeFileSync(table, ["time,event,dose", ...rows].join("\n"));
  const recipe = test.info().outputPath("recipe.json");
  writeFileSync(
    recipe,
    JSON.stringify({ models: [{ model: "rank-squared", kernel: { type: "gaussian" } }] }),
  );
  expect(
    node("--wasm-max-mem-pages=300", COMMAND, "analyse", table, "--recipe", recipe, "--hold-out", "0.1"),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/No model gave a result.*fewer rows/),
  });
});
