// The counts beneath a survival curve. They share its canvas and its axis, so they cannot drift from it.
import { formatCount } from "../../ui/format.ts";
import { type Numbers, shorten } from "./axes.ts";
import { type Sheet, strokeSegments } from "./frame.ts";
import { fontSize, type Look, type Pen } from "./look.ts";

export interface CountBlock {
  /** Left out when there is one group. */
  heading?: string;
  pen: Pen;
  rows: { label: string; counts: Numbers }[];
}

export interface CountTable {
  /** The times that have room for a column. */
  ticks: number[];
  height: number;
  /** Room needed to the left of the plot. */
  margin: number;
  draw(sheet: Sheet): void;
}

const lineHeight = 17;
const blockGap = 7;

export function countTable(look: Look, times: Float64Array, end: number, blocks: CountBlock[]): CountTable {
  const letter = 0.56 * fontSize(look);
  const rows = blocks.flatMap((block) => block.rows);
  const widest =
    letter * Math.max(...rows.flatMap((row) => Array.from(row.counts, (n) => formatCount(n).length)));
  const margin = 0.9 * letter * Math.max(...rows.map((row) => row.label.length)) + widest / 2 + 14;
  const spacing = ((look.width - margin - 16) * (times[1] - times[0])) / end || Infinity;
  const every = Math.max(1, Math.ceil((Math.max(widest, letter * formatCount(end).length) + 8) / spacing));
  const shown = Array.from(times, (_, column) => column).filter((column) => column % every === 0);
  const lines = rows.length + blocks.filter((block) => block.heading !== undefined).length;
  return {
    ticks: shown.map((column) => times[column]),
    height: lines * lineHeight + blocks.length * blockGap + 3,
    margin,
    draw(sheet) {
      let y = sheet.foot - lineHeight / 2;
      for (const { heading, pen, rows } of blocks) {
        y += blockGap;
        if (heading !== undefined) {
          y += lineHeight;
          strokeSegments(sheet, [[3, y, 31, y]], pen.colour, 2, pen.dash);
          sheet.text(shorten(heading, Math.floor((look.width - 40) / letter)), 37, y, { bold: true });
        }
        for (const [index, { label, counts }] of rows.entries()) {
          y += lineHeight;
          const colour = index === 0 ? look.ink : look.muted;
          sheet.text(label, 3, y, { colour });
          for (const column of shown) {
            const text = formatCount(counts[column]);
            const x = Math.min(sheet.x(times[column]), look.width - (letter * text.length) / 2);
            sheet.text(text, x, y, { align: "center", colour });
          }
        }
      }
    },
  };
}
