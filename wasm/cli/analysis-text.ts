// An analysis as the command prints it.
import type { Analysis, Interval, Performance } from "../schema/analysis.ts";

const fixed = (value: number) => value.toFixed(3).replace("-0.000", "0.000");
const estimate = (metric: Interval | null) => (metric ? fixed(metric.estimate) : "");
const withInterval = (metric: Interval | null | undefined) =>
  metric ? `${fixed(metric.estimate)} (${fixed(metric.lower)} to ${fixed(metric.upper)})` : "";

/** Leaves out a column that has nothing below its heading. */
function aligned(rows: string[][]): string {
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const padded = columns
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

function design({ plan, recipe }: Analysis): string {
  const { folds, repeats, testRows } = plan;
  const { validation } = recipe;
  if (validation.method === "column")
    return `nested cross-validation over the ${folds} values of "${validation.column}"`;
  if (validation.method === "cross-validation") return `${repeats} x ${folds}-fold nested cross-validation`;
  return `${validation.method === "external" ? "an external test set" : "a hold-out"} of ${testRows} rows`;
}

function metricsTable({ models, baseline, plan }: Analysis): string {
  const row = (name: string, performance: Performance) => [
    name,
    withInterval(performance.concordance),
    withInterval(performance.difference?.concordance),
    ...[performance.auc, performance.brier, performance.integratedBrier].map(estimate),
  ];
  return aligned([
    ["Model", "C (95% interval)", `Difference from ${plan.reference}`, "AUC", "Brier", "Integrated Brier"],
    ...models.map((model) => row(model.name, model)),
    row("No predictors", baseline),
  ]);
}

export function analysisText(analysis: Analysis): string {
  const { cohort, plan, recipe, models, failures, warnings, verdict } = analysis;
  const horizon = `${Number(plan.horizon.toPrecision(6))} ${cohort.timeUnit ?? ""}`.trim();
  const strongest =
    models.find(({ id }) => id === verdict.subject)?.importance.filter(({ lower }) => lower > 0) ?? [];
  const notes = [
    ...warnings.map(({ message }) => message),
    ...failures.map(({ name, message }) => `${name} gave no result. ${message}`),
    ...models.flatMap(({ name, warnings }) => warnings.map(({ message }) => `${name}: ${message}`)),
  ];
  const paragraphs = [
    `${cohort.rows} rows, ${cohort.events[0]} events, ${cohort.predictors} predictors. Judged by ${design(analysis)}, seed ${recipe.seed}.`,
    metricsTable(analysis),
    cohort.kind !== "interval-censored" && `The AUC and the Brier score are at the horizon, ${horizon}.`,
    cohort.kind === "competing-risks" &&
      `The figures are for "${cohort.causes[0]}". One model per cause is our extension of the published methods.`,
    verdict.sentence,
    verdict.signal &&
      strongest.length > 0 &&
      `Shuffling these columns lowers C the most: ${strongest
        .slice(0, 5)
        .map((column) => `${column.column} (${fixed(column.estimate)})`)
        .join(", ")}.`,
    notes.map((note) => `- ${note}`).join("\n"),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
