// Fits solved independently, in primal form, by a general convex solver.
import { describe, expect, test } from "vitest";
import { load } from "../../../wasm/engine/engine.ts";
import reference from "../../reference/fits.json";
import { distance, transposed } from "./support.ts";

const engine = await load();

function dataOf({ x, time, event, lower, upper }) {
  const outcome = time
    ? { time, event }
    : { lower: lower.map((bound) => bound ?? -Infinity), upper: upper.map((bound) => bound ?? Infinity) };
  return { features: transposed(x), outcome };
}

describe.each(reference.cases)("$id", ({ data, spec, orientation, expected }) => {
  const dataset = reference.datasets[data];

  test("reaches the optimum", async () => {
    const model = await engine.fit(dataOf(dataset), spec, { tolerance: 1e-9 });
    expect(model.summary.converged).toBe(true);
    expect(model.summary.gap).toBeLessThanOrEqual(1e-9);
    expect(distance([model.summary.objective], [expected.objective])).toBeLessThan(1e-6);
    const { risk } = await engine.predict(model, transposed(dataset.x_new));
    const scores = orientation === "risk" ? risk : risk.map((value) => -value);
    expect(distance(scores, expected.score_new)).toBeLessThan(1e-4);
    if (expected.se) expect(distance(model.standardErrors, expected.se)).toBeLessThan(1e-6);
  });

  test("is no further from it than its gap says, at the default tolerance", async () => {
    const { summary } = await engine.fit(dataOf(dataset), spec);
    expect(summary.converged).toBe(true);
    const allowed = spec.model.endsWith("cox") ? summary.gap : summary.gap * summary.objective;
    expect(summary.objective - expected.objective).toBeLessThanOrEqual(allowed + 1e-9 * expected.objective);
    expect(summary.objective).toBeGreaterThan(expected.objective * (1 - 1e-5));
  });
});
