// Results of every shape that a figure takes, made from formulas so that they need no core.
import * as charts from "../../web/charts/index.ts";

const list = (count, value) => Float64Array.from({ length: count }, (_, i) => value(i));
const shifted = (values, by) =>
  values.map((value, i) => Math.min(1, Math.max(0, value + by * Math.sqrt((i + 1) / values.length))));
const times = list(7, (i) => 500 * i);

function curve(steps, at, spread = 0.1) {
  const time = list(steps, (i) => (3200 * (i + 1 + 0.4 * Math.sin(7 * i))) / (steps + 1));
  const estimate = time.map(at);
  return { time, estimate, lower: shifted(estimate, -spread), upper: shifted(estimate, spread) };
}

function group(label, median, steps, rising = false) {
  const survival = (time) => 0.5 ** (time / median);
  const own = curve(
    steps,
    (time) => (rising ? 0.5 * (1 - survival(time)) : survival(time)),
    steps > 1000 ? 0.01 : 0.1,
  );
  const marked = (_, i) => i % 3 === 1;
  const left = (share) => times.map((time) => Math.round(share * steps * (1 - survival(time))));
  return {
    label,
    rows: steps,
    events: Math.round(0.6 * steps),
    curve: own,
    competing: rising ? [curve(steps, (time) => 0.2 * (1 - survival(time)), 0.04)] : [],
    censoredTime: own.time.filter(marked).map((time) => time + 1000 / steps),
    censoredEstimate: own.estimate.filter(marked),
    table: {
      atRisk: left(1).map((gone) => steps - gone),
      censored: left(0.4),
      events: left(0.6),
      competing: left(0.1),
    },
    median: { estimate: median, lower: null, upper: null },
  };
}

const cohort = (groups, estimator = "kaplan-meier") => ({
  estimator,
  groups,
  times,
  logRank: groups.length > 1 ? { pValue: 0.0123 } : null,
  missing: 0,
});

const models = ["Ranking SVM, all pairs (recommended)", "Cox regression", "Survival-time SVM"];
const each = (values) => models.map((label, m) => ({ label, ...values(m) }));
const days = { timeUnit: "days", horizon: 1825 };
const grid = list(20, (i) => 150 * (i + 1));
const risks = list(5, (i) => 0.08 + 0.19 * i);
const threshold = list(80, (i) => 0.01 * (i + 1));
const interval = (estimate, reach) => ({ estimate, lower: estimate - reach, upper: estimate + reach });
const ratio = (name, estimate, factor) => ({
  name,
  estimate,
  lower: estimate / factor,
  upper: estimate * factor,
  pValue: 0.04,
});

const awkwardLabels = ["<img src=x onerror=alert(1)> & co", "=CMD()", "__proto__", "bell\u0007 \ud800 ]]>"];

export const samples = {
  groups: () =>
    charts.groupCurvesPlot(
      cohort([group("Stage I or II", 4000, 90), group("Stage III", 2000, 60), group("Stage IV", 900, 40)]),
      { ...days, by: "stage" },
    ),
  atRisk: () =>
    charts.groupCurvesPlot(cohort([group("Placebo", 1500, 70), group("D-penicillamine", 2000, 80)]), {
      ...days,
      by: "arm",
      counts: "at-risk",
      dashes: false,
      until: 3000,
    }),
  cohort: () => charts.groupCurvesPlot(cohort([group("All", 2000, 120)]), days),
  incidence: () =>
    charts.groupCurvesPlot(cohort([group("All", 2000, 80, true)], "aalen-johansen"), {
      ...days,
      causes: ["Death", "Transplant"],
    }),
  awkward: () =>
    charts.riskGroupsPlot(cohort(awkwardLabels.map((label, i) => group(label, 600 * (i + 1), 20))), {
      timeUnit: "<b>",
    }),
  large: () =>
    charts.groupCurvesPlot(cohort([group("Men", 1500, 100_000), group("Women", 2500, 100_000)]), {
      ...days,
      by: "sex",
    }),
  predicted: () =>
    charts.predictedPlot(
      [1, 2].map((n) => ({
        label: `Patient ${n}`,
        time: grid,
        estimate: grid.map((time) => 0.5 ** (time / 1500 / n)),
      })),
      days,
    ),
  comparison: () =>
    charts.comparisonPlot([
      ...each((m) => ({ pen: m, ...interval(0.84 - 0.03 * m, 0.035) })),
      { label: "No predictors", reference: true, estimate: 0.5 },
    ]),
  calibration: () =>
    charts.calibrationPlot(
      each((m) => {
        const observed = risks.map((risk, i) => risk + 0.05 * Math.sin(2 * i + m));
        return {
          predicted: risks.map((risk) => risk + 0.025 * m),
          observed,
          lower: shifted(observed, -0.1),
          upper: shifted(observed, 0.1),
        };
      }),
      days,
    ),
  roc: () =>
    charts.rocPlot(
      each((m) => ({
        falsePositiveRate: list(201, (i) => i / 200),
        sensitivity: list(201, (i) => (i / 200) ** (0.12 + 0.08 * m)),
      })),
      days,
    ),
  auc: () =>
    charts.overTimePlot(
      "auc",
      each((m) => ({ time: grid, estimate: grid.map((time) => 0.9 - 0.04 * m - time / 40_000) })),
      days,
    ),
  brier: () =>
    charts.overTimePlot(
      "brier",
      [
        ...each((m) => ({
          time: grid,
          estimate: grid.map((time) => (0.15 + 0.02 * m) * Math.sin(time / 1800)),
        })),
        {
          label: "No predictors",
          reference: true,
          time: grid,
          estimate: grid.map((time) => 0.25 * Math.sin(time / 1800)),
        },
      ],
      days,
    ),
  decision: () =>
    charts.decisionPlot(
      each((m) => ({
        threshold,
        netBenefit: threshold.map((p) => 0.3 * (1 - p) ** (1 + 0.4 * m)),
        treatAll: threshold.map((p) => 0.3 - (0.7 * p) / (1 - p)),
      })),
      days,
    ),
  tuning: () =>
    charts.tuningPlot({
      axes: [
        { name: "Cost", values: [0.01, 0.1, 1, 10, 100, 1000] },
        { name: "Kernel width", values: [0.5, 1, 2, 4] },
      ],
      trials: Array.from({ length: 24 }, (_, k) => [k >> 2, k % 4]).map(([i, j]) => ({
        position: [i, j],
        concordance: 0.84 - 0.01 * (i - 2) ** 2 - 0.02 * (j - 2) ** 2,
      })),
      chosen: 10,
    }),
  importance: () =>
    charts.importancePlot(
      ["bilirubin", "age", "stage", "albumin", "a column whose heading runs on and on and on"].map(
        (label, i) => ({ label, ...interval(0.056 / (1 + 3 * i), 0.008) }),
      ),
      "Importance of each column",
    ),
  effect: () =>
    charts.effectPlot(
      {
        column: "age",
        values: [...list(20, (i) => 30 + 2.5 * i)],
        probability: [...list(20, (i) => 0.2 + (i / 40) ** 2)],
      },
      days,
      0.5,
    ),
  levels: () =>
    charts.effectPlot(
      { column: "oedema", values: ["none", "treated", "persistent"], probability: [0.26, 0.31, 0.48] },
      days,
      0.5,
    ),
  forest: () =>
    charts.forestPlot([
      ratio("age", 1.031, 1.02),
      ratio("sex: female", 0.72, 1.8),
      ratio("stage: IV", 6.4, 3),
      ratio("copper", 1.0024, 1.002),
      ratio("rare", 30, 1e4),
    ]),
};
