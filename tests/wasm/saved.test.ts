import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import {
  type Analysis,
  analyse,
  type ModelFile,
  parseModel,
  parseRecipe,
  predictionsCsv,
  predictPatients,
  readPatients,
  readTable,
} from "../../wasm/index.ts";
import { cohortFrom, QUICK } from "./cohorts.ts";

const saved = (name: string) => readFileSync(`tests/fixtures/saved/${name}`, "utf8");
const N1 = { marker: 0.96, stage: "I", sex: "M", age: 70 };

let cox: ModelFile;
let analysis: Analysis;
beforeAll(async () => {
  ({
    analysis,
    models: [cox],
  } = await analyse(await cohortFrom("tests/fixtures/inputs/01_plain.csv"), { ...QUICK, models: ["cox"] }));
});

describe("new patients", () => {
  test("get the textbook Cox model's own curve", async () => {
    const cohort = await cohortFrom("tests/fixtures/inputs/01_plain.csv", {
      predictors: ["age", "sex", "stage"],
    });
    const { analysis, models } = await analyse(cohort, { ...QUICK, models: ["cox"] });
    // R's survival 3.5-3: fit <- coxph(Surv(days, death) ~ age + sex + stage); exp(coef(fit)); survfit(fit, N1)
    const ratios = [1.0356937817, 0.3142941975, 1.2462371417, 3.2732237772];
    expect(analysis.cox?.hazardRatios.map(({ estimate }) => estimate)).toEqual(
      ratios.map((ratio) => expect.closeTo(ratio, 8)),
    );
    const { patients } = await predictPatients(models[0], [N1], { times: [730] });
    expect(patients[0].survival[0]).toBeCloseTo(0.64113388, 6);
  });

  test("are matched by name, and flagged by column", async () => {
    const table = await readTable(readFileSync("tests/fixtures/inputs/20_new_patients.csv"));
    const read = readPatients(table, cox.columns, cox.reading);
    const predictions = await predictPatients(cox, read, { times: [730, 3000] });
    const { patients } = predictions;
    expect(patients[0].survival).toEqual([expect.any(Number), null]);
    expect(patients.map(({ flags }) => flags.map(({ column, code }) => `${column} ${code}`))).toEqual([
      [],
      ["marker missing"],
      ["stage unseen_category"],
      ["age out_of_range"],
      [],
    ]);
    expect(patients[4]).toEqual(patients[0]);
    const lines = (await predictionsCsv(cox, predictions, read)).split("\n");
    expect(lines[0]).toBe("id,risk,percentile,median,survival_730,survival_3000,flags");
    expect(lines[3]).toMatch(/^N3,.*IV.*never seen/);
  });

  test("can be typed in any case and spacing", async () => {
    const typed = { " MARKER": "0.96", Stage: " i", sex: "m", Age: 70, ward: "x" };
    expect(await predictPatients(cox, [typed])).toEqual(await predictPatients(cox, [N1]));
  });

  test("are refused if a column is absent or a number is a word", async () => {
    await expect(predictPatients(cox, [{ age: 70 }])).rejects.toMatchObject({ code: "missing_column" });
    await expect(predictPatients(cox, [{ ...N1, age: "old" }])).rejects.toMatchObject({
      code: "not_a_number",
      column: "age",
    });
  });

  test("get the same prediction in any batch, and a name that a spreadsheet will not run", async () => {
    const many = await predictPatients(cox, Array(45_000).fill(N1));
    expect(many.patients.at(-1)).toEqual((await predictPatients(cox, [N1])).patients[0]);
    const csv = await predictionsCsv(cox, many, { id: { name: "id", values: Array(45_000).fill("=CMD()") } });
    const rows = csv.trimEnd().split("\n").slice(1);
    expect([rows.length, new Set(rows).size]).toEqual([45_000, 1]);
    expect(rows[0]).toMatch(/^"'=CMD\(\)",/);
  });
});

describe("saved files", () => {
  const expected = JSON.parse(saved("predictions.json"));

  test.each(readdirSync("tests/fixtures/saved").filter((name) => name.endsWith(".model.json")))(
    "%s predicts as it did when it was written",
    async (name) => {
      const { patient, times, survival } = expected[name];
      const { patients } = await predictPatients(parseModel(saved(name)), [patient], { times });
      expect(patients[0].survival).toEqual(survival.map((value: number) => expect.closeTo(value, 10)));
    },
  );

  test("a recipe of version 1 still runs, and the result holds it unchanged", async () => {
    const recipe = parseRecipe(saved("v1.recipe.json"));
    const { analysis } = await analyse(
      await cohortFrom("tests/fixtures/inputs/01_plain.csv", recipe.reading),
      recipe,
    );
    expect(analysis.models.map(({ id }) => id)).toEqual(["recommended", "cox", "narrow"]);
    expect(analysis.recipe).toMatchObject(JSON.parse(saved("v1.recipe.json")));
  });

  test.each([
    ["v1.recipe.json", "saved recipe, not a table"],
    ["v1-cox.model.json", "saved model, not a table"],
  ])("%s is not read as data", async (name, message) => {
    await expect(readTable(saved(name))).rejects.toThrow(message);
  });

  test("a cut, newer or wrong file gets a message that says which", () => {
    const text = JSON.stringify(cox);
    expect(() => parseModel(text.slice(0, 200))).toThrow(/damaged/);
    expect(() => parseModel({ ...cox, version: 3 })).toThrow(/Update survsvm/);
    expect(() => parseModel(saved("v1.recipe.json"))).toThrow("This is a recipe, not a model.");
    expect(() => parseModel("[1]")).toThrow(/not a survsvm model/);
    expect(() => parseRecipe(text)).toThrow("This is a model, not a recipe.");
    expect(() => parseRecipe('{"seed": "one"}')).toThrow(/"seed"/);
    expect(() => parseRecipe('{"seeds": 1}')).toThrow(/"seeds"/);
    expect(() => parseRecipe('{"models": [{"model": "wsvm", "kernel": {"type": "rbf"}}]}')).toThrow(
      /"models.0.kernel.type".*"gaussian"/,
    );
    expect(() => parseRecipe(readFileSync("package.json", "utf8"))).toThrow("This is not a survsvm recipe.");
    for (const parse of [parseModel, parseRecipe])
      expect(() => parse(JSON.stringify(analysis))).toThrow(/the result of an analysis/);
  });
});
