// What a model expects: curves for patients, and how the prediction moves with one column.
import type { Effect } from "../../../wasm/schema/analysis.ts";
import { formatNumber, formatPercent } from "../../ui/format.ts";
import { extent, shorten } from "../drawing/axes.ts";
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
  timeAxis,
  timeText,
} from "./naming.ts";

interface PredictedOptions extends Timed {
  /** Survival unless stated. */
  kind?: "survival" | "incidence";
  /** Each is marked by an upright line. */
  marked?: number[];
  title?: string;
  legendTitle?: string;
  /** For curves that never cross, which need no dashes to be told apart. */
  solid?: boolean;
  /** For curves of a formula, whose points are joined by straight lines. */
  smooth?: boolean;
}

export function predictedPlot(curves: (Labelled & Steps)[], options: PredictedOptions = {}): Plot {
  const rising = options.kind === "incidence";
  const series = curves.map(
    (curve): Series => ({
      ...curve,
      ...stepSeries(curve, rising ? 0 : 1),
      style: options.smooth && !curve.reference ? "line" : "steps",
    }),
  );
  const quantity = rising ? "Cumulative incidence" : "Survival probability";
  const ends = series.map(
    ({ label, x, y }) =>
      `${label}: ${formatPercent(y[y.length - 1])} at ${timeText(x[x.length - 1], options)}`,
  );
  const { marked = [], legendTitle, solid } = options;
  const highest = rising ? Math.max(0.15, extent(series.flatMap(({ y, upper = [] }) => [y, upper]))[1]) : 1;
  return {
    title: options.title ?? (rising ? "Predicted cumulative incidence" : "Predicted survival"),
    description: `${listed(ends)}.`,
    draw: (look) =>
      drawLines(look, {
        series,
        x: timeAxis(look, options, series),
        y: probabilityAxis(quantity, highest),
        legendTitle,
        solid,
        guides: marked.map((at) => ({ at, label: marked.length > 1 ? undefined : timeText(at, options) })),
      }),
    ...tabulate(series, ["curve", "time", quantity.toLowerCase()]),
  };
}

/** A number with no more values than this is a code or a grade: nothing lies between them. */
const FEW_VALUES = 5;

/** `highest` is the greatest risk among the effects shown together, which then share a scale. */
export function effectPlot({ column, values, probability }: Effect, at: AtHorizon, highest: number): Plot {
  const title = `Effect of ${column}`;
  const quantity = `Mean risk by ${timeText(at.horizon, at)}`;
  const y = probabilityAxis(quantity, highest);
  const labels = values.map((value) => (typeof value === "string" ? value : formatNumber(value)));
  const isCategory = values.some((value) => typeof value === "string");
  const few = values.length <= FEW_VALUES;
  if (isCategory && !few) {
    const rows = labels.map((label, i) => ({ label, estimate: probability[i] }));
    return intervalPlot(rows, { title, rowName: column, quantity, span: [0, y.max ?? 1] });
  }
  const x = few ? labels.map((_, place) => place) : (values as number[]);
  const points = labels.map((label, i) => `${formatPercent(probability[i])} at ${label}`);
  return {
    title,
    description: `${quantity}: ${few ? listed(points) : `from ${points[0]} to ${points.at(-1)}`}.`,
    draw: (look) =>
      drawLines(look, {
        series: [{ label: "", x, y: probability, style: few ? "dots" : "line" }],
        x: {
          title: column,
          ...(few && {
            min: -0.5,
            max: x.length - 0.5,
            ticks: x,
            format: (place) => shorten(labels[place], Math.floor((look.width - 80) / (7 * x.length))),
          }),
        },
        y,
        height: 250,
      }),
    columns: [column, quantity],
    rows: () => values.map((value, i) => [value, probability[i]]),
  };
}
