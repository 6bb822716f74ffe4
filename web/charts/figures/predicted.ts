// What a model expects: curves for patients, and how the prediction moves with one column.
import { formatNumber, formatPercent } from "../../ui/format.ts";
import { extent } from "../drawing/axes.ts";
import { drawLines, type Series, tabulate } from "../drawing/lines.ts";
import { type Steps, stepSeries } from "../drawing/steps.ts";
import type { Plot } from "../plot.ts";
import { intervalPlot } from "./estimates.ts";
import { type Labelled, listed, probabilityAxis, type Timed, timeText, timeTitle } from "./naming.ts";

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
  return {
    title: options.title ?? (rising ? "Predicted cumulative incidence" : "Predicted survival"),
    description: `${listed(ends)}.`,
    draw: (look) =>
      drawLines(look, {
        series,
        x: { title: timeTitle(options), min: 0 },
        y: probabilityAxis(quantity),
        guides: horizon === undefined ? [] : [{ at: horizon, label: timeText(horizon, options) }],
      }),
    ...tabulate(series, ["curve", "time", quantity.toLowerCase()]),
  };
}

export interface Effect {
  column: string;
  /** Values of the column, or positions in `levels`. */
  values: ArrayLike<number>;
  /** Empty for a numeric column. */
  levels?: string[];
  /** The prediction at each value, for one model or several. */
  curves: (Labelled & { estimate: ArrayLike<number> })[];
  /** What is predicted, such as "Risk by 5 years". */
  quantity: string;
}

export function effectPlot({ column, values, levels = [], curves, quantity }: Effect): Plot {
  const title = `Effect of ${column}`;
  const note =
    "How the prediction moves with this column, the others left as they are. It is no proof of a cause.";
  if (levels.length > 0) {
    const rows = Array.from(values).flatMap((level, i) =>
      curves.map((curve, pen) => ({
        pen: curve.pen ?? pen,
        label: curves.length > 1 ? `${levels[level]}, ${curve.label}` : levels[level],
        estimate: curve.estimate[i],
      })),
    );
    return intervalPlot(rows, { title, note, rowName: column, quantity });
  }
  const series = curves.map((curve): Series => ({ ...curve, x: values, y: curve.estimate }));
  const ranges = series.map(({ label, y }) => `${label}: ${extent([y]).map(formatNumber).join(" to ")}`);
  return {
    title,
    note,
    description: `${quantity} over the range of ${column}. ${listed(ranges)}.`,
    draw: (look) => drawLines(look, { series, x: { title: column }, y: { title: quantity } }),
    ...tabulate(series, ["model", column, quantity]),
  };
}
