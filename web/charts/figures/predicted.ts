// What a model expects: curves for patients, and how the prediction moves with one column.
import type { Effect } from "../../../wasm/schema/analysis.ts";
import { formatNumber, formatPercent } from "../../ui/format.ts";
import { extent } from "../drawing/axes.ts";
import { drawLines, type Series, tabulate } from "../drawing/lines.ts";
import { type Steps, stepSeries } from "../drawing/steps.ts";
import type { Plot } from "../plot.ts";
import { intervalPlot } from "./estimates.ts";
import {
  type AtHorizon,
  type Labelled,
  listed,
  probabilityAxis,
  type Timed,
  timeText,
  timeTitle,
} from "./naming.ts";

export interface PredictedOptions extends Timed {
  /** Survival unless stated. */
  kind?: "survival" | "incidence";
  /** Marked by an upright line. */
  horizon?: number;
  title?: string;
  /** For curves of a formula, whose points are joined by straight lines. */
  smooth?: boolean;
}

export function predictedPlot(curves: (Labelled & Steps)[], options: PredictedOptions = {}): Plot {
  const rising = options.kind === "incidence";
  const series = curves.map(
    (curve): Series => ({
      ...curve,
      ...stepSeries(curve, rising ? 0 : 1),
      style: options.smooth ? "line" : "steps",
    }),
  );
  const quantity = rising ? "Cumulative incidence" : "Survival probability";
  const ends = series.map(
    ({ label, x, y }) =>
      `${label}: ${formatPercent(y[y.length - 1])} at ${timeText(x[x.length - 1], options)}`,
  );
  const { horizon } = options;
  const highest = rising ? Math.max(0.15, extent(series.flatMap(({ y, upper = [] }) => [y, upper]))[1]) : 1;
  return {
    title: options.title ?? (rising ? "Predicted cumulative incidence" : "Predicted survival"),
    description: `${listed(ends)}.`,
    draw: (look) =>
      drawLines(look, {
        series,
        x: { title: timeTitle(options), min: 0 },
        y: probabilityAxis(quantity, highest),
        guides: horizon === undefined ? [] : [{ at: horizon, label: timeText(horizon, options) }],
      }),
    ...tabulate(series, ["curve", "time", quantity.toLowerCase()]),
  };
}

export function effectPlot({ column, values, probability }: Effect, at: AtHorizon): Plot {
  const title = `Effect of ${column}`;
  const quantity = `Mean risk by ${timeText(at.horizon, at)}`;
  const note =
    "The prediction when every patient is given this value. It describes the model, and proves no cause.";
  if (values.some((value) => typeof value === "string")) {
    const rows = values.map((level, i) => ({ label: String(level), estimate: probability[i] }));
    return intervalPlot(rows, { title, note, rowName: column, quantity });
  }
  const series = [{ label: "", x: values as number[], y: probability }];
  const [across, up] = [series[0].x, probability].map((list) =>
    extent([list]).map(formatNumber).join(" to "),
  );
  return {
    title,
    note,
    description: `${quantity} ranges from ${up} as ${column} goes from ${across}.`,
    draw: (look) =>
      drawLines(look, {
        series,
        x: { title: column },
        y: probabilityAxis(quantity, Math.max(...probability)),
      }),
    columns: [column, quantity],
    rows: () => values.map((value, i) => [value, probability[i]]),
  };
}
