import { beforeAll, describe, expect, test } from "vitest";
import { analysisText } from "../../wasm/cli/analysis-text.ts";
import * as api from "../../wasm/index.ts";
import { analyse, type Cohort, localPool, type Pool, predictPatients, simulate } from "../../wasm/index.ts";
import { analysisSchema } from "../../wasm/schema/analysis.ts";
import { modelFileSchema } from "../../wasm/schema/model-file.ts";
import { coverage, curveError, falseSignals } from "../validation/simulated.mjs";
import { range, rowsOf } from "../validation/support.mjs";
import { cohortFrom, QUICK } from "./cohorts.ts";

let pbc: Cohort;
let plain: Cohort;
beforeAll(async () => {
  pbc = await cohortFrom("web/examples/pbc.csv");
  plain = await cohortFrom("tests/fixtures/inputs/01_plain.csv");
});

const small = { rows: 90, features: 4, effect: 0.8 };
const OUTCOMES = [
  ["right-censored", {}, "cox"],
  ["competing-risks", { competing: 0.4 }, "cox"],
  ["interval-censored", { visits: 5 }, "aft"],
] as const;

test("the default analysis of pbc finds a signal, a tie with Cox, and bilirubin", async () => {
  const { analysis } = await analyse(pbc);
  const [recommended, cox] = analysis.models;
  expect([recommended.id, cox.id]).toEqual(["recommended", "cox"]);
  expect(recommended.concordance.estimate).toBeCloseTo(0.83, 1);
  expect(analysis.verdict).toMatchObject({ signal: true, conclusion: "no-clear-difference" });
  expect(recommended.difference?.integratedBrier?.estimate).toBeLessThan(0.005);
  expect(recommended.brier?.upper).toBeLessThan(analysis.baseline.brier?.lower ?? 0);
  expect(recommended.importance.slice(0, 3).map(({ column }) => column)).toContain("bili");
  expect(analysis.plan.horizon).toBe(2700);
  expect(recommended.final?.holdsRows).toBe(false);
  const cholesterol = analysis.cox?.hazardRatios.find(({ name }) => name === "chol");
  const perHundred = Math.exp(100 * (cholesterol?.coefficient ?? 0)).toPrecision(4);
  expect(analysisText(analysis)).toMatch(new RegExp(`chol, per 100 +${perHundred} `));
  const medians = recommended.riskGroups?.groups.map(({ median }) => median.estimate ?? Infinity) ?? [];
  expect(medians[2]).toBeLessThan(medians[1]);
});

describe.each(OUTCOMES)("an outcome that is %s", (kind, settings, reference) => {
  test("gives a whole result that survives JSON, and curves that sum to 1", async () => {
    const { cohort } = await simulate({ ...small, ...settings });
    const { analysis, models } = await analyse(cohort, QUICK);
    expect(analysisSchema.parse(JSON.parse(JSON.stringify(analysis)))).toEqual(analysis);
    expect(analysis).toMatchObject({ cohort: { kind }, plan: { reference }, failures: [] });
    expect("cumulativeIncidence" in analysis).toBe(kind === "competing-risks");
    for (const model of models) {
      expect(modelFileSchema.parse(JSON.parse(JSON.stringify(model)))).toEqual(model);
      const { patients } = await predictPatients(
        model,
        { columns: rowsOf(cohort, [0, 1]).predictors },
        { times: "curve" },
      );
      for (const { survival, incidence } of patients) {
        for (const curve of incidence) expect(curve).toEqual(curve.toSorted((a, b) => Number(a) - Number(b)));
        const totals = survival.map((free, step) =>
          incidence.reduce((sum, curve) => sum + Number(curve[step]), Number(free)),
        );
        expect(Math.max(...totals.map((total) => Math.abs(total - 1)))).toBeLessThan(1e-12);
      }
    }
  });

  test("gives every model the same ranking in other units and another order of rows and columns", async () => {
    const { cohort } = await simulate({ ...small, ...settings, rows: 50 });
    const shuffled = rowsOf(
      cohort,
      range(50).map((row) => (row * 7) % 50),
    );
    const scale = (values: Float64Array, by: number) => values.map((value) => value * by);
    const inOtherUnits = (columns: Cohort["predictors"]) =>
      columns
        .map((column, position) => ({ ...column, values: scale(column.values, 1000 ** (position - 1)) }))
        .reverse();
    const outcome = Object.entries(shuffled.outcome).map(([name, values]) => [
      name,
      ["time", "lower", "upper"].includes(name) ? scale(values, 365.25) : values,
    ]);
    const other = {
      ...shuffled,
      outcome: Object.fromEntries(outcome),
      predictors: inOtherUnits(shuffled.predictors),
    };
    const recipe = {
      ...QUICK,
      models: kind === "competing-risks" ? "default" : "all",
      explain: false,
    } as const;
    const [first, second] = [await analyse(cohort, recipe), await analyse(other, recipe)];
    expect(first.analysis.failures).toEqual([]);
    for (const [position, model] of first.models.entries()) {
      expect(second.models[position].training.concordance.estimate, model.id).toBe(
        model.training.concordance.estimate,
      );
      const before = await predictPatients(model, { columns: cohort.predictors });
      const after = await predictPatients(second.models[position], {
        columns: inOtherUnits(cohort.predictors),
      });
      const gaps = before.patients.map(({ risk }, row) => Math.abs(risk - after.patients[row].risk));
      expect(Math.max(...gaps), model.id).toBeLessThan(1e-9);
    }
  });
});

test("the answer does not depend on the order in which tasks finish", async () => {
  const local = localPool();
  let calls = 0;
  const erratic: Pool = {
    ...local,
    size: 4,
    async run(operation, input, options) {
      await new Promise((resume) => setTimeout(resume, (calls++ * 7) % 11));
      return local.run(operation, input, options);
    },
  };
  expect(await analyse(plain, QUICK, { pool: erratic })).toEqual(await analyse(plain, QUICK));
  expect((await analyse(plain, { ...QUICK, seed: 2 })).analysis.models).not.toEqual(
    (await analyse(plain, QUICK)).analysis.models,
  );
});

test("an external test set judges the very model that is kept, and has no say in it", async () => {
  const [training, held] = [rowsOf(pbc, range(150)), rowsOf(pbc, range(258).slice(150))];
  const { analysis, models } = await analyse(training, QUICK, { test: held });
  const { patients } = await predictPatients(models[0], { columns: held.predictors });
  const direct = await (await api.load()).concordance(
    held.outcome,
    patients.map(({ risk }) => risk),
  );
  expect(analysis.models[0].concordance.estimate).toBeCloseTo(direct.estimate, 12);
  expect(analysis).toMatchObject({ cohort: { rows: 150 }, plan: { method: "external", testRows: 108 } });
  expect((await analyse(training, QUICK)).models[0].pipeline).toEqual(models[0].pipeline);
});

test("patients who are in both the training and the test file are counted in a warning", async () => {
  const files = [rowsOf(pbc, range(150)), rowsOf(pbc, range(258).slice(140))];
  const { analysis } = await analyse(files[0], { ...QUICK, models: ["cox"] }, { test: files[1] });
  expect(analysis.warnings).toContainEqual({
    code: "shared_patients",
    message: expect.stringContaining("10 patients"),
  });
});

test("folds from a column leave it out of the predictors, and a fold that fails is reported", async () => {
  // Every event is in centre 0, so the model that is trained without it has none to learn from.
  const { cohort } = await simulate(small);
  const { event } = cohort.outcome as api.RightCensored;
  const centre = { name: "Centre", values: event.map((died, row) => (died ? 0 : row % 3)), levels: [] };
  const lopsided = { ...cohort, predictors: [...cohort.predictors, centre] };
  const recipe = { ...QUICK, validation: { method: "column", column: "centre" } } as const;
  await expect(analyse(lopsided, recipe)).rejects.toThrow(/No model gave a result/);

  centre.values = centre.values.map((_, row) => row % 3);
  const local = localPool();
  const failing: Pool = {
    ...local,
    run: (operation, input, options) =>
      "fold" in input && input.fold === 1
        ? Promise.reject(new api.SurvsvmError("worker_crashed", "A worker stopped."))
        : local.run(operation, input, options),
  };
  const { analysis } = await analyse(lopsided, recipe, { pool: failing });
  expect(analysis).toMatchObject({ cohort: { predictors: 4 }, plan: { folds: 3 } });
  expect(analysis.models[0].failedFolds).toMatchObject([{ repeat: 1, fold: 2, code: "worker_crashed" }]);
  expect(analysis.models[0].warnings.map(({ code }) => code)).toContain("failed_folds");
});

test("a strong linear signal gets the recommended model's straight form at a cost beyond its grid", async () => {
  const { cohort } = await simulate({ shape: 0, competing: 0.3 });
  const { analysis } = await analyse(cohort, {
    models: ["recommended"],
    validation: { method: "hold-out" },
    explain: false,
  });
  expect(analysis.models[0].final?.spec.kernel).toEqual({ type: "linear" });
  expect(analysis.models[0].final?.tuning?.axes[1].values.length).toBeGreaterThan(3);
});

test("curves by a column come with R's log-rank test", async () => {
  const { analysis } = await analyse(plain, { ...QUICK, models: ["cox"], groupBy: ["Stage"] });
  // survdiff(Surv(days, death) ~ stage)$chisq
  expect(analysis.groups).toMatchObject([
    { column: "stage", curves: { logRank: { statistic: expect.closeTo(3.941966446, 8), degrees: 2 } } },
  ]);
});

test("every table of counts for a cohort in months is at whole years", async () => {
  const months = await cohortFrom("web/examples/pbc.csv", { timeUnit: "days", convertTo: "months" });
  const { analysis } = await analyse(months, { ...QUICK, models: ["cox"], groupBy: ["sex"], explain: true });
  for (const { times } of [analysis.cohort.curves, analysis.groups[0].curves, analysis.models[0].riskGroups])
    expect(times).toEqual([0, 24, 48, 72, 96, 120, 144]);
});

test("a recipe can state a kernel, absolute grids and a horizon exactly", async () => {
  const grid = { cost: [0.1, 1], sigma: [2, 4, 8] };
  const models = [
    { model: "wsvm", kernel: { type: "gaussian" as const }, grid, parameters: { weights: "proportional" } },
  ];
  const { analysis } = await analyse(pbc, { ...QUICK, models, horizon: 2771 });
  const { final } = analysis.models[0];
  expect(Object.fromEntries(final?.tuning?.axes.map(({ name, values }) => [name, values]) ?? [])).toEqual(
    grid,
  );
  expect(final).toMatchObject({
    holdsRows: true,
    spec: { weights: "proportional", horizon: expect.closeTo(2771, 2) },
  });
  expect(analysis.verdict.conclusion).toBe("alone");
});

test("results arrive model by model, and an abort keeps them", async () => {
  const control = new AbortController();
  const arrived: string[][] = [];
  const run = analyse(
    plain,
    { ...QUICK, models: ["recommended", "wsvm", "cox"] },
    {
      signal: control.signal,
      onResult({ analysis }) {
        if (arrived.push(analysis.models.map(({ id }) => id)) === 2) control.abort();
      },
    },
  );
  await expect(run).rejects.toMatchObject({ name: "AbortError" });
  expect(arrived).toEqual([["cox"], ["recommended", "cox"]]);
});

test("a wide table of noise gets ridge Cox and no claim", async () => {
  const { analysis } = await analyse(await cohortFrom("tests/fixtures/inputs/15_wide_noise.csv"));
  expect(analysis.verdict.signal).toBe(false);
  expect(analysis.cox).toBeNull();
  expect(analysis.models[1].warnings.map(({ code }) => code)).toContain("ridge");
});

describe("small versions of the validation studies", () => {
  const tools = { api, pool: localPool() };
  const once = { validation: { method: "cross-validation", repeats: 1 }, innerFolds: 3 } as const;

  test("screening inside the folds finds nothing in noise", async () => {
    const settings = { rows: 60, features: 200, correlations: [0] };
    const { claimed, concordance } = await falseSignals(tools, settings, { ...once, screening: 5 }, 20);
    expect(claimed).toBeLessThanOrEqual(0.075);
    expect(concordance).toBeLessThan(0.54);
  });

  test("intervals cover the truth", async () => {
    for (const { covered } of await coverage(tools, small, once, 20))
      expect(covered).toBeGreaterThanOrEqual(0.9);
  });

  test.each(OUTCOMES)(
    "%s curves are near the true model's, and better for a U-shaped effect",
    async (_, outcome, reference) => {
      const settings = { rows: 500, features: 4, effect: 0.5, shape: 0, survival: 0.4, ...outcome };
      const linear = await curveError(tools, settings, 2);
      expect(linear.recommended).toBeLessThan(linear[reference] + 0.01);
      const curved = await curveError(tools, { ...settings, nonlinear: 0.7 }, 2);
      expect(curved.recommended).toBeLessThan(curved[reference]);
    },
  );
});
