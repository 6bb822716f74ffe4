// Saved files with one thing wrong: each is refused with a coded message, or works.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, parseModel, parseRecipe, predictPatients, SurvsvmError } from "../../wasm/index.ts";
import { modelChecksum } from "../../wasm/study/checksum.ts";
import { cohortFrom, QUICK } from "./cohorts.ts";

const FOLDER = "tests/fixtures/saved";
const saved = (name: string) => readFileSync(`${FOLDER}/${name}`, "utf8");
const expected = JSON.parse(saved("predictions.json"));

/** Every field, and the ends of every array. */
const paths = (value: unknown): string[][] =>
  Object.entries(typeof value === "object" && value ? value : {})
    .filter((_, position, all) => !Array.isArray(value) || position === 0 || position === all.length - 1)
    .flatMap(([key, part]) => [[key], ...paths(part).map((path) => [key, ...path])]);

const changes = [
  ...[undefined, null, "x", true, [], {}, 0, -1, 0.5, 2 ** 31, 1e308].map((value) => () => value),
  (old) => (Array.isArray(old) ? old.slice(1) : typeof old === "number" ? old * (1 + 1e-9) : !old),
  (old) => (Array.isArray(old) ? [...old, old[0]] : [old]),
];

/** The JSON text with one part changed. */
function damaged(text: string, within: (path: string[]) => boolean = () => true) {
  const places = paths(JSON.parse(text)).filter(within);
  return fc.tuple(fc.constantFrom(...places), fc.constantFrom(...changes)).map(([path, change]) => {
    const file = JSON.parse(text);
    const parent = path.slice(0, -1).reduce((part, key) => part[key], file);
    parent[path.at(-1)] = change(parent[path.at(-1)]);
    return JSON.stringify(file);
  });
}

/** What `work` gives, or undefined if it refuses its input. Any other failure is thrown on. */
async function unlessRefused(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof SurvsvmError) || ["internal", "out_of_memory"].includes(error.code)) throw error;
  }
}

test("a model that is cut anywhere, or changed in anything but its names, is refused", async () => {
  const text = saved("v2-competing.model.json").trim();
  const cut = fc.nat(text.length - 1).map((length) => text.slice(0, length));
  const changed = damaged(text, ([field]) => !["id", "name", "writtenBy"].includes(field));
  const property = fc.asyncProperty(fc.oneof(cut, changed, changed), async (file) => {
    const model = await unlessRefused(() => parseModel(file));
    if (model) expect(model).toEqual(JSON.parse(text));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a model of version 1 that has lost a cause, or one nested beyond reason, is refused", () => {
  const text = saved("v1-competing.model.json");
  const model = JSON.parse(text);
  model.outcome.causes.pop();
  expect(() => parseModel(model)).toThrow(/damaged/);
  const nested = text.replace('"scorers"', `"more":${"[".repeat(1e5)}${"]".repeat(1e5)},"scorers"`);
  expect(() => parseModel(nested)).toThrow(/damaged/);
});

test.each(readdirSync(FOLDER).filter((name) => name.endsWith(".model.json")))(
  "%s, changed by a tool that also mends the checksum, cannot break the core",
  async (name) => {
    const property = fc.asyncProperty(
      damaged(saved(name), (path) => path[0] === "pipeline" && path.length > 1),
      async (text) => {
        const file = JSON.parse(text);
        const mended = { ...file, checksum: modelChecksum(file) };
        const predictions = await unlessRefused(() =>
          predictPatients(parseModel(mended), [expected[name].patient]),
        );
        expect(predictions?.patients ?? [0]).toHaveLength(1);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  },
);

test("a recipe with any one part changed runs or is refused", async () => {
  const cohort = await cohortFrom("tests/fixtures/inputs/01_plain.csv");
  const models = [
    {
      model: "wsvm",
      id: "a",
      kernel: { type: "gaussian", sigma: 2 },
      parameters: { horizon: 700 },
      grid: { cost: [1, 2] },
    },
  ];
  const text = JSON.stringify(
    parseRecipe({ ...QUICK, models, horizon: 700, screening: 3, groupBy: ["sex"] }),
  );
  const property = fc.asyncProperty(damaged(text), async (file) => {
    const analysed = await unlessRefused(() => analyse(cohort, parseRecipe(file)));
    for (const model of analysed?.models ?? []) expect(parseModel(JSON.stringify(model))).toEqual(model);
    expect(analysed?.analysis.failures ?? []).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
