import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { roundTicks, shorten, tickText } from "../../web/charts/drawing/axes.ts";
import { countTable } from "../../web/charts/drawing/count-table.ts";
import { stepSeries } from "../../web/charts/drawing/steps.ts";
import { thin } from "../../web/charts/drawing/thin.ts";
import { comparisonPlot, forestPlot } from "../../web/charts/figures/estimates.ts";
import { groupCurvesPlot, riskGroupsPlot } from "../../web/charts/figures/observed.ts";
import { effectPlot, predictedPlot } from "../../web/charts/figures/predicted.ts";
import { tuningPlot } from "../../web/charts/figures/tuning.ts";

const grey = "rgb(90, 90, 90)";
const look = { width: 680, paper: grey, ink: grey, muted: grey, grid: grey, series: [grey] };

describe("thinning", () => {
  test("leaves every step within a cell of the drawn curve, and keeps few", () => {
    const shape = fc.record({
      count: fc.integer({ min: 1, max: 20_000 }),
      power: fc.double({ min: 0.05, max: 20, noNaN: true }),
    });
    fc.assert(
      fc.property(shape, ({ count, power }) => {
        const x = Float64Array.from({ length: count }, (_, i) => i / count);
        const y = x.map((at) => 1 - at ** power);
        const kept = thin(x, y, 1, 1);
        let [next, worst] = [0, 0];
        for (let i = 0; i < count; i++) {
          if (kept[next] < i) next++;
          worst = Math.max(worst, x[kept[next]] - x[i], y[i] - y[kept[next]]);
        }
        expect(worst).toBeLessThan(1 / 700);
        expect(kept.length).toBeLessThanOrEqual(1403);
        expect([kept[0], kept.at(-1)]).toEqual([0, count - 1]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe("a step function", () => {
  test("starts at time 0 and runs on to the last censoring", () => {
    const { x, y, lower } = stepSeries({ time: [2, 5], estimate: [0.75, 0], lower: [0.4, null] }, 1, 7);
    expect([[...x], [...y], [...lower]]).toEqual([
      [0, 2, 5, 7],
      [1, 0.75, 0, 0],
      [1, 0.4, NaN, NaN],
    ]);
  });

  test("drops at once for events at time 0, and stays level with no step at all", () => {
    expect([...stepSeries({ time: [0], estimate: [0.5] }, 1).y]).toEqual([1, 0.5]);
    expect([...stepSeries({ time: [], estimate: [] }, 0, 3).y]).toEqual([0, 0]);
  });
});

test("an axis of months is marked in years", () => {
  const curve = { label: "A", time: [10, 70], estimate: [0.8, 0.4] };
  const axis = { ticks: [] };
  predictedPlot([curve], { timeUnit: "months" }).draw(look).config.options.scales.x.afterBuildTicks(axis);
  expect(axis.ticks.map(({ value }) => value)).toEqual([0, 12, 24, 36, 48, 60]);
});

test("ticks are round and share their decimals", () => {
  const ticks = roundTicks(-0.12, 0.26, 8, [1, 2, 5, 10]);
  expect(ticks.map((tick) => tickText(tick, ticks)).join(" ")).toBe(
    "−0.10 −0.05 0.00 0.05 0.10 0.15 0.20 0.25",
  );
});

test("long labels keep the endings that tell them apart", () => {
  expect(shorten("Linear pSVM with a long name, stage IV", 24)).toBe("Linear pSVM wit…stage IV");
});

describe("curves by group", () => {
  const curve = (estimate) => ({ time: [3], estimate: [estimate], lower: [null], upper: [null] });
  const table = { atRisk: [4], censored: [0], events: [0], competing: [0] };
  const group = (label) => ({
    label,
    rows: 4,
    events: 1,
    curve: curve(0.25),
    competing: [curve(0.5)],
    censoredTime: [],
    censoredEstimate: [],
    table,
    median: { estimate: null },
  });
  const curves = (...labels) => ({
    estimator: "aalen-johansen",
    groups: labels.map(group),
    times: [0],
    logRank: { pValue: 0.0002 },
    missing: 0,
  });
  const drawn = (plot) =>
    plot.draw(look).config.data.datasets.map(({ label, data }) => [label, data.map(({ y }) => y)]);
  const causes = ["death", "transplant"];

  test("show every cause for one group, and the event of interest for several", () => {
    expect(drawn(groupCurvesPlot(curves("All"), { causes }))).toEqual([
      ["death", [0, 0.25]],
      ["transplant", [0, 0.5]],
    ]);
    expect(drawn(groupCurvesPlot(curves("A", "B"), { causes }))).toEqual([
      ["A", [0, 0.25]],
      ["B", [0, 0.25]],
    ]);
  });

  test("explain a band that begins only at the first event", () => {
    const late = { time: [1, 3], estimate: [0, 0.25], lower: [null, 0.1], upper: [null, 0.6] };
    const banded = { ...curves(), groups: ["A", "B"].map((label) => ({ ...group(label), curve: late })) };
    expect(groupCurvesPlot(banded).note).toContain("Shading");
    expect(groupCurvesPlot(curves("A", "B")).note).not.toContain("Shading");
  });

  test("carry no test when they are risk groups", () => {
    expect(groupCurvesPlot(curves("A", "B")).description).toContain("p < 0.001");
    expect(riskGroupsPlot(curves("A", "B")).description).not.toContain("p <");
  });
});

test("a hazard ratio near 1 gets the decimals that show it", () => {
  const ratios = [
    { name: "copper", estimate: 1.00241, lower: 1.00043, upper: 1.00439 },
    { name: "rare", estimate: 2.5, lower: 0, upper: Infinity },
  ];
  expect(forestPlot(ratios).description).toContain("copper: 1.0024 (1.0004 to 1.0044); rare: 2.50 (0 to ∞)");
});

test("three tuned parameters give one row for each pair of the last two", () => {
  const axes = ["a", "b", "c"].map((name) => ({ name, values: [1, 10] }));
  const trials = [7, 2, 1, 4].map((k) => ({ position: [k >> 2, (k >> 1) & 1, k & 1], concordance: 0.5 }));
  const { data } = tuningPlot({ axes, trials, chosen: 0 }).draw(look).config.data.datasets[0];
  expect(data.map(({ x, y }) => [x, y])).toEqual([
    [1, 3],
    [0, 2],
    [0, 1],
    [1, 0],
  ]);
});

test("a slight difference is not drawn across the whole axis", () => {
  const scales = (plot) => plot.draw(look).config.options.scales;
  const weak = comparisonPlot([{ label: "Cox", estimate: 0.55, lower: 0.51, upper: 0.59 }]);
  expect(scales(weak).x.max).toBeGreaterThan(0.99);
  const sex = effectPlot(
    { column: "sex", values: ["f", "m"], probability: [0.515, 0.533] },
    { horizon: 5 },
    0.7,
  );
  expect(scales(sex).y).toMatchObject({ min: 0, max: 0.8 });
});

test("no line joins the values of a code", () => {
  const joined = (values) =>
    effectPlot({ column: "x", values, probability: values.map(() => 0.5) }, { horizon: 5 }, 1).draw(look)
      .config.data.datasets[0].showLine;
  expect([joined([0, 1]), joined([1, 2, 3, 4, 5, 6])]).toEqual([false, true]);
});

test("counts that would overlap are left out", () => {
  const times = Float64Array.from({ length: 41 }, (_, i) => i);
  const { ticks } = countTable(look, times, 40, [
    { rows: [{ label: "At risk", counts: times.map(() => 1000) }] },
  ]);
  expect(ticks.slice(0, 3)).toEqual([0, 4, 8]);
});
