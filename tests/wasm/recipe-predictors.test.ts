// The recipe of a result states its predictors, so that it does not depend on what a release proposes.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { recipeFromFlags } from "../../wasm/cli/analyse-recipe.ts";
import { analyse } from "../../wasm/index.ts";
import { QUICK } from "./cohorts.ts";
import { days, dead, read, table } from "./table/support.ts";

const columns = {
  days,
  dead,
  age: ({ age }) => age,
  sex: ({ sex }) => sex,
  centre: ({ index }) => index % 3,
  arm: ({ index }) => index % 2,
};
const folder = mkdtempSync(join(tmpdir(), "survsvm-"));
const recipe = join(folder, "recipe.json");
afterAll(() => rmSync(folder, { recursive: true }));

// As if the rules of the day had proposed "centre", as a category, and not "arm".
beforeAll(async () => {
  const settings = [
    { name: "centre", type: "category" },
    { name: "arm", type: "ignored" },
  ];
  const { cohort } = await read(table(columns), { columns: settings });
  const { analysis } = await analyse(cohort, { ...QUICK, models: ["cox"], explain: false });
  writeFileSync(recipe, JSON.stringify(analysis.recipe));
});

async function predictorsWith(flags, file = table(columns)) {
  const result = await read(file, (await recipeFromFlags({ recipe, ...flags })).reading);
  return result.columns.filter(({ role }) => role === "predictor").map(({ name, type }) => `${name} ${type}`);
}

test.each([
  [{}, ["age number", "sex category", "centre category"]],
  [{ ignore: ["sex"] }, ["age number", "centre category"]],
  [{ number: ["centre", "arm"] }, ["age number", "sex category", "centre number", "arm number"]],
  [{ predictor: ["sex", "arm"] }, ["sex category", "arm number"]],
  [{ time: "age" }, ["sex category", "centre category"]],
])("with the flags %j, the predictors are %j", async (flags, expected) => {
  expect(await predictorsWith(flags)).toEqual(expected);
});

test("a file that lacks a predictor is refused with its name", async () => {
  const { age: _, ...rest } = columns;
  await expect(predictorsWith({}, table(rest))).rejects.toThrow('There is no column "age"');
});
