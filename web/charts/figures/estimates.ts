// Lists of estimates with intervals: models, columns and hazard ratios.
import type { CoxInference } from "../../../wasm/schema/estimates.ts";
import { formatCount, formatFixed, ratioFormat, sentences } from "../../ui/format.ts";
import { drawIntervals, type IntervalRow, type Intervals } from "../drawing/intervals.ts";
import type { Plot } from "../plot.ts";
import { type Estimate, type Labelled, listed } from "./naming.ts";

/** More rows than this are left to the CSV file. */
const mostRows = 40;

interface IntervalOptions extends Pick<Intervals, "neutral" | "logarithmic" | "span"> {
  title: string;
  /** What a row is, and what is estimated: the headings of the table. */
  rowName: string;
  quantity: string;
  note?: string;
  format?: (value: number) => string;
  limit?: number;
}

type Row = Labelled & Estimate & { text?: string };

export function intervalPlot(all: Row[], options: IntervalOptions): Plot {
  const { title, rowName, quantity, format = formatFixed, limit = mostRows } = options;
  const rows = all.slice(0, limit).map((row): IntervalRow => {
    const [estimate, lower, upper] = [row.estimate ?? NaN, row.lower ?? NaN, row.upper ?? NaN];
    const range = lower <= upper ? ` (${format(lower)} to ${format(upper)})` : "";
    return { text: format(estimate) + range, ...row, estimate, lower, upper };
  });
  const cut =
    all.length > limit && `The first ${limit} of ${formatCount(all.length)} are drawn; the CSV file has all.`;
  return {
    title,
    description: `${quantity}. ${listed(rows.map(({ label, text }) => `${label}: ${text}`))}.`,
    note: sentences(options.note, cut),
    draw: (look) => drawIntervals(look, { ...options, rows, title: quantity }),
    columns: [rowName, quantity, "lower", "upper"],
    rows: () => all.map(({ label, estimate, lower = null, upper = null }) => [label, estimate, lower, upper]),
  };
}

export function comparisonPlot(models: (Labelled & Estimate)[]): Plot {
  return intervalPlot(models, {
    title: "Model comparison",
    rowName: "model",
    quantity: "Concordance",
    neutral: 0.5,
    span: [0.97],
    note: "Bars are 95% confidence intervals. 0.5 is chance, and 1 a perfect ranking.",
  });
}

export function importancePlot(columns: (Labelled & Estimate)[], title: string): Plot {
  return intervalPlot(
    columns.toSorted((a, b) => (b.estimate ?? -1) - (a.estimate ?? -1)),
    {
      title,
      rowName: "column",
      quantity: "Fall in concordance",
      neutral: 0,
      limit: 20,
      note: "How much worse the model ranks held-out patients when the column is shuffled. Columns that carry the same information hide each other.",
    },
  );
}

function ratioRow({ name, estimate, lower, upper }: CoxInference["hazardRatios"][number]): Row {
  const format = ratioFormat({ lower, upper });
  return {
    label: name,
    estimate,
    lower,
    upper,
    text: `${format(estimate)} (${format(lower)} to ${format(upper)})`,
  };
}

export function forestPlot(ratios: CoxInference["hazardRatios"]): Plot {
  const plot = intervalPlot(ratios.map(ratioRow), {
    title: "Hazard ratios",
    rowName: "term",
    quantity: "Hazard ratio",
    neutral: 1,
    logarithmic: true,
    note: "A number's ratio is per unit unless its label says otherwise, and a category's is against the reference. Bars are 95% confidence intervals. Above 1 means earlier events.",
  });
  return {
    ...plot,
    columns: [...plot.columns, "p"],
    rows: () =>
      ratios.map(({ name, estimate, lower, upper, pValue }) => [name, estimate, lower, upper, pValue]),
  };
}
