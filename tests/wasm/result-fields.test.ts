// What a result says beside its metrics: that each part is there, and that the parts agree.
import { expect, test } from "vitest";
import { loadCore } from "../../wasm/engine/core.ts";
import { analyse } from "../../wasm/index.ts";
import { cohortFrom, QUICK } from "./cohorts.ts";

const pbc = await cohortFrom("web/examples/pbc.csv");
const lung = await cohortFrom("web/examples/lung.csv");

test("a linear model that suits the cohort leaves no part of its result empty", async () => {
  const { analysis } = await analyse(pbc, { ...QUICK, models: ["rank-squared", "cox"] });
  const [model] = analysis.models;
  const empty = Object.entries({ ...model, ...model.final }).filter(
    ([, value]) => value === null || value.length === 0,
  );
  expect(empty.map(([name]) => name).sort()).toEqual([
    "approximationRank",
    "competing",
    "failedFolds",
    "warnings",
  ]);
});

test("Cox's weights are its log hazard ratios per standard deviation, and all weights rise with risk", async () => {
  const polynomial = { model: "wsvm", kernel: { type: "polynomial", degree: 1 } };
  const { analysis } = await analyse(pbc, { ...QUICK, models: ["cox", "time-svm", polynomial] });
  const [cox, times, other] = analysis.models.map(({ final }) => final.weights);
  const named = (rows, name) => rows.find((row) => row.name === name);
  const { values } = named(pbc.predictors, "bili");
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  expect(named(cox, "bili").weight).toBeCloseTo(
    named(analysis.cox.hazardRatios, "bili").coefficient * deviation,
    6,
  );
  expect(named(times, "bili").weight).toBeGreaterThan(0);
  expect(other).toBeNull();
});

test("a hazard ratio is also given for a readable number of units", async () => {
  const predictors = pbc.predictors.map((column) =>
    column.name === "albumin" ? { ...column, values: column.values.map((value) => value / 100) } : column,
  );
  const { hazardRatios } = (await analyse({ ...pbc, predictors }, { ...QUICK, models: ["cox"] })).analysis
    .cox;
  const units = Object.fromEntries(hazardRatios.map(({ name, per }) => [name, per]));
  expect(units).toMatchObject({ age: 1, sex: 1, chol: 100, "alk.phos": 1000, albumin: 0.01 });
  for (const { per, lower, scaled } of hazardRatios) expect(scaled.lower).toBeCloseTo(lower ** per, 9);
});

test("the tuning grid's chosen cost is the kept model's, with curves or without", async () => {
  const kernels = [];
  for (const cohort of [pbc, lung]) {
    const [{ final }] = (await analyse(cohort, { ...QUICK, innerFolds: 5, models: ["recommended"] })).analysis
      .models;
    const { axes, trials, chosen } = final.tuning;
    expect(axes[1].values[trials[chosen].position[1]]).toBe(final.spec.cost);
    kernels.push(final.spec.kernel.type);
  }
  expect(kernels).toContain("linear");
});

test("the notes name only what was done, and the columns that fail a test", async () => {
  const { analysis } = await analyse(pbc, { ...QUICK, models: ["cox"] });
  expect(analysis.models[0].final.preparation.at(-1)).toMatch(/^Numbers were standardised/);
  const failing = analysis.cox.terms.filter((term) => term.proportionalHazards.pValue < 0.05);
  const { message } = analysis.warnings.find(({ code }) => code === "not_proportional");
  expect(message).toContain("p = 0.044");
  expect(message.match(/"[^"]+"/g)).toEqual(failing.map(({ name }) => `"${name}"`));
});

test("a bad number in a recipe is quoted as it was given", async () => {
  const refusal = (choice) => analyse(lung, { ...QUICK, models: [{ model: "wsvm", ...choice }] });
  await expect(refusal({ parameters: { horizon: -1 } })).rejects.toThrow("but is -1.");
  await expect(refusal({ grid: { cost: [1, 1e308] } })).rejects.toThrow("outside 1e-100 to 1e100");
});

test("columns are summarised by group", async () => {
  const age = { name: "age", values: [50, 60, 70, 80, Number.NaN] };
  const sex = { name: "sex", values: [0, 1, 1, 1, 0], levels: ["F", "M"] };
  expect(
    (await loadCore()).call("summariseGroups", { columns: [age, sex], by: age, cuts: [60] }),
  ).toMatchObject([
    { label: "≤ 60", rows: 2, columns: [{ numeric: { mean: 55 } }, { counts: Float64Array.of(1, 1) }] },
    { label: "> 60", rows: 2, columns: [{ numeric: { mean: 75 } }, { counts: Float64Array.of(0, 2) }] },
  ]);
});
