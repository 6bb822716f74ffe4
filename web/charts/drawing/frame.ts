// What every figure shares: axes, legend, tooltip, and hooks for drawing under and over the datasets.
import type {
  Chart,
  ChartDataset,
  ChartOptions,
  LegendItem,
  Plugin,
  ScaleOptions,
  TooltipItem,
} from "chart.js";
import type { Drawing } from "../plot.ts";
import { shorten, tickText } from "./axes.ts";
import { fontFamily, fontSize, isNarrow, type Look } from "./look.ts";

export interface Axis {
  title?: string;
  min?: number;
  max?: number;
  /** Chart.js chooses them when they are left out. */
  ticks?: number[];
  format?: (value: number) => string;
  logarithmic?: boolean;
  reverse?: boolean;
  /** A list of labels, without rule, grid or tick marks. */
  bare?: boolean;
  hidden?: boolean;
}

export type Dataset = ChartDataset<"line", { x: number; y: number }[]>;

/** The canvas, with conversions from data to pixels. */
export interface Sheet {
  context: CanvasRenderingContext2D;
  area: { left: number; right: number; top: number; bottom: number };
  /** Where the horizontal axis and its title end. */
  foot: number;
  x(value: number): number;
  y(value: number): number;
  text(words: string, x: number, y: number, style?: TextStyle): void;
}

export interface TextStyle {
  align?: CanvasTextAlign;
  colour?: string;
  bold?: boolean;
}

export interface Frame {
  /** Without the legend and `below`. */
  height: number;
  x: Axis;
  y: Axis;
  /** A second vertical axis. */
  right?: Axis;
  /** Those with a label appear in the legend. */
  datasets: Dataset[];
  legendTitle?: string;
  tooltip(dataset: number, point: number): string;
  /** Drawn beneath the datasets, and clipped like them. */
  under?(sheet: Sheet): void;
  over?(sheet: Sheet): void;
  /** Room for `over` beneath the horizontal axis. */
  below?: number;
  /** The least room for `over` to the left of the plot. */
  margin?: number;
}

function scale(look: Look, axis: Axis, position: "bottom" | "left" | "right"): ScaleOptions<"linear"> {
  const font = { family: fontFamily, size: fontSize(look) };
  const { ticks, format, bare = false } = axis;
  const titleLength = position === "bottom" ? Math.floor((look.width - 90) / 6.4) : 44;
  return {
    type: (axis.logarithmic ? "logarithmic" : "linear") as "linear",
    display: !axis.hidden,
    position,
    min: axis.min,
    max: axis.max,
    reverse: axis.reverse,
    title: { display: !!axis.title, text: shorten(axis.title ?? "", titleLength), color: look.ink, font },
    border: { display: !bare, color: look.muted },
    grid: { display: !bare, color: look.grid, tickColor: look.muted, tickLength: 5 },
    ticks: {
      font,
      color: bare ? look.ink : look.muted,
      padding: 5,
      maxRotation: 0,
      autoSkip: !ticks,
      includeBounds: false,
      maxTicksLimit: isNarrow(look) ? 6 : 8,
      callback: (value, _index, all) =>
        format?.(Number(value)) ??
        tickText(Number(value), axis.logarithmic ? undefined : all.map((tick) => tick.value)),
    },
    afterBuildTicks(built) {
      if (ticks) built.ticks = ticks.map((value) => ({ value }));
    },
    afterFit(fitted) {
      if (position === "bottom" || axis.hidden) return;
      // Chart.js gives an axis at most a quarter of the width, and cuts off what does not fit.
      fitted.ctx.font = `${font.size}px ${font.family}`;
      const labels = fitted.ticks.map(
        ({ label }) => fitted.ctx.measureText(String(label)).width + (axis.title ? 36 : 12),
      );
      fitted.width = Math.max(fitted.width, ...labels);
    },
  };
}

function sheetOf(look: Look, { ctx: context, chartArea: area, scales }: Chart): Sheet {
  return {
    context,
    area,
    foot: scales.x.bottom,
    x: (value) => scales.x.getPixelForValue(value),
    y: (value) => scales.y.getPixelForValue(value),
    text(words, x, y, { align = "left", colour = look.ink, bold = false } = {}) {
      context.font = `${bold ? "bold " : ""}${fontSize(look)}px ${fontFamily}`;
      context.textAlign = align;
      context.textBaseline = "middle";
      context.fillStyle = colour;
      context.fillText(words, x, y);
    },
  };
}

function layers(look: Look, { under, over }: Frame): Plugin<"line"> {
  return {
    id: "layers",
    // Chart.js has no setting for the gap between the legend and the plot.
    beforeInit({ legend }) {
      if (!legend) return;
      const measure = legend.fit.bind(legend);
      legend.fit = () => {
        measure();
        if (legend.options.display) legend.height += 8;
      };
    },
    beforeDatasetsDraw(chart) {
      const { ctx, chartArea } = chart;
      ctx.save();
      ctx.beginPath();
      ctx.rect(chartArea.left, chartArea.top, chartArea.width, chartArea.height);
      ctx.clip();
      under?.(sheetOf(look, chart as Chart));
      ctx.restore();
    },
    afterDatasetsDraw(chart) {
      chart.ctx.save();
      over?.(sheetOf(look, chart as Chart));
      chart.ctx.restore();
    },
  };
}

/** The title is an item with no sample, so that it shares a line with the others. */
function legendOf(look: Look, { datasets, legendTitle }: Frame): LegendItem[] {
  const item = (label: string): LegendItem => ({
    text: shorten(label, Math.floor((look.width - 60) / 6.6)),
    fontColor: look.ink,
  });
  const items = datasets
    .filter((set) => set.label)
    .map(
      (set): LegendItem => ({
        ...item(set.label ?? ""),
        strokeStyle: set.borderColor as string,
        fillStyle: set.backgroundColor as string,
        lineWidth: set.borderWidth as number,
        lineDash: set.borderDash as number[],
        pointStyle: set.showLine === false ? (set.pointStyle as "circle") : "line",
      }),
    );
  return legendTitle && items.length > 0
    ? [{ ...item(`${legendTitle}:`), pointStyle: false }, ...items]
    : items;
}

/** Chart.js takes the legend's room from the plot, so the figure grows by as much as it is likely to need. */
function legendHeight(look: Look, legend: LegendItem[]): number {
  let [lines, used] = [0, Infinity];
  for (const { text } of legend) {
    const width = 48 + 0.5 * fontSize(look) * text.length;
    [lines, used] = used + width > look.width ? [lines + 1, width] : [lines, used + width];
  }
  return lines === 0 ? 0 : 25 * lines + 8;
}

function plugins(look: Look, frame: Frame, legend: LegendItem[]): ChartOptions<"line">["plugins"] {
  const font = { family: fontFamily, size: fontSize(look) };
  return {
    legend: {
      display: legend.length > 0,
      align: "start",
      onClick() {},
      labels: {
        font,
        usePointStyle: true,
        padding: 12,
        pointStyleWidth: frame.datasets.some((set) => set.label && set.showLine !== false) ? 28 : undefined,
        generateLabels: () => legend,
      },
    },
    tooltip: {
      displayColors: false,
      bodyFont: font,
      backgroundColor: look.ink,
      bodyColor: look.paper,
      filter: (_item, index) => index === 0,
      callbacks: {
        title: () => "",
        label: (item: TooltipItem<"line">) => frame.tooltip(item.datasetIndex, item.dataIndex).split("\n"),
      },
    },
  };
}

/** Of a titled vertical axis with labels such as 0.5. */
const leastAxisWidth = 54;

export function drawFrame(look: Look, frame: Frame): Drawing {
  const legend = legendOf(look, frame);
  const below = frame.below ?? 0;
  const left = Math.max(2, (frame.margin ?? 0) - leastAxisWidth);
  return {
    width: look.width,
    height: Math.round(frame.height + legendHeight({ ...look, width: look.width - left }, legend) + below),
    config: {
      type: "line",
      // With `segment` set, Chart.js draws lines without Path2D, which the SVG exporter cannot see.
      data: { datasets: frame.datasets.map((set) => ({ segment: {}, ...set })) },
      options: {
        responsive: false,
        animation: false,
        parsing: false,
        locale: "en-GB",
        layout: { padding: { top: 4, right: 14, bottom: below, left } },
        interaction: { mode: "nearest", intersect: false },
        scales: {
          x: scale(look, frame.x, "bottom"),
          y: scale(look, frame.y, "left"),
          ...(frame.right && { right: { axis: "y", ...scale(look, frame.right, "right") } }),
        },
        plugins: plugins(look, frame, legend),
      },
      plugins: [layers(look, frame)],
    },
  };
}

/** Strokes straight lines, each [x0, y0, x1, y1] in pixels, as one path. */
export function strokeSegments(
  { context }: Sheet,
  segments: number[][],
  colour: string,
  width = 1.5,
  dash: number[] = [],
): void {
  if (segments.length === 0) return;
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dash);
  context.beginPath();
  for (const [x0, y0, x1, y1] of segments) {
    context.moveTo(x0, y0);
    context.lineTo(x1, y1);
  }
  context.stroke();
}
