// Curves on two numeric axes, with bands, error bars, censoring marks and guides.

import { formatNumber } from "../../ui/format.ts";
import type { Cell, Drawing } from "../plot.ts";
import { dense, extent, type Numbers } from "./axes.ts";
import { type Axis, type Dataset, drawFrame, type Frame, type Sheet, strokeSegments } from "./frame.ts";
import { isNarrow, type Look, type Pen, penOf, translucent } from "./look.ts";
import { thin } from "./thin.ts";

export interface Series<Values = Numbers> {
  label: string;
  x: Values;
  y: Values;
  lower?: Values;
  upper?: Values;
  /** `steps` holds each value until the next x; `points` has markers, and bars in place of a band; `dots` has no line. */
  style?: "line" | "steps" | "points" | "dots";
  /** Where the curve gets a tick, in order of x: censoring. */
  marks?: { x: Numbers; y: Numbers };
  /** Which colour and dash; by default, the next. Lets one model look the same in every figure. */
  pen?: number;
  /** A yardstick, drawn in grey. */
  reference?: boolean;
}

export interface Lines extends Pick<Frame, "below" | "margin" | "over" | "legendTitle"> {
  series: Series[];
  x: Axis;
  y: Axis;
  /** Dashed upright lines at these values of x. */
  guides?: { at: number; label?: string }[];
  /** For two axes of the same kind. */
  square?: boolean;
  /** Of the plot with its axes, where the usual is too much. */
  height?: number;
  /** Tells the series apart by colour alone. */
  solid?: boolean;
}

type Dense = Series<Float64Array>;

function densely({ x, y, lower, upper, ...rest }: Series): Dense {
  return { ...rest, x: dense(x), y: dense(y), lower: lower && dense(lower), upper: upper && dense(upper) };
}

const referenceDashes = [[5, 4], [], [1.5, 3]];

export function pensOf(look: Look, { series, solid }: Pick<Lines, "series" | "solid">): Pen[] {
  let [coloured, grey] = [0, 0];
  return series.map((one) =>
    one.reference
      ? { colour: look.muted, dash: referenceDashes[grey++ % referenceDashes.length], shape: "circle" }
      : { ...penOf(look, one.pen ?? coloured++), ...(solid && { dash: [] }) },
  );
}

function dataset(look: Look, series: Dense, kept: number[], pen: Pen, named: boolean): Dataset {
  const markers = series.style === "points" || series.style === "dots" || kept.length === 1;
  return {
    label: named ? series.label : "",
    data: kept.map((i) => ({ x: series.x[i], y: series.y[i] })),
    showLine: series.style !== "dots",
    stepped: series.style === "steps" && "before",
    borderColor: pen.colour,
    backgroundColor: pen.colour,
    borderDash: pen.dash,
    borderWidth: series.reference ? 1.25 : series.style === "points" ? 1.5 : 2,
    borderJoinStyle: "round",
    pointStyle: pen.shape,
    pointRadius: markers ? 4.5 : 0,
    pointBorderColor: look.paper,
    pointBorderWidth: 1,
    pointHoverRadius: 5,
    order: series.reference ? 1 : 0,
    clip: markers ? 6 : { left: 2, top: 2, bottom: 2, right: 0 },
  };
}

/** One edge of a band, in pixels. */
function edge(sheet: Sheet, series: Dense, bound: Float64Array, kept: number[]): [number, number][] {
  const corners: [number, number][] = [];
  for (const [k, i] of kept.entries()) {
    if (!Number.isFinite(bound[i])) continue;
    corners.push([sheet.x(series.x[i]), sheet.y(bound[i])]);
    if (series.style === "steps" && k + 1 < kept.length) {
      corners.push([sheet.x(series.x[kept[k + 1]]), sheet.y(bound[i])]);
    }
  }
  return corners;
}

function drawUncertainty(sheet: Sheet, series: Dense, kept: number[], pen: Pen, opacity: number): void {
  const { lower, upper } = series;
  if (!lower || !upper) return;
  if (series.style === "points") {
    const bars = kept
      .filter((i) => Number.isFinite(lower[i] + upper[i]))
      .map((i) => [sheet.x(series.x[i]), sheet.y(lower[i]), sheet.x(series.x[i]), sheet.y(upper[i])]);
    strokeSegments(sheet, bars, translucent(pen.colour, 0.65), 1.25);
    return;
  }
  const outline = [...edge(sheet, series, upper, kept), ...edge(sheet, series, lower, kept).reverse()];
  if (outline.length === 0) return;
  sheet.context.fillStyle = translucent(pen.colour, opacity);
  sheet.context.beginPath();
  for (const [x, y] of outline) sheet.context.lineTo(x, y);
  sheet.context.fill();
}

/** Marks that would overlap are drawn once; so many that they would hide the curve are drawn small. */
function drawMarks(sheet: Sheet, { marks }: Series, pen: Pen): void {
  if (!marks) return;
  const [x, y] = [dense(marks.x), dense(marks.y)];
  const [left, perUnit] = [sheet.x(0), sheet.x(1) - sheet.x(0)];
  const reach = x.length > 400 ? 2.5 : 4;
  const ticks: number[][] = [];
  let last = -Infinity;
  for (let i = 0; i < x.length; i++) {
    const at = left + perUnit * x[i];
    if (at - last < 1.5 || at > sheet.area.right + 0.5) continue;
    ticks.push([at, sheet.y(y[i]) - reach, at, sheet.y(y[i]) + reach]);
    last = at;
  }
  strokeSegments(sheet, ticks, pen.colour, 1.1);
}

function drawGuides(look: Look, sheet: Sheet, guides: Lines["guides"] = []): void {
  const { left, right, top, bottom } = sheet.area;
  for (const { at, label } of guides) {
    const x = sheet.x(at);
    if (!(x >= left && x <= right)) continue;
    strokeSegments(sheet, [[x, top, x, bottom]], look.muted, 1, [3, 3]);
    if (!label) continue;
    const side = x > (left + right) / 2 ? -1 : 1;
    sheet.text(label, x + 5 * side, top + 10, { colour: look.muted, align: side < 0 ? "right" : "left" });
  }
}

/** An axis without stated ends takes in the bands as well as the lines. */
function spanning(axis: Axis, series: Series[]): Axis {
  if (axis.min !== undefined && axis.max !== undefined) return axis;
  const [low, high] = extent(series.flatMap(({ y, lower = [], upper = [] }) => [y, lower, upper]));
  const margin = 0.06 * (high - low || Math.abs(high) || 1);
  return { ...axis, min: axis.min ?? low - margin, max: axis.max ?? high + margin };
}

export function drawLines(available: Look, lines: Lines): Drawing {
  const look = lines.square ? { ...available, width: Math.min(available.width, 460) } : available;
  const series = lines.series.map(densely);
  const [first, last] = extent(series.map(({ x }) => x));
  const x = { min: first, max: last > first ? last : first + 1, ...lines.x };
  const y = spanning(lines.y, series);
  const spans = [x.max - x.min, (y.max ?? 1) - (y.min ?? 0)] as const;
  const kept = series.map((one) => thin(one.x, one.y, ...spans));
  const pens = pensOf(look, lines);
  const opacity = series.filter((one) => one.lower).length > 3 ? 0.09 : 0.15;
  return drawFrame(look, {
    height: lines.square ? look.width - 15 : (lines.height ?? (isNarrow(look) ? 280 : 360)),
    below: lines.below,
    margin: lines.margin,
    legendTitle: lines.legendTitle,
    x,
    y,
    datasets: series.map((one, i) => dataset(look, one, kept[i], pens[i], series.length > 1)),
    tooltip(which, point) {
      const [one, i] = [series[which], kept[which][point]];
      const range =
        one.lower && one.upper ? ` (${formatNumber(one.lower[i])} to ${formatNumber(one.upper[i])})` : "";
      const values = [
        `${x.title}: ${(x.format ?? formatNumber)(one.x[i])}`,
        `${y.title}: ${formatNumber(one.y[i])}${range}`,
      ];
      return [one.label || [], values].flat().join("\n");
    },
    under(sheet) {
      for (const [i, one] of series.entries()) drawUncertainty(sheet, one, kept[i], pens[i], opacity);
    },
    over(sheet) {
      for (const [i, one] of series.entries()) drawMarks(sheet, one, pens[i]);
      drawGuides(look, sheet, lines.guides);
      lines.over?.(sheet);
    },
  });
}

/** One row for every point, with its bounds if any series has them. */
export function tabulate(series: Series[], headings: [string, string, string]) {
  const bounded = series.some((one) => one.lower);
  return {
    columns: bounded ? [...headings, "lower", "upper"] : headings,
    *rows(): Iterable<Cell[]> {
      for (const { label, x, y, lower, upper } of series) {
        for (let i = 0; i < x.length; i++) {
          yield bounded ? [label, x[i], y[i], lower?.[i] ?? null, upper?.[i] ?? null] : [label, x[i], y[i]];
        }
      }
    },
  };
}
