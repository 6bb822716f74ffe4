import fc from "fast-check";
import { expect, test } from "vitest";
import {
  analyse,
  type Cohort,
  type Column,
  predictPatients,
  type RecipeInput,
  SurvsvmError,
} from "../../wasm/index.ts";
import { analysisSchema } from "../../wasm/schema/analysis.ts";
import { predictionsSchema } from "../../wasm/schema/predictions.ts";

const cells = (rows: number, cell: fc.Arbitrary<number>) =>
  fc.array(cell, { minLength: rows, maxLength: rows }).map((values) => Float64Array.from(values));
const upTo = (max: number) => fc.noBias(fc.integer({ min: 0, max }));
const withGaps = (cell: fc.Arbitrary<number>) =>
  fc.oneof({ arbitrary: cell, weight: 5 }, { arbitrary: fc.constant(Number.NaN), weight: 1 });

function columns(rows: number): fc.Arbitrary<Column[]> {
  const numbers = fc
    .tuple(fc.constantFrom(0, 1, 1000), fc.constantFrom(1e-12, 1, 1e15))
    .chain(([max, unit]) => cells(rows, withGaps(upTo(max).map((value) => value * unit))))
    .map((values) => ({ values, levels: [] }));
  const categories = fc.constantFrom(1, 3, 25).chain((count) =>
    fc.record({
      values: cells(rows, withGaps(upTo(count - 1))),
      levels: fc.constant(Array.from({ length: count }, (_, level) => `L${level}`)),
    }),
  );
  return fc
    .array(fc.oneof(numbers, categories), { minLength: 1, maxLength: 5 })
    .map((all) => all.map((column, position) => ({ name: `x${position}`, ...column })));
}

/** Few distinct times, zeros among them; up to two competing causes, or bounds of every kind. */
function outcomes(rows: number): fc.Arbitrary<Cohort["outcome"]> {
  const drawn = fc.tuple(
    fc.constantFrom(1, 5, 500).chain((max) => cells(rows, upTo(max))),
    cells(rows, upTo(3)),
  );
  return fc.oneof(
    drawn.map(([time, status]) => ({ time, event: status.map((code) => Number(code > 0)) })),
    drawn.map(([time, status]) => ({
      time,
      event: status.map((code) => Number(code === 3)),
      competing: status.map((code) => code % 3),
    })),
    drawn.map(([time, status]) => ({
      lower: time.map((value, row) => (status[row] === 0 ? -Infinity : value)),
      upper: time.map((value, row) => value + [0, 0, 2, Infinity][status[row]]),
    })),
  );
}

const cohorts = fc.constantFrom(6, 12, 30, 45).chain((rows) =>
  fc.record<Cohort>({
    outcome: outcomes(rows),
    predictors: columns(rows),
    others: cells(rows, upTo(2)).map((values) => [{ name: "centre", values, levels: [] }]),
    timeUnit: fc.constant(null),
    causes: fc.constant(["death", "first", "second"]),
    lines: fc.constant(Float64Array.from({ length: rows }, (_, row) => row + 2)),
  }),
);

const recipes = fc.record<RecipeInput>({
  models: fc.constantFrom("default", "default", "default", "all"),
  validation: fc.constantFrom(
    { method: "cross-validation", folds: 3, repeats: 1 },
    { method: "hold-out" },
    { method: "column", column: "centre" },
  ),
  innerFolds: fc.constant(2),
  screening: fc.constantFrom("auto", 1),
});

test("any small, awkward cohort gives a whole result or a refusal that names its cause", async () => {
  const property = fc.asyncProperty(cohorts, recipes, async (cohort, recipe) => {
    const result = await analyse(cohort, recipe).catch((error) => error);
    const problems =
      result instanceof Error
        ? [result as SurvsvmError]
        : [...result.analysis.failures, ...result.analysis.models.flatMap((model) => model.failedFolds)];
    for (const { code, message } of problems) {
      expect(["internal", "bad_input", undefined], message).not.toContain(code);
    }
    if (result instanceof SurvsvmError) return;
    analysisSchema.parse(result.analysis);
    for (const model of result.models)
      predictionsSchema.parse(await predictPatients(model, { columns: cohort.predictors }));
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});
