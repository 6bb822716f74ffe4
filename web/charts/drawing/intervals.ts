// One estimate and its interval per row, with the figures written beside: the layout of a forest plot.
import type { Drawing } from "../plot.ts";
import { extent, roundTicks, shorten } from "./axes.ts";
import { type Axis, drawFrame, type Sheet, strokeSegments } from "./frame.ts";
import { isNarrow, type Look, penOf } from "./look.ts";

export interface IntervalRow {
  label: string;
  /** NaN leaves the row without a marker. */
  estimate: number;
  lower: number;
  upper: number;
  /** The figures, as written beside the row. */
  text: string;
  /** A yardstick or a reference level, drawn hollow and grey. */
  reference?: boolean;
  pen?: number;
}

export interface Intervals {
  rows: IntervalRow[];
  title: string;
  /** The value that means "no effect". */
  neutral?: number;
  logarithmic?: boolean;
  /** Values that the axis reaches whatever the rows are, so that a slight difference looks slight. */
  span?: number[];
}

function linearAxis(look: Look, values: number[]): Axis {
  const [low, high] = extent([values]);
  const margin = 0.06 * (high - low || 1);
  const [min, max] = [low - margin, high + margin];
  return { min, max, ticks: roundTicks(min, max, look.width < 700 ? 6 : 8, [1, 2, 5, 10]) };
}

/** Ratios beyond a hundredfold say only that the data are too thin; their intervals run off the plot. */
function ratioAxis(values: number[]): Axis {
  const [low, high] = extent([values.filter((value) => value > 0)]);
  const [min, max] = [Math.max(0.01, Math.min(low, 0.8)) / 1.15, Math.min(100, Math.max(high, 1.25)) * 1.15];
  const ladders = [
    [0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3],
    [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100],
    [0.01, 0.1, 1, 10, 100],
  ];
  const ladder = ladders[max / min < 4 ? 0 : max / min < 300 ? 1 : 2];
  return { logarithmic: true, min, max, ticks: ladder.filter((tick) => tick >= min && tick <= max) };
}

/** An end inside the plot gets a cap, and one beyond it an arrow. */
function whisker(sheet: Sheet, row: IntervalRow, y: number, { min = 0, max = 1 }: Axis): number[][] {
  if (!(row.lower < row.upper)) return [];
  const within = (value: number): number => Math.min(max, Math.max(min, value));
  const ends = [row.lower, row.upper].flatMap((value) => {
    const x = sheet.x(within(value));
    const back = 6 * Math.sign(within(value) - value);
    return [-4, 4].map((rise) => [x, y, x + back, y + rise]);
  });
  return [[sheet.x(within(row.lower)), y, sheet.x(within(row.upper)), y], ...ends];
}

export function drawIntervals(
  look: Look,
  { rows, title, neutral, logarithmic, span = [] }: Intervals,
): Drawing {
  // On a phone the words go on a line above each interval, which then has the whole width.
  const stacked = isNarrow(look);
  const values = [neutral ?? NaN, ...span, ...rows.flatMap((row) => [row.estimate, row.lower, row.upper])];
  const x = logarithmic ? ratioAxis(values) : linearAxis(look, values);
  const colourOf = (row: IntervalRow): string =>
    row.reference ? look.muted : penOf(look, row.pen ?? 0).colour;
  const list = (format: (position: number) => string): Axis => ({
    min: -0.6,
    max: rows.length - (stacked ? 0.6 : 0.4),
    ticks: rows.map((_, position) => position),
    reverse: true,
    bare: true,
    hidden: stacked,
    format,
  });
  return drawFrame(look, {
    height: 70 + rows.length * (stacked ? 42 : 28),
    x: { ...x, title },
    y: list((position) => shorten(rows[position].label, Math.floor(look.width / 17))),
    right: list((position) => rows[position].text),
    datasets: [
      {
        data: rows.map((row, y) => ({ x: row.estimate, y })),
        showLine: false,
        pointStyle: rows.map((row) => penOf(look, row.pen ?? 0).shape),
        pointRadius: 4.5,
        pointHoverRadius: 6,
        pointBorderWidth: 1.5,
        pointBorderColor: rows.map(colourOf),
        pointBackgroundColor: rows.map((row) => (row.reference ? look.paper : colourOf(row))),
      },
    ],
    tooltip: (_, point) => `${rows[point].label}\n${rows[point].text}`,
    under(sheet) {
      const { top, bottom } = sheet.area;
      if (neutral !== undefined) {
        strokeSegments(sheet, [[sheet.x(neutral), top, sheet.x(neutral), bottom]], look.muted, 1, [5, 4]);
      }
      for (const [position, row] of rows.entries()) {
        strokeSegments(sheet, whisker(sheet, row, sheet.y(position), x), colourOf(row), 1.75);
      }
    },
    over(sheet) {
      if (!stacked) return;
      const { left, right } = sheet.area;
      for (const [position, { label, text }] of rows.entries()) {
        const y = sheet.y(position) - 15;
        sheet.context.fillStyle = look.paper;
        sheet.context.fillRect(left - 1, y - 8, right - left + 2, 16);
        sheet.text(shorten(label, Math.floor((right - left) / 6) - text.length - 2), left, y);
        sheet.text(text, right, y, { align: "right", colour: look.muted });
      }
    },
  });
}
