// An analysis as the command prints it. Each section is a paragraph, or nothing.
import type { Analysis, Interval, ModelResult, Performance } from "../schema/analysis.ts";
import { counted } from "../words.ts";

type Section = string | false | null | undefined;
type Curves = Analysis["cohort"]["curves"];

const MOST_HAZARD_RATIOS = 40;
const MOST_IMPORTANCES = 8;

const fixed = (value: number) => value.toFixed(3).replace("-0.000", "0.000");
const short = (value: number | null) =>
  value === null ? "not reached" : String(Number(value.toPrecision(4)));
const figures = (value: number | null) => value?.toPrecision(4) ?? "undefined";
const pValue = (test?: { pValue: number } | null) =>
  !test ? "" : test.pValue < 0.001 ? "<0.001" : fixed(test.pValue);
const estimate = (metric: Interval | null) => (metric ? fixed(metric.estimate) : "");

function withInterval<Value>(
  metric: Record<keyof Interval, Value> | null | undefined,
  show: (value: Value) => string,
): string {
  return metric ? `${show(metric.estimate)} (${show(metric.lower)} to ${show(metric.upper)})` : "";
}

/** Leaves out a column that has nothing below its heading. */
function aligned(rows: string[][]): string {
  const padded = rows[0]
    .map((_, column) => rows.map((row) => row[column]))
    .filter((cells) => cells.slice(1).some(Boolean))
    .map((cells) => cells.map((cell) => cell.padEnd(Math.max(...cells.map(({ length }) => length)))));
  return rows
    .map((_, row) =>
      padded
        .map((cells) => cells[row])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

function curvesTable(title: string, { groups, logRank, estimator }: Curves): string {
  const median = estimator === "aalen-johansen" ? "Time to 50% incidence" : "Median time";
  const table = aligned([
    [title, "Rows", "Events", `${median} (95% interval)`],
    ...groups.map(({ label, rows, events, median }) => [
      label,
      String(rows),
      String(events),
      median.lower === null ? short(median.estimate) : withInterval(median, short),
    ]),
  ]);
  return logRank
    ? `${table}\nLog-rank test: chi-square ${short(logRank.statistic)} on ${logRank.degrees} df, p ${pValue(logRank)}`
    : table;
}

function hazardRatios({ cox }: Analysis): Section {
  if (!cox || cox.hazardRatios.length > MOST_HAZARD_RATIOS) return null;
  const table = aligned([
    ["Cox model of all rows", "Hazard ratio (95% interval)", "p"],
    ...cox.hazardRatios.map((ratio) => [
      ratio.per === 1 ? ratio.name : `${ratio.name}, per ${ratio.per}`,
      withInterval(ratio.scaled, figures),
      pValue(ratio),
    ]),
  ]);
  return cox.proportionalHazards
    ? `${table}\nTest of proportional hazards: p ${pValue(cox.proportionalHazards)}`
    : table;
}

function explanations({ name, importance, riskGroups }: ModelResult): Section[] {
  const rows = importance.slice(0, MOST_IMPORTANCES).map((fall) => [fall.column, withInterval(fall, fixed)]);
  return [
    rows.length > 0 && aligned([[`${name}: column`, "Fall in C when shuffled (95% interval)"], ...rows]),
    riskGroups && curvesTable(`${name}: held-out rows`, riskGroups),
  ];
}

function design({ plan: { folds, repeats, testRows }, recipe: { validation } }: Analysis): string {
  if (validation.method === "column")
    return `nested cross-validation over the ${folds} values of "${validation.column}"`;
  if (validation.method === "cross-validation") return `${repeats} x ${folds}-fold nested cross-validation`;
  return `${validation.method === "external" ? "an external test set" : "a hold-out"} of ${counted(testRows, "row")}`;
}

function metrics(analysis: Analysis): string {
  const { cohort, models, baseline, plan, recipe } = analysis;
  const row = (name: string, found: Performance) => [
    name,
    withInterval(found.concordance, fixed),
    withInterval(found.difference?.concordance, fixed),
    ...[found.unoConcordance, found.auc, found.brier, found.integratedBrier, found.calibrationSlope].map(
      estimate,
    ),
  ];
  const horizon = `${plan.horizon} ${cohort.timeUnit ?? ""}`.trim();
  return [
    `Judged by ${design(analysis)}, with seed ${recipe.seed}:`,
    aligned([
      [
        "Model",
        "C (95% interval)",
        `Difference from ${plan.reference}`,
        "Uno's C",
        "AUC",
        "Brier",
        "IBS",
        "Slope",
      ],
      ...models.map((model) => row(model.name, model)),
      row("No predictors", baseline),
    ]),
    cohort.kind !== "interval-censored" &&
      `AUC, Brier score and calibration slope are at the horizon, ${horizon}. IBS is the integrated Brier score.`,
    cohort.kind === "competing-risks" &&
      `The figures are for "${cohort.causes[0]}". One model per cause is our extension of the published methods.`,
  ]
    .filter(Boolean)
    .join("\n");
}

function notes({ warnings, failures, models }: Analysis): string {
  return [
    ...warnings.map(({ message }) => message),
    ...failures.map(({ name, message }) => `${name} gave no result. ${message}`),
    ...models.flatMap(({ name, warnings }) => warnings.map(({ message }) => `${name}: ${message}`)),
  ]
    .map((note) => `- ${note}`)
    .join("\n");
}

/** The verdict comes last, where a terminal leaves it in view. */
export function analysisText(analysis: Analysis): string {
  const { cohort, groups, models, verdict } = analysis;
  const sections: Section[] = [
    curvesTable("Cohort", cohort.curves),
    ...groups.map(({ column, curves }) => curvesTable(`By ${column}`, curves)),
    hazardRatios(analysis),
    ...models.filter(({ id }) => verdict.signal && id === verdict.subject).flatMap(explanations),
    metrics(analysis),
    notes(analysis),
    verdict.sentence,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
