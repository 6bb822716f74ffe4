// How well models do on patients whom they did not see.
import type { CalibrationPlot, DecisionCurve, RocCurve } from "../../../wasm/schema/estimates.ts";
import { formatFixed, formatPercent } from "../../ui/format.ts";
import { extent } from "../drawing/axes.ts";
import { drawLines, type Series, tabulate } from "../drawing/lines.ts";
import type { Steps } from "../drawing/steps.ts";
import type { Plot } from "../plot.ts";
import {
  type AtHorizon,
  type Either,
  type Labelled,
  listed,
  probabilityAxis,
  type Timed,
  timeAxis,
  timeText,
} from "./naming.ts";

const diagonal = (label: string, end = 1): Series => ({ label, x: [0, end], y: [0, end], reference: true });
const named = ({ label, pen, reference }: Labelled): Labelled => ({ label, pen, reference });
const labels = (series: Series[]): string => listed(series.map(({ label }) => label));

export function calibrationPlot(models: (Labelled & Either<CalibrationPlot>)[], at: AtHorizon): Plot {
  const when = timeText(at.horizon, at);
  const series = models.map(
    (model): Series => ({
      ...named(model),
      x: model.predicted,
      y: model.observed,
      lower: model.lower,
      upper: model.upper,
      style: "points",
    }),
  );
  const highest = extent(series.flatMap(({ x, y, upper = [] }) => [x, y, upper]))[1];
  const x = probabilityAxis(`Predicted risk by ${when}`, highest);
  const y = probabilityAxis("Observed risk", highest);
  const pairs = series.map((one) => {
    const groups = Array.from(
      one.x,
      (risk, i) => `${formatPercent(risk)} against ${formatPercent(one.y[i])}`,
    );
    return `${one.label}: ${groups.join(", ")}`;
  });
  return {
    title: `Calibration at ${when}`,
    description: `Predicted against observed risk. ${listed(pairs)}.`,
    note: "Each point is a group of patients with like predictions, with a 95% interval. Above the diagonal, the model understates their risk.",
    draw: (look) => drawLines(look, { series: [...series, diagonal("Perfect", x.max)], x, y, square: true }),
    ...tabulate(series, ["model", "predicted", "observed"]),
  };
}

export function rocPlot(models: (Labelled & Either<RocCurve>)[], at: AtHorizon): Plot {
  const series = models.map(
    (model): Series => ({
      ...named(model),
      x: model.falsePositiveRate,
      y: model.sensitivity,
    }),
  );
  const [x, y] = [probabilityAxis("1 − specificity"), probabilityAxis("Sensitivity")];
  return {
    title: `ROC curve at ${timeText(at.horizon, at)}`,
    description: `Sensitivity against 1 − specificity for ${labels(series)}.`,
    note: "The nearer a curve comes to the top left, the better it tells those with the event by then from those without.",
    draw: (look) => drawLines(look, { series: [...series, diagonal("Chance")], x, y, square: true }),
    ...tabulate(series, ["model", "false positive rate", "sensitivity"]),
  };
}

const overTime = {
  auc: { name: "AUC", note: "Higher is better; 0.5 is chance." },
  brier: { name: "Brier score", note: "The mean squared error of the predicted risk. Lower is better." },
};

export function overTimePlot(metric: "auc" | "brier", models: (Labelled & Steps)[], timed: Timed = {}): Plot {
  const { name, note } = overTime[metric];
  const series = models.map(
    (model): Series => ({
      ...named(model),
      x: model.time,
      y: model.estimate,
      lower: model.lower,
      upper: model.upper,
    }),
  );
  const lowest = extent(series.flatMap(({ y, lower = [] }) => [y, lower]))[0];
  const range = metric === "auc" ? { min: Math.min(0.5, Math.floor(10 * lowest) / 10), max: 1 } : { min: 0 };
  const chance = {
    label: "Chance",
    x: [0, extent(series.map(({ x }) => x))[1]],
    y: [0.5, 0.5],
    reference: true,
  };
  const drawn = metric === "auc" && lowest < 0.5 ? [...series, chance] : series;
  const ranges = series.map(
    ({ label, y }) =>
      `${label}: ${extent([y])
        .map((end) => formatFixed(end))
        .join(" to ")}`,
  );
  return {
    title: `${name} over time`,
    description: `${listed(ranges)}.`,
    note: series.some(({ lower }) => lower) ? `${note} Shading is the 95% confidence interval.` : note,
    draw: (look) =>
      drawLines(look, {
        series: drawn,
        x: timeAxis(look, timed, series),
        y: { title: name, ...range },
      }),
    ...tabulate(series, ["model", "time", name]),
  };
}

export function decisionPlot(models: (Labelled & Either<DecisionCurve>)[], at: AtHorizon): Plot {
  const { threshold = [], treatAll = [] } = models[0] ?? {};
  const series: Series[] = [
    ...models.map((model) => ({ ...named(model), x: model.threshold, y: model.netBenefit })),
    { label: "Treat all", x: threshold, y: treatAll, reference: true },
    { label: "Treat none", x: threshold, y: new Float64Array(threshold.length), reference: true },
  ];
  // Treating everyone does unbounded harm at high thresholds; the axis stops just below zero, as is usual.
  const highest = extent(series.map(({ y }) => y))[1] || 0.1;
  // For a rare event, most thresholds are beyond anyone's risk, and every curve lies on zero.
  const reached = models.map(({ netBenefit }) =>
    netBenefit.findLastIndex((gain) => Math.abs(gain ?? 0) > 0.02 * highest),
  );
  const max = Math.min(extent([threshold])[1], Math.max(0.1, 1.3 * (threshold[Math.max(...reached)] ?? 1)));
  return {
    title: `Decision curve at ${timeText(at.horizon, at)}`,
    description: `Net benefit against the threshold of risk for ${labels(series)}.`,
    note: "A model helps at the thresholds where its curve lies above both treating all and treating none.",
    draw: (look) =>
      drawLines(look, {
        series,
        x: { title: "Risk at which one would treat", min: 0, max, format: (share) => formatPercent(share) },
        y: { title: "Net benefit", min: -0.15 * highest, max: 1.08 * highest },
      }),
    ...tabulate(series, ["strategy", "threshold", "net benefit"]),
  };
}
