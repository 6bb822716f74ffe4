import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "../../../wasm/engine/engine.ts";
import { cohort, transposed } from "./support.ts";

const engine = await load();
const data = cohort(60, 3);

function standardisedExample(name) {
  const lines = readFileSync(`web/examples/${name}.csv`, "utf8").trim().split("\n").slice(1);
  const [time, event, ...columns] = transposed(lines.map((line) => line.split(",").map(Number)));
  const features = columns.map((column) => {
    const mean = column.reduce((sum, x) => sum + x) / column.length;
    const deviation = Math.hypot(...column.map((x) => x - mean)) / Math.sqrt(column.length);
    return column.map((x) => (x - mean) / deviation);
  });
  return { features, outcome: { time, event } };
}

test.each(["lung", "stanford2", "pbc"])("LUPI's default does not collapse on %s", async (name) => {
  for (const type of ["linear", "gaussian"]) {
    expect(
      (await engine.fit(standardisedExample(name), { model: "lupi", kernel: { type } })).diagnostics,
    ).toEqual([]);
  }
});

test("LUPI keeps a theta that it was given, and says so if the score is constant", async () => {
  const model = await engine.fit(standardisedExample("lung"), { model: "lupi", theta: 1.5 });
  expect(model.spec.theta).toBe(1.5);
  expect(model.diagnostics.map(({ code }) => code)).toEqual(["constant_score"]);
});

test("a fit that cannot reach its tolerance ends, and says how far off it may be", async () => {
  // With a large penalty the gradient can come to exactly 0, which meets any tolerance.
  const model = await engine.fit(
    data,
    { model: "kernel-cox", kernel: { type: "gaussian" }, penalty: 0.1 },
    { tolerance: 1e-300 },
  );
  expect(model.summary.converged).toBe(false);
  expect(model.summary.gap).toBeLessThan(1e-12);
  expect(model.diagnostics.map(({ code }) => code)).toEqual(["stopped_early"]);
});

test.each(["rank-hinge", "rank-neighbour", "hybrid"])(
  "%s has one optimum, its tied pairs listed or not",
  async (model) => {
    const tied = cohort(150, 3, 4, 150);
    const smoothed = (await engine.fit(tied, { model })).summary;
    const listed = (await engine.fit(tied, { model }, { tolerance: 1e-9 })).summary;
    expect(smoothed.objective).toBeGreaterThanOrEqual(listed.objective * (1 - 1e-9));
    expect(smoothed.objective * (1 - smoothed.gap)).toBeLessThanOrEqual(listed.objective);
  },
);

test("the objective that SMO reports is that of the model which it returns", async () => {
  const large = cohort(1500, 6, 5);
  const model = await engine.fit(large, {
    model: "time-svm",
    kernel: { type: "gaussian", sigma: 2 },
    cost: 100,
  });
  const { summary, function: f, intercept } = model;
  const { time } = await engine.predict(model, large.features);
  const atCentres = (await engine.predict(model, f.functionals.centres)).time;
  const norm = f.coefficients.reduce((sum, a, i) => sum + a * (atCentres[i] - intercept), 0);
  const errors = large.outcome.time.map((t, i) =>
    large.outcome.event[i] ? Math.abs(t - time[i]) : Math.max(t - time[i], 0),
  );
  expect(summary.converged).toBe(true);
  expect(summary.objective / (norm / 2 + 100 * errors.reduce((sum, error) => sum + error))).toBeCloseTo(1, 6);
});

test.each(["rank-squared", "wsvm", "insvm", "lupi"])(
  "%s on a low-rank kernel says so, and ranks as well",
  async (model) => {
    const [training, fresh] = [cohort(700, 5, 6), cohort(2000, 5, 7)];
    const concordances = [];
    for (const [options, rank] of [
      [{}, null],
      [{ exactRows: 100, rank: 128 }, 128],
    ]) {
      const fitted = await engine.fit(training, { model, kernel: { type: "gaussian" } }, options);
      expect(fitted.approximationRank).toBe(rank);
      concordances.push(
        (await engine.concordance(fresh.outcome, (await engine.predict(fitted, fresh.features)).risk))
          .estimate,
      );
    }
    expect(Math.abs(concordances[0] - concordances[1])).toBeLessThan(0.005);
  },
);

describe("bad input is refused by its cause", () => {
  const intervals = {
    ...data,
    outcome: { lower: data.outcome.time, upper: data.outcome.time.map((t) => t + 1) },
  };
  test.each([
    [data, { model: "forest" }, "unknown_model", /forest.*rank-squared/],
    [data, { model: "wsvm", Cost: 1 }, "bad_parameter", /no parameter "Cost".*cost/],
    [data, { model: "wsvm", cost: -1 }, "bad_parameter", /cost must be a positive/],
    [data, { model: "wsvm", cost: Number.NaN }, "bad_parameter", /cost/],
    [data, { model: "wsvm", cost: "1" }, "bad_parameter", /must be a number/],
    [data, { model: "wsvm", weights: "equal" }, "bad_parameter", /km, proportional/],
    [data, { model: "wsvm", kernel: { type: "rbf" } }, "bad_parameter", /gaussian/],
    [data, { model: "wsvm", kernel: { type: "gaussian", sigma: 0 } }, "bad_parameter", /sigma/],
    [data, { model: "wsvm", kernel: { type: "polynomial", degree: 2.5 } }, "bad_parameter", /whole number/],
    [data, { model: "wsvm", horizon: 1e9 }, "one_class", /earlier horizon/],
    [data, { model: "psvm", eta: 0.5 }, "bad_parameter", /below 0.5/],
    [data, { model: "insvm", kernel: { type: "linear" } }, "bad_parameter", /gaussian/],
    [intervals, { model: "rank-squared" }, "unsupported_censoring", /interval/],
    [{ ...data, features: [] }, { model: "cox" }, "no_features", /predictor/],
    [{ ...data, features: [data.features[0], [1]] }, { model: "cox" }, "length_mismatch", /Column 2/],
    [
      { ...data, features: [data.features[0].with(2, null)] },
      { model: "cox" },
      "missing_value",
      /Row 3 of column 1/,
    ],
    [{ ...data, features: [data.features[0].with(2, Infinity)] }, { model: "svr" }, "bad_value", /Row 3/],
    [{ features: data.features }, { model: "cox" }, "bad_input", /time, event/],
    [cohort(300, 4000), { model: "insvm", invariance: "gradient", rows: "all" }, "too_large", /averaging/],
  ])("case %#", async (given, spec, code, message) => {
    await expect(engine.fit(given, spec)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });

  test("a damaged model, or other columns", async () => {
    const model = await engine.fit(data, { model: "wsvm", kernel: { type: "gaussian" } });
    const damaged = { ...model, function: { ...model.function, coefficients: [1] } };
    await expect(engine.predict(damaged, data.features)).rejects.toMatchObject({ code: "bad_model" });
    await expect(engine.predict(model, data.features.slice(1))).rejects.toMatchObject({
      code: "length_mismatch",
    });
  });
});
