// A grid of shaded cells, each with its value written in, so that the shade is never the only cue.

import { formatFixed } from "../../ui/format.ts";
import type { Drawing } from "../plot.ts";
import { extent } from "./axes.ts";
import { type Axis, drawFrame, strokeSegments } from "./frame.ts";
import { type Look, shade } from "./look.ts";

export interface Cells {
  across: { title: string; labels: string[] };
  up: { title: string; labels: string[] };
  cells: { column: number; row: number; value: number; chosen: boolean }[];
  valueName: string;
}

function labelled({ title, labels }: Cells["across"], every = 1): Axis {
  return {
    title,
    min: -0.5,
    max: labels.length - 0.5,
    ticks: labels.map((_, position) => position).filter((position) => position % every === 0),
    format: (position) => labels[position],
    bare: true,
  };
}

export function drawCells(look: Look, { across, up, cells, valueName }: Cells): Drawing {
  const [low, high] = extent([cells.map((cell) => cell.value)]);
  const room = (look.width - 80) / across.labels.length;
  const longest = Math.max(...across.labels.map((label) => label.length));
  return drawFrame(look, {
    height: 64 + 40 * Math.max(1.5, up.labels.length),
    x: labelled(across, Math.ceil((7 * longest + 6) / room)),
    y: { ...labelled(up), hidden: up.title === "" },
    datasets: [
      {
        data: cells.map(({ column, row }) => ({ x: column, y: row })),
        showLine: false,
        pointRadius: 0,
        pointHoverRadius: 0,
      },
    ],
    tooltip(_, point) {
      const { column, row, value } = cells[point];
      const setting = [
        `${across.title}: ${across.labels[column]}`,
        up.title && `${up.title}: ${up.labels[row]}`,
      ];
      return [...setting.filter(Boolean), `${valueName}: ${formatFixed(value, 3)}`].join("\n");
    },
    over(sheet) {
      for (const { column, row, value, chosen } of cells) {
        const [left, right] = [sheet.x(column - 0.5) + 1, sheet.x(column + 0.5) - 1];
        const [top, bottom] = [sheet.y(row + 0.5) + 1, sheet.y(row - 0.5) - 1];
        const rank = Number.isFinite(value) ? (value - low) / (high - low || 1) : 0;
        // The shading stops short of the full colour, on which the figures could not be read.
        sheet.context.fillStyle = shade(look, 0.04 + 0.56 * rank);
        sheet.context.fillRect(left, top, right - left, bottom - top);
        const text = room < 42 ? formatFixed(value, 2).replace(/^0/, "") : formatFixed(value, 3);
        sheet.text(text, sheet.x(column), sheet.y(row), { align: "center", bold: chosen });
        if (!chosen) continue;
        const [x0, x1, y0, y1] = [left + 3, right - 3, top + 3, bottom - 3];
        const sides = [y0, y1].map((y) => [x0, y, x1, y]).concat([x0, x1].map((x) => [x, y0, x, y1]));
        strokeSegments(sheet, sides, look.ink, 2);
      }
    },
  });
}
