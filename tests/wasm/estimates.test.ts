import { describe, expect, test } from "vitest";
import { loadCore } from "../../wasm/engine/core.ts";
import {
  columnSummarySchema,
  concordanceSchema,
  groupCurvesSchema,
  kaplanMeierSchema,
} from "../../wasm/schema/estimates.ts";
import r from "../reference/statistics.json";

const core = await loadCore();
const { time, event, competing, risk } = r.data;
const stage = { name: "stage", values: r.data.stage, levels: ["I", "II", "III"] };
const intervals = {
  lower: r.data.lower.map((bound) => bound ?? -Infinity),
  upper: r.data.upper.map((bound) => bound ?? Infinity),
};
const groupCurves = (input) => groupCurvesSchema.parse(core.call("groupCurves", input));

/** Within 5e-9. R's NA is stored as null. */
function expectValues(actual, expected) {
  expect([...actual]).toEqual(
    expected.map((value) => (value === null ? Number.NaN : expect.closeTo(value, 8))),
  );
}

describe("in WebAssembly, on tied times", () => {
  test("Kaplan-Meier equals survfit", () => {
    const curve = kaplanMeierSchema.parse(core.call("kaplanMeier", { outcome: { time, event } }));
    for (const field of ["time", "survival", "lower", "upper", "atRisk"])
      expectValues(curve[field], r.kaplanMeier[field]);
    const { summary } = r.kaplanMeier;
    expect(curve).toMatchObject({
      median: summary.median,
      medianLower: summary["0.95LCL"],
      medianUpper: summary["0.95UCL"],
    });
  });

  test("concordance and its standard error equal R's", () => {
    const result = concordanceSchema.parse(core.call("concordance", { outcome: { time, event }, risk }));
    expectValues([result.estimate, result.standardError], [r.harrell.estimate, r.harrell.standardError]);
  });

  test("the log-rank test equals survdiff", () => {
    const { logRank, groups } = groupCurves({ outcome: { time, event }, by: stage });
    expect(groups.map(({ label }) => label)).toEqual(stage.levels);
    expectValues([logRank.statistic, logRank.pValue], [r.logRank.statistic, r.logRank.pValue]);
  });

  test("Aalen-Johansen equals survfit", () => {
    const { estimator, groups } = groupCurves({ outcome: { time, event, competing }, by: stage });
    expect(estimator).toBe("aalen-johansen");
    groups.forEach((group, level) => {
      [group.curve, ...group.competing].forEach((curve, cause) => {
        expectValues(curve.estimate, r.incidenceByStage[level][cause].estimate);
        expectValues(curve.upper, r.incidenceByStage[level][cause].upper);
      });
    });
  });
});

test("intervals get Turnbull's curves, and no figure that assumes right censoring", () => {
  const curves = groupCurves({
    outcome: intervals,
    by: { name: "age", values: r.data.age, levels: [] },
    groups: 2,
  });
  expect(curves).toMatchObject({ estimator: "turnbull", logRank: null });
  expect(curves.groups).toMatchObject([
    { label: expect.stringMatching(/^≤ \d+/), restrictedMean: null, medianFollowUp: null },
    { label: expect.stringMatching(/^> \d+/) },
  ]);
  expect(() => core.call("kaplanMeier", { outcome: intervals })).toThrow(/interval-censored/);
});

test("a median that is not reached is null, and no pairs is an error", () => {
  const outcome = { time: [1, 2, 3], event: [0, 0, 0] };
  expect(core.call("kaplanMeier", { outcome })).toMatchObject({ median: null });
  expect(() => core.call("concordance", { outcome, risk: [1, 2, 3] })).toThrow(
    expect.objectContaining({ code: "no_pairs" }),
  );
});

test("every present value of a column is counted once", () => {
  const columns = [stage, { name: "marker", values: [...r.data.marker, Number.NaN], levels: [] }];
  const summaries = columnSummarySchema.array().parse(core.call("summariseColumns", { columns }));
  expect(summaries.map(({ missing }) => missing)).toEqual([0, 1]);
  for (const { counts } of summaries) expect(counts.reduce((sum, count) => sum + count)).toBe(time.length);
});
