// Figures as files: always light and of one width, whatever the screen. Fetched when it is first needed.
import { BasicPlatform, type ChartItem } from "chart.js";
import { writeCsv } from "../../wasm/table/csv.ts";
import { nextTurn } from "../ui/turn.ts";
import { Chart } from "./chart.ts";
import { lookOf } from "./drawing/look.ts";
import type { Cell, Drawing, Plot } from "./plot.ts";
import { SvgCanvas } from "./svg.ts";

/** 180 mm, the width of a journal's page, at 96 CSS pixels to the inch. */
const printWidth = 680;
/** 600 dots to the inch at that width, or as near as the largest canvas of a phone allows. */
const printScale = 6.25;
const mostPixels = 16_000_000;
const rowsPerTurn = 2000;

function paint(canvas: unknown, { config }: Drawing, devicePixelRatio: number): Chart<"line"> {
  const options = { ...config.options, devicePixelRatio, events: [] };
  return new Chart(canvas as ChartItem, { ...config, options, platform: BasicPlatform });
}

export async function svgOf(plot: Plot, width = printWidth): Promise<string> {
  await nextTurn();
  const look = lookOf("light", width);
  const drawing = plot.draw(look);
  const canvas = new SvgCanvas({ width: drawing.width, height: drawing.height });
  const chart = paint(canvas, drawing, 1);
  await nextTurn();
  const text = canvas.serialise(plot.title, plot.description, look.paper);
  chart.destroy();
  return text;
}

export async function pngOf(plot: Plot, wanted = printScale): Promise<Blob> {
  const look = lookOf("light", printWidth);
  const drawing = plot.draw(look);
  const canvas = new OffscreenCanvas(drawing.width, drawing.height);
  const scale = Math.min(wanted, Math.sqrt(mostPixels / (drawing.width * drawing.height)));
  const chart = paint(canvas, drawing, scale);
  chart.ctx.globalCompositeOperation = "destination-over";
  chart.ctx.fillStyle = look.paper;
  chart.ctx.fillRect(0, 0, drawing.width, drawing.height);
  try {
    return await canvas.convertToBlob({ type: "image/png" });
  } finally {
    chart.destroy();
  }
}

export async function csvOf(plot: Plot): Promise<Blob> {
  const heading = writeCsv(plot.columns, []);
  const parts = [new Blob([heading])];
  let batch: Cell[][] = [];
  const flush = (): void => {
    parts.push(new Blob([writeCsv(plot.columns, batch).slice(heading.length)]));
    batch = [];
  };
  for (const row of plot.rows()) {
    if (batch.push(row) < rowsPerTurn) continue;
    flush();
    await nextTurn();
  }
  flush();
  return new Blob(parts, { type: "text/csv" });
}
