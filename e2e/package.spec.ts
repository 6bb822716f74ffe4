// The package as npm would install it: the packed tarball, with its declared dependencies and nothing else.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";

let folder = "";
let command = "";

function survsvm(...args: string[]) {
  return spawnSync(process.execPath, [command, ...args], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
}

function analysed(...args: string[]) {
  const { status, stdout, stderr } = survsvm("analyse", ...args, "--json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "survsvm-"));
  const installed = join(folder, "node_modules", "survsvm");
  mkdirSync(installed, { recursive: true });
  execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder]);
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz")) ?? "";
  execFileSync("tar", ["-xzf", join(folder, tarball), "-C", installed, "--strip-components=1"]);
  const { dependencies, bin } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "dir");
  }
  command = join(installed, bin.survsvm);
  cpSync("tests/fixtures/inputs", folder, { recursive: true });
  cpSync("web/examples/lung.csv", join(folder, "lung.csv"));
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the package's example runs as the manual prints it, and its types hold", () => {
  const [, example] =
    readFileSync("docs/package.md", "utf8").match(/## A whole analysis[\s\S]*?```js\n([\s\S]*?)```/) ?? [];
  writeFileSync(join(folder, "example.mjs"), example);
  expect(execFileSync(process.execPath, ["example.mjs"], { cwd: folder, encoding: "utf8" })).toMatch(/Cox/);

  const misuse = '// @ts-expect-error\nawait analyse(cohort, { seed: "one" });\n';
  writeFileSync(join(folder, "example.mts"), example + misuse);
  const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
  const checked = spawnSync(
    resolve("node_modules/.bin/tsc"),
    [...options, "--typeRoots", resolve("node_modules/@types"), "example.mts"],
    {
      cwd: folder,
      encoding: "utf8",
    },
  );
  expect(checked.stdout).toBe("");
});

test("analyse gives one answer on any number of workers, and again from its saved recipe", () => {
  const first = analysed("lung.csv", "--cv-repeats", "1", "--seed", "7", "--workers", "1", "--out", "lung");
  expect(first.models.map(({ id }: { id: string }) => id)).toEqual(["recommended", "cox"]);
  expect(analysed("lung.csv", "--recipe", "lung/recipe.json", "--workers", "3")).toEqual(first);
});

test("a saved model scores new patients, and one that holds rows says so", () => {
  const { stdout, stderr } = survsvm(
    "analyse",
    "01_plain.csv",
    "--ignore",
    "marker",
    "--models",
    "cox,insvm",
    "--cv-repeats",
    "1",
    "--out",
    "plain",
  );
  expect(stdout).toMatch(/No predictors/);
  expect(stderr).toMatch(/insvm.model.json will hold patients' rows/);
  const rows = survsvm(
    "predict",
    "plain/cox.model.json",
    "20_new_patients.csv",
    "--times",
    "730",
  ).stdout.split("\n");
  expect(Number(rows[1].split(",")[4])).toBeCloseTo(0.641, 3);
  expect(rows[4]).toMatch(/age 25568 is far outside/);
});

test("a competing event gives the cumulative incidence", () => {
  const result = analysed(
    "14_three_level_status.csv",
    "--event-value",
    "2",
    "--competing-value",
    "1",
    "--cv-repeats",
    "1",
  );
  expect(result.cohort.events).toEqual([22, 4]);
  expect(result.cumulativeIncidence.estimate.at(-1)).toBeLessThan(1);
});

test("refused input ends with status 2, a reason, and nothing on standard output", () => {
  const refusals: [string[], RegExp][] = [
    [["analyse", "12_censored_means_1.csv"], /--event-value/],
    [["analyse", "19_no_events.csv"], /no event/i],
    [["analyse", "absent.csv"], /absent\.csv/],
    [["analyse", "01_plain.csv", "--models", "forest"], /forest/],
    [["analyse", "01_plain.csv", "--folds", "centre"], /centre/],
    [["predict", "01_plain.csv", "20_new_patients.csv"], /not a survsvm model/],
  ];
  for (const [args, reason] of refusals) {
    expect(survsvm(...args), args.join(" ")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(reason),
    });
  }
});

test("serve gives the app to this machine", async () => {
  const server = spawn(process.execPath, [command, "serve", "--port", "0"]);
  try {
    const [line] = await once(server.stdout, "data");
    const [address] = String(line).match(/http:\/\/localhost:\d+\//) ?? [""];
    expect(await (await fetch(address)).text()).toMatch(/<title>.*survsvm/);
    expect(survsvm("serve", "--port", new URL(address).port)).toMatchObject({ status: 2 });
  } finally {
    server.kill();
  }
});
